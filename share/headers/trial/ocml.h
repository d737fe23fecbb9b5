// The parts of AMD's device libraries that are not in the interpreter.
#pragma once

// A result beside the returned one goes to private memory.
#define __INFIMUM_PRIVATE __attribute__((opencl_private))
#define __INFIMUM_OCML(T, suffix)                                                                  \
  __INFIMUM_FOR(T, __ocml_modf_##suffix)(T x, __INFIMUM_PRIVATE T * whole) {                       \
    return __infimum::split_whole(x, (T *)whole);                                                  \
  }                                                                                                \
  __INFIMUM_FOR(T, __ocml_sincos_##suffix)(T x, __INFIMUM_PRIVATE T * cosine) {                    \
    *cosine = __builtin_cos(x);                                                                    \
    return __builtin_sin(x);                                                                       \
  }                                                                                                \
  __INFIMUM_FOR(T, __ocml_sinpi_##suffix)(T x) { return __infimum::sine_of_half_turns(x); }        \
  __INFIMUM_FOR(T, __ocml_cospi_##suffix)(T x) { return __infimum::cosine_of_half_turns(x); }      \
  __INFIMUM_FOR(int, __ocml_ilogb_##suffix)(T x) { return __infimum::binary_exponent(x); }         \
  __INFIMUM_FOR(T, __ocml_pown_##suffix)(T x, int power) { return __ocml_pow_f64(x, power); }      \
  __INFIMUM_FOR(T, __ocml_rcbrt_##suffix)(T x) { return 1 / __ocml_cbrt_f64(x); }                  \
  __INFIMUM_FOR(T, __ocml_rhypot_##suffix)(T a, T b) { return 1 / __ocml_hypot_f64(a, b); }        \
  __INFIMUM_FOR(T, __ocml_len3_##suffix)(T a, T b, T c) {                                          \
    return __ocml_hypot_f64(__ocml_hypot_f64(a, b), c);                                            \
  }                                                                                                \
  __INFIMUM_FOR(T, __ocml_ncdf_##suffix)(T x) {                                                    \
    return __ocml_erfc_f64(-x / __builtin_sqrt(2)) / 2;                                            \
  }
__INFIMUM_OCML(float, f32)
__INFIMUM_OCML(double, f64)
#undef __INFIMUM_OCML
#undef __INFIMUM_PRIVATE

__INFIMUM_FOR(unsigned long long, __ockl_dm_alloc)(unsigned long long bytes) {
  return reinterpret_cast<unsigned long long>(__infimum_allocate(bytes));
}
__INFIMUM_FOR(void, __ockl_dm_dealloc)(unsigned long long memory) {
  if (memory)
    __infimum_release(reinterpret_cast<void *>(memory));
}
