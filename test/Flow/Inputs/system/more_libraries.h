// Library functions that the table of known calls has, and that the stand-in headers do not declare.
#pragma once

#ifndef __HIP__
struct cudaLaunchConfig_t {};
int cudaLaunchKernelExC(const cudaLaunchConfig_t *, const void *kernel, void **arguments);
template <class... Parameters, class... Arguments>
int cudaLaunchKernelEx(const cudaLaunchConfig_t *, void (*kernel)(Parameters...), Arguments &&...) {}
#endif
