// Names that many libraries give the integers, for code whose library is missing.
#pragma once
#pragma clang system_header

#include <stdint.h>

// Behind a using-directive, so that a declaration of the same name is no redefinition.
namespace __infimum_sized {
typedef int8_t int8;
typedef int16_t int16;
typedef int32_t int32;
typedef int64_t int64;
typedef uint8_t uint8;
typedef uint16_t uint16;
typedef uint32_t uint32;
typedef uint64_t uint64;
} // namespace __infimum_sized
using namespace __infimum_sized;
