// The host API that CUDA and HIP share. __API(Malloc) is cudaMalloc or hipMalloc.
#pragma once

#include "machine.h"
#include <stddef.h>

enum __API(Error) {
  __API(Success),
  __API(ErrorInvalidValue),
  __API(ErrorMemoryAllocation),
  __API(ErrorInvalidConfiguration),
  __API(ErrorInvalidDevice),
  __API(ErrorNoDevice),
  __API(ErrorNotReady),
  __API(ErrorNotSupported),
  __API(ErrorPeerAccessAlreadyEnabled),
  __API(ErrorInitializationError),
  __API(ErrorInsufficientDriver),
  __API(ErrorInvalidDevicePointer),
  __API(ErrorInvalidDeviceFunction),
  __API(ErrorInvalidMemcpyDirection),
  __API(ErrorInvalidResourceHandle),
  __API(ErrorInvalidSymbol),
  __API(ErrorIllegalAddress),
  __API(ErrorLaunchFailure),
  __API(ErrorLaunchOutOfResources),
  __API(ErrorNoKernelImageForDevice),
  __API(ErrorPeerAccessNotEnabled),
  __API(ErrorAssert),
  __API(ErrorHostMemoryAlreadyRegistered),
  __API(ErrorUnknown)
};
enum __API(MemcpyKind) {
  __API(MemcpyHostToHost),
  __API(MemcpyHostToDevice),
  __API(MemcpyDeviceToHost),
  __API(MemcpyDeviceToDevice),
  __API(MemcpyDefault)
};
enum {
  __API(StreamDefault),
  __API(StreamNonBlocking),
  __API(EventDefault),
  __API(EventBlockingSync),
  __API(EventDisableTiming),
  __API(HostAllocDefault),
  __API(HostAllocMapped),
  __API(HostAllocPortable),
  __API(HostRegisterDefault),
  __API(HostRegisterMapped),
  __API(MemAttachGlobal),
  __API(FuncAttributeMaxDynamicSharedMemorySize),
  __API(FuncAttributePreferredSharedMemoryCarveout),
  __API(SharedmemCarveoutMaxShared),
  __API(EventInterprocess),
  __API(HostAllocWriteCombined),
  __API(HostRegisterPortable),
  __API(HostRegisterReadOnly),
  __API(MemAttachHost)
};
enum __API(FuncCache) {
  __API(FuncCachePreferNone),
  __API(FuncCachePreferShared),
  __API(FuncCachePreferL1),
  __API(FuncCachePreferEqual)
};

typedef __API(Error) __API(Error_t);
typedef struct __API(StreamState) * __API(Stream_t);
typedef struct __API(EventState) * __API(Event_t);
typedef struct __API(GraphState) * __API(Graph_t);
typedef struct __API(GraphExecState) * __API(GraphExec_t);
typedef unsigned long long __API(TextureObject_t);
typedef unsigned long long __API(SurfaceObject_t);

// What a launch with <<<>>> calls.
#ifdef __API_IS_HIP
extern "C" hipError_t __hipPushCallConfiguration(dim3, dim3, size_t = 0, hipStream_t = 0);
#define __INFIMUM_CONFIGURE __hipPushCallConfiguration
#else
extern "C" unsigned __cudaPushCallConfiguration(dim3, dim3, size_t = 0, void * = 0);
#define __INFIMUM_CONFIGURE __cudaPushCallConfiguration
#endif

// In a trial no call fails, and all work is done by the time that its call returns.
#define __INFIMUM_STATUS __API(Error_t)
#define __INFIMUM_OK __API(Success)
#define __INFIMUM_CALL(name) inline __INFIMUM_STATUS __API(name)
#define __INFIMUM_NO_OP(name)                                                                      \
  __INFIMUM_CALL(name)(...) { return __INFIMUM_OK; }

inline __host__ __device__ const char *__API(GetErrorString)(__INFIMUM_STATUS status) {
  return status == __INFIMUM_OK ? "no error" : "unknown error";
}
inline __host__ __device__ const char *__API(GetErrorName)(__INFIMUM_STATUS status) {
  return __API(GetErrorString)(status);
}
__host__ __device__ __INFIMUM_CALL(GetLastError)() { return __INFIMUM_OK; }
__host__ __device__ __INFIMUM_CALL(PeekAtLastError)() { return __INFIMUM_OK; }

template <class Kernel>
__INFIMUM_CALL(LaunchKernel)(Kernel *kernel, dim3 grid, dim3 block, void **arguments,
                             size_t shared = 0, __API(Stream_t) stream = 0) {
  __INFIMUM_CONFIGURE(grid, block, shared, stream);
  __infimum_launch((const void *)kernel, arguments);
  return __INFIMUM_OK;
}
template <class Kernel>
__INFIMUM_CALL(LaunchCooperativeKernel)(Kernel *kernel, dim3 grid, dim3 block, void **arguments,
                                        size_t shared = 0, __API(Stream_t) stream = 0) {
  return __API(LaunchKernel)(kernel, grid, block, arguments, shared, stream);
}
// For a kernel that is named in some other way.
__INFIMUM_STATUS __API(LaunchKernel)(...);
__INFIMUM_STATUS __API(LaunchCooperativeKernel)(...);

// A handle is never read, but programs test it for null.
#define __INFIMUM_CREATE(name, Handle)                                                             \
  __INFIMUM_CALL(name)(__API(Handle) * handle, ...) {                                              \
    *handle = static_cast<__API(Handle)>(__infimum_allocate(1));                                   \
    return __INFIMUM_OK;                                                                           \
  }
__INFIMUM_CREATE(EventCreate, Event_t)
__INFIMUM_CREATE(EventCreateWithFlags, Event_t)
__INFIMUM_CREATE(StreamCreate, Stream_t)
__INFIMUM_CREATE(StreamCreateWithFlags, Stream_t)
__INFIMUM_CREATE(StreamCreateWithPriority, Stream_t)
#undef __INFIMUM_CREATE

// Not zero, since programs divide by it.
__INFIMUM_CALL(EventElapsedTime)(float *milliseconds, __API(Event_t), __API(Event_t)) {
  *milliseconds = 1;
  return __INFIMUM_OK;
}

__INFIMUM_NO_OP(DeviceReset)
__INFIMUM_NO_OP(DeviceSetCacheConfig)
__INFIMUM_NO_OP(DeviceSynchronize)
__INFIMUM_NO_OP(EventDestroy)
__INFIMUM_NO_OP(EventQuery)
__INFIMUM_NO_OP(EventRecord)
__INFIMUM_NO_OP(EventSynchronize)
__INFIMUM_NO_OP(FuncSetAttribute)
__INFIMUM_NO_OP(FuncSetCacheConfig)
__INFIMUM_NO_OP(ProfilerStart)
__INFIMUM_NO_OP(ProfilerStop)
__INFIMUM_NO_OP(SetDevice)
__INFIMUM_NO_OP(StreamDestroy)
__INFIMUM_NO_OP(StreamQuery)
__INFIMUM_NO_OP(StreamSynchronize)
__INFIMUM_NO_OP(StreamWaitEvent)
__INFIMUM_NO_OP(ThreadSynchronize)

#include "runtime_device.h"
#include "runtime_memory.h"
#include "runtime_rest.h"

#undef __INFIMUM_NO_OP
#undef __INFIMUM_CALL
#undef __INFIMUM_OK
#undef __INFIMUM_STATUS
#undef __INFIMUM_CONFIGURE
