// Library functions that the table of known calls has, and that the stand-in headers do not declare.
#pragma once

#ifdef __HIP__
namespace rocprim {
template <class T, unsigned Threads> struct block_scan {
  template <class Op> __device__ void exclusive_scan(T input, T &output, T start, Op) {}
};
} // namespace rocprim
#else
struct cudaLaunchConfig_t {};
int cudaLaunchKernelExC(const cudaLaunchConfig_t *, const void *kernel, void **arguments);
template <class... Parameters, class... Arguments>
int cudaLaunchKernelEx(const cudaLaunchConfig_t *, void (*kernel)(Parameters...), Arguments &&...) {}
#endif
