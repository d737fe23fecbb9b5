// The distance to the nearest hit. When every ray misses it should be inf, but is FLT_MAX.
#include <cub/cub.cuh>

cudaError_t nearest_hit(const float *distances, float *nearest, int rays, cudaStream_t stream) {
  size_t bytes = 0;
  void *scratch = nullptr;
  cub::DeviceReduce::Min(scratch, bytes, distances, nearest, rays, stream);
  if (cudaError_t error = cudaMallocAsync(&scratch, bytes, stream))
    return error;
  cub::DeviceReduce::Min(scratch, bytes, distances, nearest, rays, stream);
  return cudaFreeAsync(scratch, stream);
}
