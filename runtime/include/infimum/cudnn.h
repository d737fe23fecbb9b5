// A drop-in for cudnnReduceTensor, whose MIN and MAX start from a finite value.
//
// A file that nvcc or Clang compiles as CUDA needs only this header. For callers that a host
// compiler builds, one CUDA file of the program defines INFIMUM_CUDNN_IMPLEMENTATION and then
// includes it.

#ifndef INFIMUM_CUDNN_H
#define INFIMUM_CUDNN_H

#include "minmax.h"

#include <cstddef>
#include <cudnn.h>

#if defined(__CUDACC__)
#include "detail/cudnn_dispatch.h"
#elif defined(INFIMUM_CUDNN_IMPLEMENTATION)
#error "compile the file that defines INFIMUM_CUDNN_IMPLEMENTATION as CUDA"
#endif

namespace infimum {

// The inline definition must not share a symbol with the one that host code links to.
#if defined(__CUDACC__) && !defined(INFIMUM_CUDNN_IMPLEMENTATION)
#define INFIMUM_CUDNN_LINKAGE static inline
#else
#define INFIMUM_CUDNN_LINKAGE
#endif

/// cuDNN's call, with the IEEE 754 result for MIN and MAX of floating-point tensors. NaN wins or is
/// skipped as the descriptor says. Everything else goes to cuDNN.
INFIMUM_CUDNN_LINKAGE cudnnStatus_t
cudnnReduceTensor(cudnnHandle_t handle, cudnnReduceTensorDescriptor_t operation, void *indices,
                  std::size_t indices_bytes, void *workspace, std::size_t workspace_bytes,
                  const void *alpha, cudnnTensorDescriptor_t in_tensor, const void *in,
                  const void *beta, cudnnTensorDescriptor_t out_tensor, void *out)
#if defined(__CUDACC__)
{
  return detail::tensor::reduce({handle, operation, indices, indices_bytes, workspace,
                                 workspace_bytes, alpha, in_tensor, in, beta, out_tensor, out});
}
#else
    ;
#endif

#undef INFIMUM_CUDNN_LINKAGE

} // namespace infimum

#endif // INFIMUM_CUDNN_H
