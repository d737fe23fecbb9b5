// The host API that CUDA and HIP share. __API(Malloc) is cudaMalloc or hipMalloc.
#pragma once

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
  __API(MemAttachGlobal),
  __API(FuncAttributeMaxDynamicSharedMemorySize),
  __API(FuncAttributePreferredSharedMemoryCarveout),
  __API(FuncCachePreferShared),
  __API(FuncCachePreferL1)
};

typedef __API(Error) __API(Error_t);
typedef struct __API(StreamState) * __API(Stream_t);
typedef struct __API(EventState) * __API(Event_t);
typedef struct __API(GraphState) * __API(Graph_t);
typedef struct __API(GraphExecState) * __API(GraphExec_t);
typedef unsigned long long __API(TextureObject_t);
typedef unsigned long long __API(SurfaceObject_t);

struct __API(DeviceProp) {
  char name[256];
  size_t totalGlobalMem, totalConstMem, sharedMemPerBlock, sharedMemPerBlockOptin,
      sharedMemPerMultiprocessor;
  int major, minor, warpSize, multiProcessorCount, maxThreadsPerBlock, maxThreadsPerMultiProcessor,
      maxThreadsDim[3], maxGridSize[3], regsPerBlock, l2CacheSize, clockRate, memoryClockRate,
      memoryBusWidth, integrated, managedMemory, cooperativeLaunch, canMapHostMemory;
};

__host__ __device__ const char *__API(GetErrorString)(__API(Error_t));
__host__ __device__ const char *__API(GetErrorName)(__API(Error_t));
__host__ __device__ __API(Error_t) __API(GetLastError)();
__host__ __device__ __API(Error_t) __API(PeekAtLastError)();

// The calls that move values have their true parameters, for the analysis to follow.
__API(Error_t) __API(Malloc)(void **, size_t);
template <class T> __API(Error_t) __API(Malloc)(T **, size_t) {}
template <class T> __API(Error_t) __API(MallocAsync)(T **, size_t, __API(Stream_t)) {}
template <class T> __API(Error_t) __API(MallocManaged)(T **, size_t, unsigned = 1) {}
template <class T> __API(Error_t) __API(MallocPitch)(T **, size_t *, size_t, size_t) {}
__API(Error_t) __API(Free)(void *);
__API(Error_t) __API(Memcpy)(void *, const void *, size_t, __API(MemcpyKind));
__API(Error_t)
__API(MemcpyAsync)(void *, const void *, size_t, __API(MemcpyKind), __API(Stream_t) = 0);
__API(Error_t) __API(Memset)(void *, int, size_t);
__API(Error_t) __API(MemsetAsync)(void *, int, size_t, __API(Stream_t) = 0);
template <class T> __API(Error_t) __API(MemcpyToSymbol)(const T &, const void *, size_t, ...) {}
template <class T>
__API(Error_t)
__API(MemcpyToSymbolAsync)(const T &, const void *, size_t, ...) {}
template <class T> __API(Error_t) __API(MemcpyFromSymbol)(void *, const T &, size_t, ...) {}
template <class T> __API(Error_t) __API(MemcpyFromSymbolAsync)(void *, const T &, size_t, ...) {}
__API(Error_t) __API(EventElapsedTime)(float *, __API(Event_t), __API(Event_t));

#define __INFIMUM_CALL(name) __API(Error_t) __API(name)(...);
__INFIMUM_CALL(DeviceGetAttribute)
__INFIMUM_CALL(DeviceReset)
__INFIMUM_CALL(DeviceSynchronize)
__INFIMUM_CALL(DriverGetVersion)
__INFIMUM_CALL(EventCreate)
__INFIMUM_CALL(EventCreateWithFlags)
__INFIMUM_CALL(EventDestroy)
__INFIMUM_CALL(EventQuery)
__INFIMUM_CALL(EventRecord)
__INFIMUM_CALL(EventSynchronize)
__INFIMUM_CALL(FreeAsync)
__INFIMUM_CALL(FreeHost)
__INFIMUM_CALL(FuncSetAttribute)
__INFIMUM_CALL(FuncSetCacheConfig)
__INFIMUM_CALL(GetDevice)
__INFIMUM_CALL(GetDeviceCount)
__INFIMUM_CALL(GetDeviceProperties)
__INFIMUM_CALL(GetSymbolAddress)
__INFIMUM_CALL(HostAlloc)
__INFIMUM_CALL(HostFree)
__INFIMUM_CALL(HostGetDevicePointer)
__INFIMUM_CALL(HostMalloc)
__INFIMUM_CALL(HostRegister)
__INFIMUM_CALL(HostUnregister)
__INFIMUM_CALL(LaunchCooperativeKernel)
__INFIMUM_CALL(LaunchKernel)
__INFIMUM_CALL(MallocHost)
__INFIMUM_CALL(MemGetInfo)
__INFIMUM_CALL(MemPrefetchAsync)
__INFIMUM_CALL(Memcpy2D)
__INFIMUM_CALL(Memcpy2DAsync)
__INFIMUM_CALL(MemcpyPeerAsync)
__INFIMUM_CALL(OccupancyMaxActiveBlocksPerMultiprocessor)
__INFIMUM_CALL(OccupancyMaxPotentialBlockSize)
__INFIMUM_CALL(ProfilerStart)
__INFIMUM_CALL(ProfilerStop)
__INFIMUM_CALL(RuntimeGetVersion)
__INFIMUM_CALL(SetDevice)
__INFIMUM_CALL(StreamCreate)
__INFIMUM_CALL(StreamCreateWithFlags)
__INFIMUM_CALL(StreamCreateWithPriority)
__INFIMUM_CALL(StreamDestroy)
__INFIMUM_CALL(StreamQuery)
__INFIMUM_CALL(StreamSynchronize)
__INFIMUM_CALL(StreamWaitEvent)
#undef __INFIMUM_CALL
