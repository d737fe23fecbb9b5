// What a path says about a file.
#ifndef INFIMUM_SUPPORT_PATHS_H
#define INFIMUM_SUPPORT_PATHS_H

#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <string>

namespace infimum {

/// \p Path, taken from \p Directory if it is relative.
std::string joinPath(llvm::StringRef Directory, llvm::StringRef Path);
/// \p Path made absolute, with the links resolved in as much of it as exists.
std::string realPath(llvm::StringRef Path);
/// Whether \p Path is \p Directory or lies in it.
bool isUnder(llvm::StringRef Path, llvm::StringRef Directory);
/// The deepest folder that holds both of two absolute paths.
llvm::StringRef commonAncestor(llvm::StringRef First, llvm::StringRef Second);
/// The length of the common start of two paths, as a measure of how closely they are related.
size_t closeness(llvm::StringRef First, llvm::StringRef Second);

enum class FileKind : std::uint8_t { Other, C, Cxx, Cuda, Hip, Header, GpuHeader };

/// Judges by the extension.
FileKind kindOf(llvm::StringRef Path);
/// Whether files of this kind are compiled, rather than included.
bool isSource(FileKind Kind);

/// Whether a folder of this name holds other people's code.
bool isVendorFolder(llvm::StringRef Name);
/// The innermost vendor folder that is entered on the way from \p Root to \p File, or empty.
llvm::StringRef vendorFolderOf(llvm::StringRef File, llvm::StringRef Root);

/// The hash by which a file is known to be unchanged.
std::string contentHash(llvm::StringRef Bytes);

} // namespace infimum

#endif
