// Decides whether a file needs a second parse, for the host.
//
//   It does if `#ifndef __CUDA_ARCH__` hides `m = std::max(m, x);` from the device.
#ifndef INFIMUM_PARSE_HOSTSIDE_H
#define INFIMUM_PARSE_HOSTSIDE_H

#include "Project/Command.h"

namespace clang {
class ASTContext;
class Preprocessor;
} // namespace clang

namespace infimum {

struct ParseSetup;

/// A parse for the device, given by \p Context and \p PP, has the host's functions too. Returns
/// whether the host compiles anything else that could be part of a reduction.
bool hostSideDiffers(const Command &Compile, const ParseSetup &Setup, clang::ASTContext &Context,
                     clang::Preprocessor &PP);

} // namespace infimum

#endif
