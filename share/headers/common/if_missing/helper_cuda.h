// Stands in for the error checks of the CUDA samples, which many programs expect to be installed.
#pragma once

#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define checkCudaErrors(call) ((call) ? exit(EXIT_FAILURE) : (void)0)
#define getLastCudaError(message) checkCudaErrors(cudaGetLastError())

inline int findCudaDevice(int, const char **) { return 0; }
inline int gpuGetMaxGflopsDeviceId() { return 0; }
