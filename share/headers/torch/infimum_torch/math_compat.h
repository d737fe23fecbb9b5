// Mathematics that picks the float or the double function by its argument.
#pragma once

#include "macros.h"

#define __INFIMUM_OF_ONE(name, builtin)                                                            \
  inline C10_HOST_DEVICE float name(float x) { return __builtin_##builtin##f(x); }                 \
  inline C10_HOST_DEVICE double name(double x) { return __builtin_##builtin(x); }
#define __INFIMUM_OF_TWO(name, builtin)                                                            \
  inline C10_HOST_DEVICE float name(float x, float y) { return __builtin_##builtin##f(x, y); }     \
  inline C10_HOST_DEVICE double name(double x, double y) { return __builtin_##builtin(x, y); }

namespace c10::cuda::compat {
__INFIMUM_OF_ONE(abs, fabs)
__INFIMUM_OF_ONE(ceil, ceil)
__INFIMUM_OF_ONE(exp, exp)
__INFIMUM_OF_ONE(floor, floor)
__INFIMUM_OF_ONE(log, log)
__INFIMUM_OF_ONE(log1p, log1p)
__INFIMUM_OF_ONE(sqrt, sqrt)
__INFIMUM_OF_ONE(tan, tan)
__INFIMUM_OF_ONE(tanh, tanh)
__INFIMUM_OF_TWO(copysign, copysign)
__INFIMUM_OF_TWO(max, fmax)
__INFIMUM_OF_TWO(min, fmin)
__INFIMUM_OF_TWO(pow, pow)
inline C10_HOST_DEVICE float rsqrt(float x) { return 1 / sqrt(x); }
inline C10_HOST_DEVICE double rsqrt(double x) { return 1 / sqrt(x); }
} // namespace c10::cuda::compat

namespace c10::hip {
namespace compat = c10::cuda::compat;
}

#undef __INFIMUM_OF_ONE
#undef __INFIMUM_OF_TWO
