// nvcc has the unqualified min and max on the host too. Clang has only those of the device.
#pragma once

#define __INFIMUM_MIN_MAX(Result, A, B)                                                            \
  __host__ Result min(A, B);                                                                       \
  __host__ Result max(A, B);
#define __INFIMUM_INTEGERS(T)                                                                      \
  __INFIMUM_MIN_MAX(T, T, T)                                                                       \
  __INFIMUM_MIN_MAX(unsigned T, unsigned T, unsigned T)                                            \
  __INFIMUM_MIN_MAX(unsigned T, unsigned T, T)                                                     \
  __INFIMUM_MIN_MAX(unsigned T, T, unsigned T)
__INFIMUM_INTEGERS(int)
__INFIMUM_INTEGERS(long)
__INFIMUM_INTEGERS(long long)
__INFIMUM_MIN_MAX(float, float, float)
__INFIMUM_MIN_MAX(double, double, double)
__INFIMUM_MIN_MAX(double, float, double)
__INFIMUM_MIN_MAX(double, double, float)
#undef __INFIMUM_INTEGERS
#undef __INFIMUM_MIN_MAX
