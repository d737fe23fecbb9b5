// The files that ship with the tool. The build tree, an installed tree and a wheel share a layout.
#ifndef INFIMUM_SUPPORT_DATAFILES_H
#define INFIMUM_SUPPORT_DATAFILES_H

#include <string>

namespace infimum {

/// The running program.
std::string executablePath();

/// The folder that holds infimum/minmax.h: PREFIX/include, for PREFIX/bin/infimum.
std::string runtimeIncludeDir();

/// Clang's resource folder: PREFIX/share/infimum/clang.
std::string clangResourceDir();

/// Our own declarations of the toolkits: PREFIX/share/infimum/headers.
std::string shippedHeadersDir();

} // namespace infimum

#endif
