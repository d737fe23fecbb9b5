// What the code itself suggests about how it is compiled.
//
//   A .cpp file with `#include <hip/hip_runtime.h>` is HIP, and one with `#include <span>` is
//   C++20.
#ifndef INFIMUM_PROJECT_GUESSES_H
#define INFIMUM_PROJECT_GUESSES_H

#include "Project/Flags.h"
#include "Project/IncludeGraph.h"

namespace infimum {

/// Whether \p Name is that of one of ROCm's headers.
bool isHipHeader(llvm::StringRef Name);

/// The language that \p Flags give, or else the one that the file's name and code point to.
Language chooseLanguage(const IncludeGraph &Graph, const BuildFlags &Flags);

/// The standard that \p Flags give, or else C++17 unless the includes need more.
std::string chooseStandard(const IncludeGraph &Graph, const BuildFlags &Flags);

/// Headers that declare what the code would have got from a missing header, from an older toolkit,
/// or, for a header that is parsed alone, from its includer.
std::vector<std::string> repairHeaders(const IncludeGraph &Graph, Language Lang,
                                       const BuildFlags &Given);

/// Flags that define away the attributes of kernels that a missing header or includer must have
/// held.
std::vector<std::string> attributeFlags(const IncludeGraph &Graph, const BuildFlags &Given);

/// Flags that define the specifiers, such as LIB_HOST_DEVICE, that a missing header must have held.
std::vector<std::string> specifierFlags(const IncludeGraph &Graph, Language Lang);

} // namespace infimum

#endif
