// A minimum in two stages. The first skips NaN, and neither orders -0 and +0.
#include <hip/hip_runtime.h>
#include <limits>

constexpr int threads = 256;

template <typename T> __global__ void block_min(const T *in, T *out, int n) {
  __shared__ T partial[threads];
  const int lane = threadIdx.x;

  T least = std::numeric_limits<T>::max();
  for (int i = blockIdx.x * threads + lane; i < n; i += gridDim.x * threads)
    if (in[i] < least)
      least = in[i];
  partial[lane] = least;
  __syncthreads();

  for (int half = threads / 2; half > 0; half /= 2) {
    if (lane < half)
      partial[lane] = std::min(partial[lane], partial[lane + half]);
    __syncthreads();
  }
  if (lane == 0)
    out[blockIdx.x] = partial[0];
}

template __global__ void block_min(const double *, double *, int);
template __global__ void block_min(const int *, int *, int);
