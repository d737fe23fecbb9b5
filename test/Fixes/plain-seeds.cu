// A plain seed is an infinity in the old seed's own spelling, and an integer keeps a finite one.
// RUN: %{source}/test/Inputs/rewrite.sh %infimum %s %t --style=plain --cuda-path=none
// RUN: %infimum check %t.cu --level=warning --cuda-path=none --
// RUN: %if nvcc %{ %nvcc -arch=sm_80 -Werror all-warnings -ptx %t.cu -o %t.ptx %}

#include <cfloat>
#include <cuda_fp16.h>
#include <limits>

#define FOLD(pick) for (int i = 0; i < n; ++i) m = pick(m, x[i]); *out = m

__global__ void literal(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  // FIXED: float m = -INFINITY;
  FOLD(fmaxf);
}

__global__ void converted_to_double(const double *x, int n, double *out) {
  double m = DBL_MAX;
  // FIXED: double m = INFINITY;
  FOLD(fmin);
}

__global__ void gives_the_type(const double *x, int n, double *out) {
  auto m = DBL_MAX;
  // FIXED: auto m = HUGE_VAL;
  FOLD(fmin);
}

__global__ void in_a_conversion(const __half *x, int n, __half *out) {
  __half m = __float2half_rn(-65504.0f);
  // FIXED: __half m = __float2half_rn(-INFINITY);
  FOLD(__hmax);
}

__global__ void as_bits(const __half *x, int n, __half *out) {
  __half m = __ushort_as_half(0x7bff);
  // FIXED: __half m = __float2half(INFINITY);
  FOLD(__hmin);
}

void own_limits(const float *x, int n, float *out) {
  using Limits = std::numeric_limits<float>;
  float m = Limits::lowest();
  // FIXED: float m = -Limits::infinity();
  FOLD(fmaxf);
}

template <class T> void never_instantiated(const T *x, int n, T *out) {
  T m = std::numeric_limits<T>::max();
  // FIXED: T m = std::numeric_limits<T>::has_infinity
  // FIXED: ? std::numeric_limits<T>::infinity()
  // FIXED: : std::numeric_limits<T>::max();
  FOLD(fmin);
}

template <class T> void with_a_half(const T *x, int n, float *out) {
  const T start = std::numeric_limits<T>::lowest(); // 0 for __half
  // FIXED: const T start = std::numeric_limits<T>::is_integer ? std::numeric_limits<T>::lowest() : static_cast<T>(-INFINITY); // 0 for __half
  float m = start;
  FOLD(fmaxf);
}
template void with_a_half(const float *, int, float *);
template void with_a_half(const __half *, int, float *);

template <class T> __global__ void beyond_any_integer(const T *x, int n, T *out) {
  T m = -FLT_MAX;
  // FIXED: T m = -INFINITY;
  FOLD(max);
}
template __global__ void beyond_any_integer(const float *, int, float *);

// A kernel may read is_integer, but may not call lowest().
template <class T> __global__ void suits_an_integer(const T *x, int n, T *out) {
  T m = -100000;
  // FIXED: T m = std::numeric_limits<T>::is_integer ? static_cast<T>(-100000) : static_cast<T>(-INFINITY);
  FOLD(max);
}
template __global__ void suits_an_integer(const float *, int, float *);
template __global__ void suits_an_integer(const int *, int, int *);

template <class T> __global__ void fixed_in_a_template(const T *x, int n, float *out) {
  float m = -100000;
  // FIXED: float m = -INFINITY;
  FOLD(fmaxf);
}
template __global__ void fixed_in_a_template(const float *, int, float *);

// For bytes, m is an int, and the old seed lies below their lowest.
template <class T> float largest_rise(const T *x, int n) {
  auto m = -std::numeric_limits<T>::max();
  // FIXED: auto m = std::numeric_limits<T>::has_infinity
  // FIXED: ? -std::numeric_limits<T>::infinity()
  // FIXED: : -std::numeric_limits<T>::max();
  for (int i = 1; i < n; ++i) m = std::fmax(m, x[i] - x[i - 1]);
  return m;
}
template float largest_rise(const float *, int);
template float largest_rise(const unsigned char *, int);
