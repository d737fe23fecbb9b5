// The part of runtime_api.h that describes the GPU: an H200, or one die of an MI250X.
#pragma once

struct __API(DeviceProp) {
  char name[256];
  size_t totalGlobalMem, totalConstMem, sharedMemPerBlock, sharedMemPerBlockOptin,
      sharedMemPerMultiprocessor;
  int major, minor, warpSize, multiProcessorCount, maxThreadsPerBlock, maxThreadsPerMultiProcessor,
      maxThreadsDim[3], maxGridSize[3], regsPerBlock, l2CacheSize, clockRate, memoryClockRate,
      memoryBusWidth, integrated, managedMemory, cooperativeLaunch, canMapHostMemory;
#ifdef __API_IS_HIP
  char gcnArchName[256];
#endif
  int regsPerMultiprocessor, maxBlocksPerMultiProcessor, unifiedAddressing, concurrentKernels,
      concurrentManagedAccess, asyncEngineCount, deviceOverlap, ECCEnabled, computeMode,
      kernelExecTimeoutEnabled, pciBusID, pciDeviceID, pciDomainID;
  size_t textureAlignment;
};

__INFIMUM_CALL(GetDeviceProperties)(__API(DeviceProp) * gpu, int) {
  // clang-format off
#ifdef __API_IS_HIP
  *gpu = {"AMD Instinct MI250X",
          size_t(64) << 30, 0x7fffffff, 65536, 65536, 65536,
          9, 0, __infimum_warp_size, 110, 1024, 2048,
          {1024, 1024, 1024}, {0x7fffffff, 65536, 65536}, 65536, 8 << 20, 1700000, 1600000,
          4096, 0, 1, 1, 1, "gfx90a"};
#else
  *gpu = {"NVIDIA H200",
          size_t(140) << 30, 65536, 49152, 232448, 233472,
          9, 0, __infimum_warp_size, 132, 1024, 2048,
          {1024, 1024, 64}, {0x7fffffff, 65535, 65535}, 65536, 60 << 20, 1980000, 3201000,
          6144, 0, 1, 1, 1};
#endif
  // clang-format on
  gpu->regsPerMultiprocessor = gpu->regsPerBlock;
  gpu->maxBlocksPerMultiProcessor = 32;
  gpu->unifiedAddressing = gpu->concurrentKernels = gpu->concurrentManagedAccess = 1;
  gpu->textureAlignment = 512;
  return __INFIMUM_OK;
}

__INFIMUM_CALL(MemGetInfo)(size_t *unused, size_t *total) {
  __API(DeviceProp) gpu;
  __API(GetDeviceProperties)(&gpu, 0);
  *unused = *total = gpu.totalGlobalMem;
  return __INFIMUM_OK;
}

#define __INFIMUM_ANSWER(name, answer)                                                             \
  __INFIMUM_CALL(name)(int *result) {                                                              \
    *result = answer;                                                                              \
    return __INFIMUM_OK;                                                                           \
  }
__INFIMUM_ANSWER(GetDevice, 0)
__INFIMUM_ANSWER(GetDeviceCount, 1)
#ifdef __API_IS_HIP
__INFIMUM_ANSWER(DriverGetVersion, HIP_VERSION)
__INFIMUM_ANSWER(RuntimeGetVersion, HIP_VERSION)
#else
__INFIMUM_ANSWER(DriverGetVersion, CUDA_VERSION)
__INFIMUM_ANSWER(RuntimeGetVersion, CUDART_VERSION)
#endif
#undef __INFIMUM_ANSWER

struct __API(FuncAttributes) {
  size_t sharedSizeBytes, constSizeBytes, localSizeBytes;
  int maxThreadsPerBlock, numRegs, ptxVersion, binaryVersion, maxDynamicSharedSizeBytes;
};

// These answer as for a kernel that needs few registers and no shared memory.
template <class Kernel>
__INFIMUM_CALL(FuncGetAttributes)(__API(FuncAttributes) * attributes, Kernel) {
  *attributes = {0, 0, 0, 1024, 32, 80, 80, 49152};
  return __INFIMUM_OK;
}
template <class Kernel>
__INFIMUM_CALL(OccupancyMaxActiveBlocksPerMultiprocessor)(int *blocks, Kernel, int threads,
                                                          size_t) {
  *blocks = threads < 64 ? 32 : 2048 / threads;
  return __INFIMUM_OK;
}
template <class Kernel>
__INFIMUM_CALL(OccupancyMaxPotentialBlockSize)(int *blocks, int *threads, Kernel, size_t = 0,
                                               int limit = 0) {
  __API(DeviceProp) gpu;
  __API(GetDeviceProperties)(&gpu, 0);
  *threads = limit > 0 && limit < gpu.maxThreadsPerBlock ? limit : gpu.maxThreadsPerBlock;
  *blocks = gpu.multiProcessorCount * (gpu.maxThreadsPerMultiProcessor / *threads);
  return __INFIMUM_OK;
}
