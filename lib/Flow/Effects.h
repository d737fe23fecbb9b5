// What a function that is not run in its place may do with floats, by a look at its text.
//
//   `~Buffer() { cudaFree(data); }` does nothing with them.
#ifndef INFIMUM_FLOW_EFFECTS_H
#define INFIMUM_FLOW_EFFECTS_H

#include "clang/AST/Decl.h"
#include <cstdint>

namespace infimum {

/// Each includes the ones before it.
enum class FloatEffect : std::uint8_t {
  None,
  Reads,
  Stores, ///< Through a pointer, a reference or a member.
};

/// The most that \p Function, or one that it calls, may do.
FloatEffect effectOnFloats(const clang::FunctionDecl &Function);

} // namespace infimum

#endif
