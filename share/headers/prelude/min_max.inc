// The overloads of the unqualified min and max, for the side that __INFIMUM_MIN_MAX_SIDE names.
// Those for two ints are left out, since Clang has them on the device. The bodies are in
// trial/min_max.h, so that a project's own definitions do not clash with them.

#define __INFIMUM_MIN_MAX(Result, A, B)                                                            \
  __INFIMUM_MIN_MAX_SIDE Result min(A, B);                                                         \
  __INFIMUM_MIN_MAX_SIDE Result max(A, B);
#define __INFIMUM_UNSIGNED(T)                                                                      \
  __INFIMUM_MIN_MAX(unsigned T, unsigned T, unsigned T)                                            \
  __INFIMUM_MIN_MAX(unsigned T, unsigned T, T)                                                     \
  __INFIMUM_MIN_MAX(unsigned T, T, unsigned T)
__INFIMUM_UNSIGNED(int)
__INFIMUM_UNSIGNED(long)
__INFIMUM_UNSIGNED(long long)
__INFIMUM_MIN_MAX(long, long, long)
__INFIMUM_MIN_MAX(long long, long long, long long)
__INFIMUM_MIN_MAX(float, float, float)
__INFIMUM_MIN_MAX(double, double, double)
__INFIMUM_MIN_MAX(double, float, double)
__INFIMUM_MIN_MAX(double, double, float)
#undef __INFIMUM_UNSIGNED
#undef __INFIMUM_MIN_MAX
#undef __INFIMUM_MIN_MAX_SIDE
