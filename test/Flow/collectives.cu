// Calls that reduce many values at once.
// RUN: %{describe} model graph uses propagating | %{match}

#include <algorithm>
#include <cfloat>
#include <cooperative_groups/reduce.h>
#include <cub/cub.cuh>
#include <cudnn.h>
#include <infimum/cub.h>
#include <numeric>
#include <thrust/reduce.h>

// Collectives apply a function object. Each case follows a seed or an exponential in, and the result
// out to a negation.

struct Larger { __host__ __device__ float operator()(float a, float b) const { return fmaxf(a, b); } };
struct Pad { __host__ __device__ float operator()(float v) const { return v == 7 ? -FLT_MAX : v; } };
__host__ __device__ static float padded(const float *x, int i) { return i < 9 ? x[i] : -FLT_MAX; }
size_t bytes;

// ROW: cub::BlockReduce::Reduce
__global__ void block_reduce(const float *x, float *y) {
  *y = -cub::BlockReduce<float, 64>().Reduce(padded(x, threadIdx.x), Larger());
}
// CHECK: block_reduce model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: block_reduce uses: negate

// ROW: cub::WarpReduce::HeadSegmentedReduce
__global__ void warp_segments(const float *x, float *y) {
  *y = -cub::WarpReduce<float>().HeadSegmentedReduce(padded(x, threadIdx.x), threadIdx.x % 4 == 0, Larger());
}
// CHECK: warp_segments model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: warp_segments uses: negate

// ROW: cub::BlockScan::InclusiveScan
__global__ void block_scan(const float *x, float *y) {
  float m;
  cub::BlockScan<float, 64>().InclusiveScan(padded(x, threadIdx.x), m, Larger());
  *y = -m;
}
// CHECK: block_scan model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: block_scan uses: negate

// ROW: cub::BlockScan::ExclusiveScan
__global__ void block_scan_from_seed(const float *x, float *y) {
  float m;
  cub::BlockScan<float, 64>().ExclusiveScan(x[threadIdx.x], m, -FLT_MAX, Larger());
  *y = -m;
}
// CHECK: block_scan_from_seed model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: block_scan_from_seed uses: negate

// ROW: cooperative_groups::reduce
__global__ void group_reduce(const float *x, float *y) {
  *y = -cooperative_groups::reduce(cooperative_groups::coalesced_threads(), padded(x, threadIdx.x), Larger());
}
// CHECK: group_reduce model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: group_reduce uses: negate

// ROW: std::accumulate
void accumulated(const float *x, float *y) { *y = -std::accumulate(x, x + 9, -FLT_MAX, Larger()); }
// CHECK: accumulated model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: accumulated uses: negate

// ROW: std::accumulate
// The accumulator is always the first operand, so this comparison never lets NaN in.
void in_order(const float *x, float *y) {
  *y = std::accumulate(x, x + 9, -FLT_MAX, [](float a, float b) { return b > a ? b : a; });
}
// CHECK: in_order model: max reduction; seed -3.4028235e+38 (limit); step choice (skips NaN)

// ROW: std::reduce
// Here an element can be the first operand too.
void in_any_order(const float *x, float *y) {
  *y = std::reduce(x, x + 9, -FLT_MAX, [](float a, float b) { return b > a ? b : a; });
}
// CHECK: in_any_order model: max reduction; seed -3.4028235e+38 (limit); step choice (NaN by order)

// ROW: thrust::reduce
void reduced_with_policy(const float *x, float *y) {
  *y = -thrust::reduce(thrust::device, x, x + 9, -FLT_MAX, Larger());
}
// CHECK: reduced_with_policy model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: reduced_with_policy uses: negate

// ROW: std::transform_reduce
// One seed is the argument, and the other comes from the transformation.
void std_transformed(const float *x, float *y) {
  *y = -std::transform_reduce(x, x + 9, -1000.0f, Larger(), Pad());
}
// CHECK: std_transformed model: max reduction; seed -1000 (hand-picked); seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: std_transformed uses: negate

// ROW: std::inner_product
void two_ranges(const float *x, float *y) {
  *y = -std::inner_product(x, x + 9, x + 9, -FLT_MAX, Larger(), [](float a, float b) { return a * b; });
}
// CHECK: two_ranges model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: two_ranges uses: negate

// ROW: thrust::transform_reduce
void thrust_transformed(const float *x, float *y) {
  *y = -thrust::transform_reduce(x, x + 9, Pad(), -1000.0f, Larger());
}
// CHECK: thrust_transformed model: max reduction; seed -1000 (hand-picked); seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: thrust_transformed uses: negate

// ROW: std::partial_sum
void running(const float *x, float *y) {
  float in[9], out[9];
  for (int i = 0; i < 9; ++i) in[i] = expf(x[i]);
  std::partial_sum(in, in + 9, out, Larger());
  *y = -out[0];
}
// CHECK: running model: max reduction; step call (skips NaN)
// CHECK: running graph: exp lane max negate

// ROW: std::exclusive_scan
void running_from_seed(const float *x, float *y) {
  float out[9];
  std::exclusive_scan(x, x + 9, out, -FLT_MAX, Larger());
  *y = -out[0];
}
// CHECK: running_from_seed model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: running_from_seed uses: negate

// ROW: thrust::reduce_by_key
void by_key(const float *x, float *y, int *keys) {
  float in[9], out[9];
  for (int i = 0; i < 9; ++i) in[i] = expf(x[i]);
  thrust::reduce_by_key(keys, keys + 9, in, keys + 9, out, thrust::equal_to<int>(), Larger());
  *y = -out[0];
}
// CHECK: by_key model: max reduction; step call (skips NaN)
// CHECK: by_key graph: exp lane max negate

// ROW: thrust::reduce_by_key
void by_key_with_policy(const float *x, float *y, int *keys) {
  float in[9], out[9];
  for (int i = 0; i < 9; ++i) in[i] = expf(x[i]);
  thrust::reduce_by_key(thrust::host, keys, keys + 9, in, keys + 9, out, thrust::equal_to<int>(), Larger());
  *y = -out[0];
}
// CHECK: by_key_with_policy model: max reduction; step call (skips NaN)
// CHECK: by_key_with_policy graph: exp lane max negate

// ROW: cub::DeviceReduce::Reduce
void device_reduce(const float *x, float *y) {
  float out[9];
  cub::DeviceReduce::Reduce(nullptr, bytes, x, out, 9, Larger(), -FLT_MAX);
  *y = -out[0];
}
// CHECK: device_reduce model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: device_reduce uses: negate

// ROW: cub::DeviceReduce::TransformReduce
void device_transformed(const float *x, float *y) {
  float out[9];
  cub::DeviceReduce::TransformReduce(nullptr, bytes, x, out, 9, Larger(), Pad(), -1000.0f);
  *y = -out[0];
}
// CHECK: device_transformed model: max reduction; seed -1000 (hand-picked); seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: device_transformed uses: negate

// ROW: cub::DeviceReduce::ReduceByKey
// The arguments after the scratch memory are keys in, keys out, values in, values out and the count of runs.
void device_by_key(const float *x, float *y, int *keys) {
  float in[9], out[9];
  for (int i = 0; i < 9; ++i) in[i] = expf(x[i]);
  cub::DeviceReduce::ReduceByKey(nullptr, bytes, keys, keys + 9, in, out, keys + 18, Larger(), 9);
  *y = -out[0];
}
// CHECK: device_by_key model: max reduction; step call (skips NaN)
// CHECK: device_by_key graph: exp lane max negate

// ROW: cub::DeviceSegmentedReduce::Reduce
void device_segments(const float *x, float *y, int *ends) {
  float out[9];
  cub::DeviceSegmentedReduce::Reduce(nullptr, bytes, x, out, 9, ends, ends + 1, Larger(), -FLT_MAX);
  *y = -out[0];
}
// CHECK: device_segments model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: device_segments uses: negate

// ROW: cub::DeviceScan::InclusiveScan
void device_scan(const float *x, float *y) {
  float in[9], out[9];
  for (int i = 0; i < 9; ++i) in[i] = expf(x[i]);
  cub::DeviceScan::InclusiveScan(nullptr, bytes, in, out, Larger(), 9);
  *y = -out[0];
}
// CHECK: device_scan model: max reduction; step call (skips NaN)
// CHECK: device_scan graph: exp lane max negate

// ROW: cub::DeviceScan::ExclusiveScan
void device_scan_from_seed(const float *x, float *y) {
  float out[9];
  cub::DeviceScan::ExclusiveScan(nullptr, bytes, x, out, Larger(), -FLT_MAX, 9);
  *y = -out[0];
}
// CHECK: device_scan_from_seed model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: device_scan_from_seed uses: negate

// Whole reductions. A fix names the drop-in of the same shape.

// ROW: cub::DeviceReduce::Max
void cub_device_reduce_max(const float *x, float *y) {
  cub::DeviceReduce::Max(nullptr, bytes, x, y, 9);
}
// CHECK: cub_device_reduce_max model: max reduction; step library reduction (NaN by order)
// CHECK: cub_device_reduce_max uses: store through 'y'
// CHECK: cub_device_reduce_max propagating: infimum::DeviceReduce::Max

// ROW: cub::DeviceSegmentedReduce::Max
void cub_device_segmented_reduce_max(const float *x, float *y, int *ends) {
  cub::DeviceSegmentedReduce::Max(nullptr, bytes, x, y, 9, ends, ends + 1);
}
// CHECK: cub_device_segmented_reduce_max model: max reduction; step library reduction (NaN by order)
// CHECK: cub_device_segmented_reduce_max uses: store through 'y'
// CHECK: cub_device_segmented_reduce_max propagating: infimum::DeviceSegmentedReduce::Max

// ROW: cub::DeviceReduce::Min
void cub_device_reduce_min(const float *x, float *y) {
  cub::DeviceReduce::Min(nullptr, bytes, x, y, 9);
}
// CHECK: cub_device_reduce_min model: min reduction; step library reduction (NaN by order)
// CHECK: cub_device_reduce_min uses: store through 'y'
// CHECK: cub_device_reduce_min propagating: infimum::DeviceReduce::Min

// ROW: cub::DeviceSegmentedReduce::Min
void cub_device_segmented_reduce_min(const float *x, float *y, int *ends) {
  cub::DeviceSegmentedReduce::Min(nullptr, bytes, x, y, 9, ends, ends + 1);
}
// CHECK: cub_device_segmented_reduce_min model: min reduction; step library reduction (NaN by order)
// CHECK: cub_device_segmented_reduce_min uses: store through 'y'
// CHECK: cub_device_segmented_reduce_min propagating: infimum::DeviceSegmentedReduce::Min

// ROW: infimum::DeviceReduce::Max
void our_device_reduce_max(const float *x, float *y) {
  infimum::DeviceReduce::Max(nullptr, bytes, x, y, 9);
}
// CHECK: our_device_reduce_max model: max reduction; step library reduction (propagates NaN)
// CHECK: our_device_reduce_max uses: store through 'y'

// ROW: infimum::DeviceSegmentedReduce::Max
void our_device_segmented_reduce_max(const float *x, float *y, int *ends) {
  infimum::DeviceSegmentedReduce::Max(nullptr, bytes, x, y, 9, ends, ends + 1);
}
// CHECK: our_device_segmented_reduce_max model: max reduction; step library reduction (propagates NaN)
// CHECK: our_device_segmented_reduce_max uses: store through 'y'

// ROW: infimum::DeviceReduce::Min
void our_device_reduce_min(const float *x, float *y) {
  infimum::DeviceReduce::Min(nullptr, bytes, x, y, 9);
}
// CHECK: our_device_reduce_min model: min reduction; step library reduction (propagates NaN)
// CHECK: our_device_reduce_min uses: store through 'y'

// ROW: infimum::DeviceSegmentedReduce::Min
void our_device_segmented_reduce_min(const float *x, float *y, int *ends) {
  infimum::DeviceSegmentedReduce::Min(nullptr, bytes, x, y, 9, ends, ends + 1);
}
// CHECK: our_device_segmented_reduce_min model: min reduction; step library reduction (propagates NaN)
// CHECK: our_device_segmented_reduce_min uses: store through 'y'

// ROW: infimum::DeviceReduce::MaxNumber
void our_device_reduce_max_number(const float *x, float *y) {
  infimum::DeviceReduce::MaxNumber(nullptr, bytes, x, y, 9);
}
// CHECK: our_device_reduce_max_number model: max reduction; step library reduction (skips NaN)
// CHECK: our_device_reduce_max_number uses: store through 'y'
// CHECK: our_device_reduce_max_number propagating: infimum::DeviceReduce::Max

// ROW: infimum::DeviceSegmentedReduce::MaxNumber
void our_device_segmented_reduce_max_number(const float *x, float *y, int *ends) {
  infimum::DeviceSegmentedReduce::MaxNumber(nullptr, bytes, x, y, 9, ends, ends + 1);
}
// CHECK: our_device_segmented_reduce_max_number model: max reduction; step library reduction (skips NaN)
// CHECK: our_device_segmented_reduce_max_number uses: store through 'y'
// CHECK: our_device_segmented_reduce_max_number propagating: infimum::DeviceSegmentedReduce::Max

// ROW: infimum::DeviceReduce::MinNumber
void our_device_reduce_min_number(const float *x, float *y) {
  infimum::DeviceReduce::MinNumber(nullptr, bytes, x, y, 9);
}
// CHECK: our_device_reduce_min_number model: min reduction; step library reduction (skips NaN)
// CHECK: our_device_reduce_min_number uses: store through 'y'
// CHECK: our_device_reduce_min_number propagating: infimum::DeviceReduce::Min

// ROW: infimum::DeviceSegmentedReduce::MinNumber
void our_device_segmented_reduce_min_number(const float *x, float *y, int *ends) {
  infimum::DeviceSegmentedReduce::MinNumber(nullptr, bytes, x, y, 9, ends, ends + 1);
}
// CHECK: our_device_segmented_reduce_min_number model: min reduction; step library reduction (skips NaN)
// CHECK: our_device_segmented_reduce_min_number uses: store through 'y'
// CHECK: our_device_segmented_reduce_min_number propagating: infimum::DeviceSegmentedReduce::Min

using Pair = cub::KeyValuePair<int, float>;

// ROW: cub::DeviceReduce::ArgMax
void cub_device_reduce_arg_max(const float *x, Pair *y) {
  cub::DeviceReduce::ArgMax(nullptr, bytes, x, y, 9);
}
// CHECK: cub_device_reduce_arg_max model: argmax; step library search (NaN by order)
// CHECK: cub_device_reduce_arg_max propagating: infimum::DeviceReduce::ArgMax

// ROW: cub::DeviceSegmentedReduce::ArgMax
void cub_device_segmented_reduce_arg_max(const float *x, Pair *y, int *ends) {
  cub::DeviceSegmentedReduce::ArgMax(nullptr, bytes, x, y, 9, ends, ends + 1);
}
// CHECK: cub_device_segmented_reduce_arg_max model: argmax; step library search (NaN by order)
// CHECK: cub_device_segmented_reduce_arg_max propagating: infimum::DeviceSegmentedReduce::ArgMax

// ROW: cub::DeviceReduce::ArgMin
void cub_device_reduce_arg_min(const float *x, Pair *y) {
  cub::DeviceReduce::ArgMin(nullptr, bytes, x, y, 9);
}
// CHECK: cub_device_reduce_arg_min model: argmin; step library search (NaN by order)
// CHECK: cub_device_reduce_arg_min propagating: infimum::DeviceReduce::ArgMin

// ROW: cub::DeviceSegmentedReduce::ArgMin
void cub_device_segmented_reduce_arg_min(const float *x, Pair *y, int *ends) {
  cub::DeviceSegmentedReduce::ArgMin(nullptr, bytes, x, y, 9, ends, ends + 1);
}
// CHECK: cub_device_segmented_reduce_arg_min model: argmin; step library search (NaN by order)
// CHECK: cub_device_segmented_reduce_arg_min propagating: infimum::DeviceSegmentedReduce::ArgMin

// ROW: std::max_element
void std_max_element(const float *x, float *y) { *y = -*std::max_element(x, x + 9); }
// CHECK: std_max_element model: argmax; step library search (NaN by order)
// CHECK: std_max_element uses: negate

// ROW: std::min_element
void std_min_element(const float *x, float *y) { *y = -*std::min_element(x, x + 9); }
// CHECK: std_min_element model: argmin; step library search (NaN by order)
// CHECK: std_min_element uses: negate

// ROW: cudnnSetReduceTensorDescriptor cudnnReduceTensor
// The descriptor gives the direction.
void described_max(const float *x, float *y, cudnnReduceTensorDescriptor_t how, cudnnTensorDescriptor_t shape) {
  const float one = 1, zero = 0;
  cudnnSetReduceTensorDescriptor(how, CUDNN_REDUCE_TENSOR_MAX, CUDNN_DATA_FLOAT, CUDNN_PROPAGATE_NAN,
                                 CUDNN_REDUCE_TENSOR_NO_INDICES, CUDNN_32BIT_INDICES);
  cudnnReduceTensor(nullptr, how, nullptr, 0, nullptr, 0, &one, shape, x, &zero, shape, y);
}
// CHECK: described_max model: max reduction; step library reduction (propagates NaN)
// CHECK: described_max uses: store through 'y'

// ROW: cudnnSetReduceTensorDescriptor cudnnReduceTensor
void described_min(const float *x, float *y, cudnnReduceTensorDescriptor_t how, cudnnTensorDescriptor_t shape) {
  const float one = 1, zero = 0;
  cudnnSetReduceTensorDescriptor(how, CUDNN_REDUCE_TENSOR_MIN, CUDNN_DATA_FLOAT, CUDNN_PROPAGATE_NAN,
                                 CUDNN_REDUCE_TENSOR_NO_INDICES, CUDNN_32BIT_INDICES);
  cudnnReduceTensor(nullptr, how, nullptr, 0, nullptr, 0, &one, shape, x, &zero, shape, y);
}
// CHECK: described_min model: min reduction; step library reduction (propagates NaN)
// CHECK: described_min uses: store through 'y'
