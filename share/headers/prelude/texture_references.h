// Texture references, which CUDA 12 removed. A kernel that reads its data through one is still a
// kernel to analyse.
#pragma once
#pragma clang system_header

#if CUDART_VERSION >= 12000
template <class T, int Dimensions = 1, cudaTextureReadMode Mode = cudaReadModeElementType>
struct __attribute__((device_builtin_texture_type)) texture {
  int normalized;
  cudaTextureFilterMode filterMode;
  cudaTextureAddressMode addressMode[3];
  cudaChannelFormatDesc channelDesc;
};

#define __INFIMUM_FETCH(name)                                                                      \
  template <class T, int Dimensions, class... Position>                                            \
  __device__ T name(texture<T, Dimensions, cudaReadModeElementType>, Position...);                 \
  template <class T, int Dimensions, class... Position>                                            \
  __device__ float name(texture<T, Dimensions, cudaReadModeNormalizedFloat>, Position...);
__INFIMUM_FETCH(tex1Dfetch)
__INFIMUM_FETCH(tex1D)
__INFIMUM_FETCH(tex2D)
__INFIMUM_FETCH(tex3D)
#undef __INFIMUM_FETCH

template <class... Arguments> cudaError_t cudaBindTexture(const Arguments &...);
template <class... Arguments> cudaError_t cudaBindTexture2D(const Arguments &...);
template <class... Arguments> cudaError_t cudaBindTextureToArray(const Arguments &...);
template <class Texture> cudaError_t cudaUnbindTexture(const Texture &);
#endif
