// Input that has to take a particular form before the reduction is reached.
// RUN: %{alone} && %exits 1 %list check --cuda-path=none steering.cu | FileCheck %s

#include <cfloat>
#include <cmath>
#include <cstdint>
#include <cub/cub.cuh>
#include <thrust/transform_reduce.h>

struct Cloud {
  const float *heights;
  int count;
};
__device__ float behind_a_handle(std::uint64_t id) {
  const Cloud &cloud = *reinterpret_cast<const Cloud *>(id);
  // CHECK: note: behind_a_handle(((Cloud *)id)[0].count = 1, ((Cloud *)id)[].heights = [-inf]) returns -3.4028235e+38; after the fix, -inf
  float top = -FLT_MAX;
  for (int i = 0; i < cloud.count; ++i) top = fmaxf(top, cloud.heights[i]);
  return top;
}

struct Cell {
  unsigned owner : 30;
  unsigned is_open : 1;
  unsigned is_wet : 1;
  float depth;
};
__device__ float behind_bit_fields(const Cell *cells, int n) {
  float least = FLT_MAX;
  // CHECK: note: behind_bit_fields(cells[0].bits_at_0 = 2147483648, cells[0].depth = inf, n = 1) returns 3.4028235e+38; after the fix, inf
  for (int i = 0; i < n; ++i)
    if (cells[i].is_wet && !cells[i].is_open) least = fminf(least, cells[i].depth);
  return least;
}

float of_a_range(const float *first, const float *last) {
  // CHECK: note: of_a_range(first = [-inf], last = first + 1) returns -3.4028235e+38; after the fix, -inf
  float top = -FLT_MAX;
  for (; first != last; ++first) top = fmaxf(top, *first);
  return top;
}

extern thread_local int calls;
float with_a_counter(const float *x, int n) {
  ++calls;
  // CHECK: note: with_a_counter(x = [-inf], n = 1, calls = 1) returns -3.4028235e+38; after the fix, -inf
  float top = -FLT_MAX;
  for (int i = 0; i < n; ++i) top = fmaxf(top, x[i]);
  return top;
}

// The warp's steps run for any size, and the loop's only inside a grid of at least 3 by 3.
__global__ void inside_a_grid(const float *u, int nx, int ny, int cells, float *out) {
  // CHECK: note: inside_a_grid<<<1, 32>>>(u = [{{.*}}-inf{{.*}}) stores -3.4028235e+38 in out[0]; after the fix, -inf
  float top = -FLT_MAX;
  for (int id = threadIdx.x; id < cells; id += blockDim.x)
    if (id % nx > 1 && id / nx > 1 && id / nx < ny) top = fmaxf(top, u[id]);
  for (int step = 16; step > 0; step /= 2) top = fmaxf(top, __shfl_xor_sync(~0u, top, step));
  *out = top;
}

template <int Threads> __global__ void as_one_warp(const float *x, int n, float *out) {
  // CHECK: note: as_one_warp<32><<<1, 32>>>(x = [-inf], n = 1) stores -3.4028235e+38 in out[0]; after the fix, -inf
  using Reduce = cub::BlockReduce<float, Threads>;
  __shared__ typename Reduce::TempStorage scratch;
  float top = Reduce(scratch).Reduce(threadIdx.x < n ? x[threadIdx.x] : -FLT_MAX, cub::Max());
  if (threadIdx.x == 0) *out = top;
}
template __global__ void as_one_warp<1024>(const float *, int, float *);

__global__ void as_a_large_block(const float *x, int n, float *out) {
  __shared__ float tile[1024];
  // CHECK: note: as_a_large_block<<<1, 1024>>>(x = [inf], n = 1) stores 3.4028235e+38 in out[0]; after the fix, inf
  tile[threadIdx.x] = threadIdx.x < n ? x[threadIdx.x] : FLT_MAX;
  for (int step = 512; step > 0; step /= 2) {
    __syncthreads();
    if (threadIdx.x < step) tile[threadIdx.x] = fminf(tile[threadIdx.x], tile[threadIdx.x + step]);
  }
  if (threadIdx.x == 0) *out = tile[0];
}

// The library takes its step after it has called back.
struct Height {
  __host__ __device__ float operator()(float2 point) const { return point.y; }
};
float after_a_callback(const float2 *points, int n) {
  // CHECK: note: after_a_callback(points[0].y = nan, n = 1) returns -3.4028235e+38; after the fix, nan
  return thrust::transform_reduce(points, points + n, Height(), -FLT_MAX, thrust::maximum<float>());
}

// The launcher does not compile, so nothing instantiates the kernel.
struct Better {
  __device__ thrust::pair<float, int> operator()(thrust::pair<float, int> a, thrust::pair<float, int> b) const {
    return a.first > b.first ? a : b;
  }
};
template <class Pick>
__global__ void with_a_functor(const float *x, int n, thrust::pair<float, int> best, Pick pick, float *out) {
  for (int i = 0; i < n; ++i) best = pick(thrust::make_pair(x[i], i), best);
  *out = best.first;
  // CHECK: note: with_a_functor<Better>(x = [-inf], {{.*}}) stores -3.4028235e+38 in out[0]; it should be -inf
}
template <class Pick> void launch(Unknown *job, thrust::pair<float, int> start, Pick pick, float *out) {
  with_a_functor<<<1, 1>>>(job->data, job->size, start, pick, out);
}
void search(Unknown *job, float *out) { launch(job, thrust::make_pair(-FLT_MAX, -1), Better(), out); }

__host__ __device__ float larger(float a, float b) {
#ifdef __CUDA_ARCH__
  return fmaxf(a, b);
#else
  return a > b ? a : b;
  // CHECK: note: only_on_the_host(x = [{{.*}}nan{{.*}}], n = 2) returns
#endif
}
float only_on_the_host(const float *x, int n) {
  float top = -INFINITY;
  for (int i = 0; i < n; ++i) top = larger(top, x[i]);
  return top;
}

__device__ float at_a_coordinate(const float *boxes, const float *image, int n, int width) {
  float top = -FLT_MAX;
  // CHECK: note: at_a_coordinate(boxes = [0.25, 0.25], image = [-inf], {{.*}}; after the fix, -inf
  for (int i = 0; i < n; ++i) {
    float sample = boxes[i] < 1 ? image[int(boxes[i] * width)] : 0.f;
    top = fmaxf(top, sample);
  }
  return top;
}
