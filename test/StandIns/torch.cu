// What an extension's kernels take from PyTorch, as CUDA and as HIP.
// RUN: %interpret %s | FileCheck %s --match-full-lines
// RUN: %interpret %s -- -xhip | FileCheck %s --match-full-lines

#include <ATen/ATen.h>
#include <ATen/cuda/Atomic.cuh>
#include <ATen/cuda/CUDAContext.h>
#include <ATen/cuda/DeviceUtils.cuh>
#include <ATen/cuda/NumericLimits.cuh>
#include <ATen/cuda/detail/KernelUtils.h>
#include <ATen/cuda/detail/TensorInfo.cuh>
#include <c10/cuda/CUDAGuard.h>
#include <c10/cuda/CUDAMathCompat.h>
#include <cstdio>
#include <infimum/minmax.h>

static_assert(std::is_same_v<at::acc_type<at::Half, true>, float>);
static_assert(std::is_same_v<at::acc_type<float, true>, float>);
static_assert(std::is_same_v<at::acc_type<float, false>, double>);
static_assert(std::is_same_v<at::acc_type<int, true>, int64_t>);
static_assert(std::is_same_v<at::opmath_type<at::BFloat16>, float>);
static_assert(std::is_same_v<decltype(at::Half() + 1), at::Half>);
static_assert(std::is_same_v<decltype(2.0 * at::Half()), double>);

template <class T> __global__ void small(float big) {
  using Standard = std::numeric_limits<T>;
  using Own = at::numeric_limits<T>;
  printf("limits %x %x %x %x %x %x\n", Standard::min().x, Standard::epsilon().x, Own::lowest().x,
         Own::max().x, Own::lower_bound().x, Own::upper_bound().x);
  const T nan = Standard::quiet_NaN(), x = big;
  printf("values %g %g %g %d%d%d\n", float(x), float(x + 1), x + 1.0f, nan < x, nan != nan, x > 0);
  printf("runtime %x %g\n", infimum::max_identity<T>().x, float(infimum::maximum(x, T(1))));
}

__global__ void atomics(const float *x, float *y) {
  gpuAtomicMax(y, x[threadIdx.x]);
  gpuAtomicMin(y + 1, x[threadIdx.x]);
  gpuAtomicAdd(y + 2, x[threadIdx.x]);
}

__global__ void row_sums(at::PackedTensorAccessor32<float, 2, at::RestrictPtrTraits> x, float *y) {
  CUDA_KERNEL_LOOP(row, x.size(0)) {
    y[row] = 0;
    for (int i = 0; i < x[row].size(0); ++i)
      y[row] += x[row][i];
  }
}

__global__ void warp_peak(float *y) {
  float m = threadIdx.x % 5;
  for (int flip = 1; flip < 8; flip *= 2)
    m = c10::cuda::compat::max(m, WARP_SHFL_XOR(m, flip));
  if (threadIdx.x == 0)
    *y = m;
}

int main() {
  const at::cuda::CUDAGuard guard(0);
  small<at::Half><<<1, 1, 0, at::cuda::getCurrentCUDAStream()>>>(2049);
  // CHECK: limits 400 1400 fbff 7bff fc00 7c00
  // CHECK-NEXT: values 2048 2048 2049 011
  // CHECK-NEXT: runtime fc00 2048
  small<at::BFloat16><<<1, 1>>>(257);
  // CHECK-NEXT: limits 80 3c00 ff7f 7f7f ff80 7f80
  // CHECK-NEXT: values 256 256 257 011
  // CHECK-NEXT: runtime ff80 256
  C10_CUDA_KERNEL_LAUNCH_CHECK();
  printf("integers %d %d\n", at::numeric_limits<int8_t>::lower_bound(),
         at::numeric_limits<uint8_t>::upper_bound());
  // CHECK-NEXT: integers -128 255

  float x[] = {1, -2, 3, 4, NAN, 6}, y[] = {0, 0, 0};
  atomics<<<1, 4>>>(x, y);
  printf("atomics %g %g %g\n", y[0], y[1], y[2]);
  // CHECK-NEXT: atomics 4 -2 6
  atomics<<<1, 6>>>(x, y);
  printf("with NaN %d %d\n", at::_isnan(y[0]), at::_isnan(y[1]));
  // CHECK-NEXT: with NaN 1 1

  // The transpose of a matrix with two rows of three.
  x[4] = 5;
  const int64_t sizes[] = {3, 2}, strides[] = {1, 3};
  row_sums<<<1, 2>>>({x, sizes, strides}, y);
  printf("rows %g %g %g\n", y[0], y[1], y[2]);
  // CHECK-NEXT: rows 5 3 9
  using namespace at::cuda::detail;
  const TensorInfo<float, int> info(x, 2, sizes, strides);
  printf("offsets %d %d\n", IndexToOffset<float, int, -1>::get(3, info),
         IndexToOffset<float, int, 2>::get(4, info));
  // CHECK-NEXT: offsets 4 2

  warp_peak<<<1, C10_WARP_SIZE>>>(y);
  printf("warp %g\n", y[0]);
  // CHECK-NEXT: warp 4

  for (const at::ScalarType type : {at::kDouble, at::kHalf, at::kByte})
    AT_DISPATCH_V2(type, "show", AT_WRAP([&] { printf("size %d\n", int(sizeof(scalar_t))); }),
                   AT_EXPAND(AT_ALL_TYPES), at::kHalf);
  // CHECK-NEXT: size 8
  // CHECK-NEXT: size 2
  // CHECK-NEXT: size 1
}
