// Streams, device guards and the checks on the runtime's calls. A trial has one stream.
#pragma once

#include "../../common/toolkit.h"
#include "aten.h"

#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__) || !__has_include(<cuda_runtime.h>)
#define __RUNTIME(name) hip##name
typedef hipDeviceProp_t __infimum_properties;
#else
#include <cublas_v2.h>
#define __RUNTIME(name) cuda##name
typedef cudaDeviceProp __infimum_properties;
namespace at::cuda {
cublasHandle_t getCurrentCUDABlasHandle();
}
#endif

namespace c10::cuda {

struct CUDAStream {
  __infimum_stream stream() const { return nullptr; }
  operator __infimum_stream() const { return nullptr; }
  DeviceIndex device_index() const { return 0; }
  void synchronize() const {}
};
inline CUDAStream getCurrentCUDAStream(DeviceIndex = -1) { return {}; }
inline CUDAStream getDefaultCUDAStream(DeviceIndex = -1) { return {}; }
inline CUDAStream getStreamFromPool(bool urgent = false, DeviceIndex = -1) { return {}; }
inline void setCurrentCUDAStream(CUDAStream) {}

inline DeviceIndex current_device() { return 0; }
inline DeviceIndex device_count() { return 1; }
inline void set_device(DeviceIndex) {}
inline void device_synchronize() {}
inline __infimum_error MaybeSetDevice(DeviceIndex) { return __RUNTIME(Success); }

__INFIMUM_GUARD(CUDAGuard)
__INFIMUM_GUARD(OptionalCUDAGuard)
__INFIMUM_GUARD(CUDAStreamGuard)
__INFIMUM_GUARD(OptionalCUDAStreamGuard)

namespace CUDACachingAllocator {
struct DataPtr {
  void *get() const, *mutable_get();
};
struct CUDAAllocator {
  DataPtr allocate(size_t bytes);
};
CUDAAllocator *get();
void *raw_alloc(size_t bytes), *raw_alloc_with_stream(size_t bytes, __infimum_stream);
void raw_delete(void *), emptyCache();
} // namespace CUDACachingAllocator

} // namespace c10::cuda

namespace at::cuda {

inline __infimum_properties *getDeviceProperties(DeviceIndex device) {
  static __infimum_properties properties;
  __RUNTIME(GetDeviceProperties)(&properties, device);
  return &properties;
}
inline __infimum_properties *getCurrentDeviceProperties() { return getDeviceProperties(0); }
inline int warp_size() { return C10_WARP_SIZE; }
inline bool is_available() { return true; }

struct CUDAEvent {
  CUDAEvent(unsigned flags = 0) {}
  void record(CUDAStream = {}) {}
  void block(CUDAStream) {}
  void synchronize() const {}
};

} // namespace at::cuda

// The names that hipify gives them.
namespace c10::hip {
using namespace c10::cuda;
typedef CUDAStream HIPStream, HIPStreamMasqueradingAsCUDA;
typedef CUDAGuard HIPGuard, HIPGuardMasqueradingAsCUDA;
typedef OptionalCUDAGuard OptionalHIPGuard, OptionalHIPGuardMasqueradingAsCUDA;
typedef CUDAStreamGuard HIPStreamGuard, HIPStreamGuardMasqueradingAsCUDA;
inline HIPStream getCurrentHIPStream(DeviceIndex = -1) { return {}; }
inline HIPStream getCurrentHIPStreamMasqueradingAsCUDA(DeviceIndex = -1) { return {}; }
namespace HIPCachingAllocator = CUDACachingAllocator;
} // namespace c10::hip

#define C10_CUDA_CHECK(call) AT_ASSERT((call) == 0)
#define C10_CUDA_CHECK_WARN C10_CUDA_CHECK
#define C10_CUDA_KERNEL_LAUNCH_CHECK() C10_CUDA_CHECK(__RUNTIME(GetLastError)())
#define C10_HIP_CHECK C10_CUDA_CHECK
#define C10_HIP_KERNEL_LAUNCH_CHECK C10_CUDA_KERNEL_LAUNCH_CHECK
#define AT_CUDA_CHECK C10_CUDA_CHECK
#define AT_CUDNN_CHECK C10_CUDA_CHECK
#define TORCH_CUDABLAS_CHECK C10_CUDA_CHECK
