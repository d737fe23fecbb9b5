// Seeds and results inside pairs, tuples, optionals, iterators, unions and untyped memory.
// RUN: %{describe} model uses verdicts | %{match}

#include <cfloat>
#include <cuda/atomic>
#include <cuda_fp16.h>
#include <optional>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/reduce.h>
#include <tuple>

struct Larger { __host__ __device__ float operator()(float a, float b) const { return fmaxf(a, b); } };
static float peak(const float *x, float start) { return thrust::reduce(x, x + 9, start, Larger()); }

// ROW: make_tuple get
void own_part(const float *x, float *y) {
  auto both = std::make_tuple(FLT_MIN, 7, -FLT_MAX);
  *y = -peak(x, std::get<2>(both));
}
// CHECK: own_part model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

void other_part(const float *x, float *y) {
  std::tuple<float, int, float> all(peak(x, -FLT_MAX), 1, x[0]);
  auto [top, count, first] = all;
  *y = -top + sqrtf(first);
}
// CHECK: other_part uses: negate

// A pair becomes a tuple, and its integer a float.
void converted(const float *x, float *y) {
  std::tuple<float, long> start = std::make_pair(-1000, 1);
  *y = peak(x, std::get<float>(start));
}
// CHECK: converted model: max reduction; seed -1000 (hand-picked); step call (skips NaN)

// ROW: std::tie
void tied(const float *x, float *y) {
  float top, first;
  std::tie(first, top) = std::make_pair(x[0], peak(x, -FLT_MAX));
  *y = -top + sqrtf(first);
}
// CHECK: tied uses: negate

// Pairs are ordered by their first parts, which no function of the runtime does.
void whole_pairs(const thrust::pair<float, int> *x, int *y) {
  using Pair = thrust::pair<float, int>;
  *y = thrust::reduce(x, x + 9, Pair(FLT_MIN, 0), thrust::maximum<Pair>()).second;
}
// CHECK: whole_pairs model: max reduction; seed 1.1754944e-38 (smallest); step function object (NaN by order)
// CHECK: whole_pairs verdicts: wrong-seed {{.*}}; nan-order manual by rule no-drop-in

// ROW: std::optional::value_or
void by_default(const float *x, std::optional<float> start, float *y) { *y = peak(x, start.value_or(-FLT_MAX)); }
// CHECK: by_default model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

// Copies of an optional are apart.
void copied(const float *x, float *y) {
  std::optional<float> start = -FLT_MAX, other = start;
  other = FLT_MIN;
  std::optional<float> top = std::nullopt;
  top = peak(x, start.value());
  *y = -*top;
}
// CHECK: copied model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: copied uses: negate

// ROW: std::swap
void swapped(const float *x, float *y) {
  float start = FLT_MIN, other = -FLT_MAX;
  std::swap(start, other);
  *y = peak(x, start);
}
// CHECK: swapped model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

// ROW: make_zip_iterator
// A square is never negative, so zero is a right seed.
void square(const float *u, const float *v, float *y) {
  auto rows = thrust::make_zip_iterator(thrust::make_tuple(u, v));
  auto each = [](thrust::tuple<float, float> row) { return thrust::get<1>(row) * thrust::get<1>(row); };
  *y = thrust::transform_reduce(rows, rows + 9, each, 0.0f, Larger());
}
// CHECK: square verdicts: nothing to report

void product(const float *u, const float *v, float *y) {
  auto rows = thrust::make_zip_iterator(u, v);
  auto each = [](thrust::tuple<float, float> row) { return thrust::get<0>(row) * thrust::get<1>(row); };
  *y = thrust::transform_reduce(rows, rows + 9, each, 0.0f, Larger());
}
// CHECK: product verdicts: wrong-seed unsafe by rule zero-seed

// ROW: transform_iterator
void masked(const float *x, const bool *keep, float *y) {
  auto each = [=](int i) { return keep[i] ? x[i] : -FLT_MAX; };
  thrust::transform_iterator<decltype(each), thrust::counting_iterator<int>> first(thrust::make_counting_iterator(0), each);
  *y = thrust::reduce(first, first + 9, x[0], Larger());
}
// CHECK: masked model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)

void untyped(void *bytes, float *y) {
  thrust::device_ptr<float2> points(static_cast<float2 *>(bytes));
  auto wider = [](float2 a, float2 b) { return make_float2(fmaxf(a.x, b.x), a.y + b.y); };
  *y = thrust::reduce(points, points + 9, make_float2(-FLT_MAX, 0), wider).x;
}
// CHECK: untyped model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: untyped verdicts: finite-seed {{.*}}

// ROW: cuda::atomic_ref std::atomic::fetch_max
__global__ void referred(const float *x, float *y) {
  __shared__ float m;
  cuda::atomic_ref<float, cuda::thread_scope_block> slot(m);
  slot.store(-FLT_MAX, cuda::memory_order_relaxed);
  slot.fetch_max(x[threadIdx.x], cuda::memory_order_relaxed);
  *y = -m;
}
// CHECK: referred model: max reduction; seed -3.4028235e+38 (limit); step atomic (skips NaN)
// CHECK: referred uses: negate

__global__ void held(const float *x, cuda::atomic<float> *m, float *y) {
  *m = FLT_MAX;
  m->fetch_min(x[threadIdx.x]);
  *y = -m->load();
}
// CHECK: held model: min reduction; seed 3.4028235e+38 (limit); step atomic (skips NaN)
// CHECK: held uses: store through 'm'; negate

__global__ void through_union(const float *x, float *y) {
  union { int bits; float number; } old, mine;
  mine.number = x[threadIdx.x];
  old.number = *y;
  while (mine.number < old.number)
    old.bits = atomicCAS((int *)y, old.bits, mine.bits);
}
// CHECK: through_union model: min reduction; step choice (skips NaN)

// A seed that is written as an integer gets no edit: a float in its place would be truncated.
__global__ void bits_in_union(const float *x, float *y) {
  union { int bits; float number; } start;
  start.bits = 0x7f7fffff;
  float m = start.number;
  for (int i = 0; i < 9; ++i) m = fminf(m, x[i]);
  *y = m;
}
// CHECK: bits_in_union verdicts: finite-seed manual by rule scattered-seed

__global__ void bits_in_field(const __half *x, __half *y) {
  __half_raw start;
  start.x = 0xfbff;
  __half m = start;
  for (int i = 0; i < 9; ++i) m = __hmax(m, x[i]);
  *y = m;
}
// CHECK: bits_in_field verdicts: finite-seed manual by rule scattered-seed

__global__ void bits_in_slot(const float *x, float *y) {
  __shared__ int m;
  m = 0x7f7fffff;
  atomicMin(&m, __float_as_int(fabsf(x[threadIdx.x])));
  *y = __int_as_float(m);
}
// CHECK: bits_in_slot verdicts: finite-seed manual by rule scattered-seed

__global__ void bits_of_infinity(const float *x, float *y) {
  __shared__ int m;
  m = 0x7f800000;
  atomicMin(&m, __float_as_int(fabsf(x[threadIdx.x])));
  *y = __int_as_float(m);
}
// CHECK: bits_of_infinity verdicts: nothing to report
