// Only a kernel with no step within reach goes without its third size.
// RUN: cd %S && %summary %s | %{exactly}

#include <float.h>

template <int N> struct Tile {
  static __device__ float fold(const float *x) { return x[0]; }
};
template <> struct Tile<64> {
  static __device__ float fold(const float *x) {
    float m = -FLT_MAX;
    for (int i = 0; i < 64; ++i)
      m = fmaxf(m, x[i]);
    return m;
  }
};

// The seed is in sight of this shift only in the third size, and must stay.
template <int N> __global__ void softmax(float *x) { x[0] = expf(x[0] - Tile<N>::fold(x)); }

// The error would show if the third size were instantiated.
// CHECK: file kernel-variants.cu complete
template <int N> struct Shape {
  static constexpr int ne = N;
};
template <int N> __global__ void copy(const float *x, int n, float *out) {
  static_assert(N < 64);
  for (int i = 0; i < min(n, N) * Shape<N>::ne; ++i)
    out[i] = x[i];
}

void launch(float *p) {
  softmax<16><<<1, 1>>>(p);
  softmax<32><<<1, 1>>>(p);
  softmax<64><<<1, 1>>>(p);
  copy<16><<<1, 1>>>(p, 1, p);
  copy<32><<<1, 1>>>(p, 1, p);
  copy<64><<<1, 1>>>(p, 1, p);
}
