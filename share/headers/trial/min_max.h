// The bodies of prelude/min_max.inc, by their mangled names. nvcc's are fmin and fmax on both
// sides.
#pragma once

#define __INFIMUM_INTEGERS(T, parameters)                                                          \
  __INFIMUM_FOR(T, _Z3min##parameters)(T a, T b) { return a < b ? a : b; }                         \
  __INFIMUM_FOR(T, _Z3max##parameters)(T a, T b) { return a < b ? b : a; }
// The signed operand of a mixed pair arrives as the same bits.
#define __INFIMUM_WIDTH(T, s, u)                                                                   \
  __INFIMUM_INTEGERS(T, s##s)                                                                      \
  __INFIMUM_INTEGERS(unsigned T, u##u)                                                             \
  __INFIMUM_INTEGERS(unsigned T, u##s)                                                             \
  __INFIMUM_INTEGERS(unsigned T, s##u)
__INFIMUM_WIDTH(int, i, j)
__INFIMUM_WIDTH(long, l, m)
__INFIMUM_WIDTH(long long, x, y)
#undef __INFIMUM_WIDTH
#undef __INFIMUM_INTEGERS

#define __INFIMUM_REALS(Result, A, B, parameters, suffix)                                          \
  __INFIMUM_FOR(Result, _Z3min##parameters)(A a, B b) { return __nv_fmin##suffix(a, b); }          \
  __INFIMUM_FOR(Result, _Z3max##parameters)(A a, B b) { return __nv_fmax##suffix(a, b); }
__INFIMUM_REALS(float, float, float, ff, f)
__INFIMUM_REALS(double, double, double, dd, )
__INFIMUM_REALS(double, float, double, fd, )
__INFIMUM_REALS(double, double, float, df, )
#undef __INFIMUM_REALS
