// Writes the user's files so that a fault loses nothing.
#ifndef INFIMUM_TOOL_DISK_H
#define INFIMUM_TOOL_DISK_H

#include "Results/Changes.h"
#include "Results/Sources.h"
#include "llvm/Support/Error.h"

namespace infimum {

/// Replaces the file at \p Path, or leaves it as it was. Its folder is made if need be.
llvm::Error writeText(llvm::StringRef Path, llvm::StringRef Text);

/// Like writeText(), for an account of \p Deed. If the text cannot be put on disk, the deed is not
/// done, and if the deed fails, the file stays as it was.
llvm::Error writeTextAfter(llvm::StringRef Path, llvm::StringRef Text,
                           llvm::function_ref<llvm::Error()> Deed);

/// Makes a new file at \p Path, or none. Fails if anything has that name, even a broken link.
llvm::Error createText(llvm::StringRef Path, llvm::StringRef Text);

/// Whether the file at the real path \p Path, or its folder, is closed to writing.
bool isReadOnly(const std::string &Path);

/// Writes every change, or none if a file no longer holds its old text or the disk is full. Should
/// only some be written, the error names them. Says so if a file loses its owner or an attribute.
llvm::Error writeChanges(const Changes &Changed, const Sources &Files);

} // namespace infimum

#endif
