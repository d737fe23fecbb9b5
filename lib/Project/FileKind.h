// Tells what a file holds from its name.
//
//   "pool.cu" is CUDA source, "pool.cuh" a GPU header, and "pool.h" a header of any language.
#ifndef INFIMUM_PROJECT_FILEKIND_H
#define INFIMUM_PROJECT_FILEKIND_H

#include "llvm/ADT/StringRef.h"
#include <cstdint>

namespace infimum {

/// The kinds of file that are told apart.
enum class FileKind : std::uint8_t { Other, C, Cxx, Cuda, Hip, Header, GpuHeader };

/// The kind of the file at \p Path, by its extension in either case.
FileKind kindOf(llvm::StringRef Path);
/// Whether files of this kind are compiled, rather than included.
bool isSource(FileKind Kind);

} // namespace infimum

#endif
