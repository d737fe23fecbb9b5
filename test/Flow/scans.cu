// The overloads of scans, and the collectives that write to more than one place.
// RUN: %{describe} model uses | %{match}

#include <cfloat>
#include <cooperative_groups/reduce.h>
#include <cub/cub.cuh>
#include <cuda/atomic>
#include <numeric>
#include <thrust/scan.h>

// Each case follows a seed in, if the call takes one, and the result out to a negation.

struct Larger { __host__ __device__ float operator()(float a, float b) const { return fmaxf(a, b); } };
struct Pad { __host__ __device__ float operator()(float v) const { return v == 7 ? -FLT_MAX : v; } };
struct Environment {};
namespace cg = cooperative_groups;
size_t bytes;

// ROW: cub::ThreadReduce
__global__ void thread_reduce(const float *x, float *y) {
  float items[2] = {x[0], x[1]};
  *y = -cub::ThreadReduce(items, Larger(), -FLT_MAX);
}
// CHECK: thread_reduce model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: thread_reduce uses: negate

// ROW: cub::BlockScan::ExclusiveScan
__global__ void block_total(const float *x, float *y) {
  float m, total;
  cub::BlockScan<float, 64>().ExclusiveScan(x[threadIdx.x], m, -FLT_MAX, Larger(), total);
  *y = -total;
}
// CHECK: block_total model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: block_total uses: negate

// ROW: cub::BlockScan::InclusiveScan
__global__ void block_prefix(const float *x, float *y) {
  float m;
  auto before = [](float) { return -FLT_MAX; };
  cub::BlockScan<float, 64>().InclusiveScan(x[threadIdx.x], m, Larger(), before);
  *y = -m;
}
// CHECK: block_prefix model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: block_prefix uses: negate

// ROW: cub::WarpScan::Scan
__global__ void both_scans(const float *x, float *y) {
  float through, before;
  cub::WarpScan<float>().Scan(x[threadIdx.x], through, before, -FLT_MAX, Larger());
  *y = -before;
}
// CHECK: both_scans model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: both_scans uses: negate

// ROW: cub::BlockLoad::Load
__global__ void padded_tile(const float *x, float *y) {
  float items[4];
  cub::BlockLoad<float, 64, 4>().Load(x, items, 100, -FLT_MAX);
  *y = -cub::BlockReduce<float, 64>().Reduce(items, Larger());
}
// CHECK: padded_tile model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: padded_tile uses: negate

// ROW: cub::BlockLoad::Load
__global__ void full_tile(const float *x, float *y) {
  float items[4];
  cub::BlockLoad<float, 64, 4>().Load(x, items, 100);
  *y = -cub::BlockReduce<float, 64>().Reduce(items, Larger());
}
// CHECK: full_tile model: max reduction; step call (skips NaN)
// CHECK: full_tile uses: negate

// ROW: cub::BlockStore::Store
__global__ void stored_tile(const float *x, float *y) {
  __shared__ float tile[64];
  float items[1] = {cub::BlockReduce<float, 64>().Reduce(x[threadIdx.x], Larger())};
  cub::BlockStore<float, 64, 1>().Store(tile, items);
  *y = -tile[0];
}
// CHECK: stored_tile model: max reduction; step call (skips NaN)
// CHECK: stored_tile uses: negate

// ROW: cooperative_groups::reduce_store_async
__global__ void group_store(const float *x, float *y) {
  __shared__ float m;
  cg::reduce_store_async(cg::coalesced_threads(), &m, Pad()(x[threadIdx.x]), Larger());
  *y = -m;
}
// CHECK: group_store model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: group_store uses: negate

// ROW: cooperative_groups::reduce_update_async
__global__ void group_update(const float *x, float *y) {
  __shared__ float m;
  m = -FLT_MAX;
  cg::reduce_update_async(cg::coalesced_threads(), cuda::atomic_ref<float>(m), x[threadIdx.x], Larger());
  *y = -m;
}
// CHECK: group_update model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: group_update uses: negate

// ROW: thrust::inclusive_scan
void seed_first(const int *key, const float *x, float *y) {
  float out[9];
  thrust::inclusive_scan(x, x + 9, out, -FLT_MAX, Larger());
  *y = -out[0];
}
// CHECK: seed_first model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: seed_first uses: negate

// ROW: thrust::inclusive_scan
void policy_and_seed(const int *key, const float *x, float *y) {
  float out[9];
  thrust::inclusive_scan(thrust::device, x, x + 9, out, -FLT_MAX, Larger());
  *y = -out[0];
}
// CHECK: policy_and_seed model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: policy_and_seed uses: negate

// ROW: std::inclusive_scan
void seed_last(const int *key, const float *x, float *y) {
  float out[9];
  std::inclusive_scan(x, x + 9, out, Larger(), -FLT_MAX);
  *y = -out[0];
}
// CHECK: seed_last model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: seed_last uses: negate

// ROW: thrust::reduce_into
void reduced_into(const int *key, const float *x, float *y) {
  float out[9];
  thrust::reduce_into(x, x + 9, out, -FLT_MAX, Larger());
  *y = -out[0];
}
// CHECK: reduced_into model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: reduced_into uses: negate

// ROW: thrust::transform_inclusive_scan
void mapped_scan(const int *key, const float *x, float *y) {
  float out[9];
  thrust::transform_inclusive_scan(thrust::device, x, x + 9, out, Pad(), Larger());
  *y = -out[0];
}
// CHECK: mapped_scan model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: mapped_scan uses: negate

// ROW: thrust::transform_exclusive_scan
void mapped_scan_from_seed(const int *key, const float *x, float *y) {
  float out[9];
  thrust::transform_exclusive_scan(x, x + 9, out, [](float v) { return 2 * v; }, -FLT_MAX, Larger());
  *y = -out[0];
}
// CHECK: mapped_scan_from_seed model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: mapped_scan_from_seed uses: negate

// ROW: std::transform_inclusive_scan
void standard_mapped_scan(const int *key, const float *x, float *y) {
  float out[9];
  std::transform_inclusive_scan(x, x + 9, out, Larger(), Pad());
  *y = -out[0];
}
// CHECK: standard_mapped_scan model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: standard_mapped_scan uses: negate

// ROW: thrust::exclusive_scan_by_key
void keyed_from_seed(const int *key, const float *x, float *y) {
  float out[9];
  thrust::exclusive_scan_by_key(key, key + 9, x, out, -FLT_MAX, thrust::equal_to<int>(), Larger());
  *y = -out[0];
}
// CHECK: keyed_from_seed model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: keyed_from_seed uses: negate

// ROW: cub::DeviceScan::InclusiveScanInit
void scan_from_seed(const int *key, const float *x, float *y) {
  float out[9];
  cub::DeviceScan::InclusiveScanInit(nullptr, bytes, x, out, Larger(), -FLT_MAX, 9);
  *y = -out[0];
}
// CHECK: scan_from_seed model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: scan_from_seed uses: negate

// ROW: cub::DeviceScan::ExclusiveScanByKey
void device_keyed_from_seed(const int *key, const float *x, float *y) {
  float out[9];
  cub::DeviceScan::ExclusiveScanByKey(nullptr, bytes, key, x, out, Larger(), -FLT_MAX, 9);
  *y = -out[0];
}
// CHECK: device_keyed_from_seed model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: device_keyed_from_seed uses: negate

// ROW: cub::DeviceScan::ExclusiveScan
void scan_in_environment(const int *key, const float *x, float *y) {
  float out[9];
  cub::DeviceScan::ExclusiveScan(x, out, Larger(), -FLT_MAX, 9, Environment());
  *y = -out[0];
}
// CHECK: scan_in_environment model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: scan_in_environment uses: negate

// ROW: cub::DeviceReduce::Reduce
void reduce_in_environment(const int *key, const float *x, float *y) {
  float out[9];
  cub::DeviceReduce::Reduce(x, out, 9, Larger(), -FLT_MAX, Environment());
  *y = -out[0];
}
// CHECK: reduce_in_environment model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: reduce_in_environment uses: negate

// ROW: cub::DeviceSegmentedReduce::Reduce
void even_segments(const int *key, const float *x, float *y) {
  float out[9];
  cub::DeviceSegmentedReduce::Reduce(nullptr, bytes, x, out, 9, 4, Larger(), -FLT_MAX);
  *y = -out[0];
}
// CHECK: even_segments model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: even_segments uses: negate

// ROW: thrust::inclusive_scan
void policy_alone(const int *key, const float *x, float *y) {
  float out[9];
  thrust::inclusive_scan(thrust::device, x, x + 9, out, Larger());
  *y = -out[0];
}
// CHECK: policy_alone model: max reduction; step call (skips NaN)
// CHECK: policy_alone uses: negate

// ROW: thrust::inclusive_scan_by_key
void keyed(const int *key, const float *x, float *y) {
  float out[9];
  thrust::inclusive_scan_by_key(thrust::device, key, key + 9, x, out, thrust::equal_to<int>(), Larger());
  *y = -out[0];
}
// CHECK: keyed model: max reduction; step call (skips NaN)
// CHECK: keyed uses: negate

// ROW: cub::DeviceScan::InclusiveScanByKey
void device_keyed(const int *key, const float *x, float *y) {
  float out[9];
  cub::DeviceScan::InclusiveScanByKey(nullptr, bytes, key, x, out, Larger(), 9);
  *y = -out[0];
}
// CHECK: device_keyed model: max reduction; step call (skips NaN)
// CHECK: device_keyed uses: negate

// ROW: cub::DeviceReduce::Max
void max_in_environment(const int *key, const float *x, float *y) {
  float out[9];
  cub::DeviceReduce::Max(x, out, 9, Environment());
  *y = -out[0];
}
// CHECK: max_in_environment model: max reduction; step library reduction (NaN by order)
// CHECK: max_in_environment uses: negate

// ROW: cub::DeviceScan::ExclusiveScan
void scan_in_place(float *x, float *y) {
  cub::DeviceScan::ExclusiveScan(nullptr, bytes, x, Larger(), -FLT_MAX, 9);
  *y = -x[0];
}
// CHECK: scan_in_place model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: scan_in_place uses: store through 'x'; negate
