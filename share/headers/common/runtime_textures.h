// The part of runtime_api.h that sets up textures and surfaces. No trial reads one.
#pragma once

enum __API(ChannelFormatKind) {
  __API(ChannelFormatKindSigned),
  __API(ChannelFormatKindUnsigned),
  __API(ChannelFormatKindFloat)
};
enum __API(TextureAddressMode) {
  __API(AddressModeWrap),
  __API(AddressModeClamp),
  __API(AddressModeMirror),
  __API(AddressModeBorder)
};
enum __API(TextureFilterMode) { __API(FilterModePoint), __API(FilterModeLinear) };
enum __API(TextureReadMode) { __API(ReadModeElementType), __API(ReadModeNormalizedFloat) };
enum __API(ResourceType) {
  __API(ResourceTypeArray),
  __API(ResourceTypeMipmappedArray),
  __API(ResourceTypeLinear),
  __API(ResourceTypePitch2D)
};
enum __API(SurfaceBoundaryMode) {
  __API(BoundaryModeZero),
  __API(BoundaryModeClamp),
  __API(BoundaryModeTrap)
};
enum { __API(TextureType1D) = 1, __API(TextureType2D), __API(TextureType3D) };
enum { __API(ArrayDefault), __API(ArrayLayered), __API(ArraySurfaceLoadStore) };

typedef struct __API(Array) * __API(Array_t);
struct __API(ChannelFormatDesc) {
  int x, y, z, w;
  __API(ChannelFormatKind) f;
};
struct __API(ResourceDesc) {
  __API(ResourceType) resType;
  union {
    struct {
      __API(Array_t) array;
    } array;
    struct {
      void *devPtr;
      __API(ChannelFormatDesc) desc;
      size_t sizeInBytes;
    } linear;
    struct {
      void *devPtr;
      __API(ChannelFormatDesc) desc;
      size_t width, height, pitchInBytes;
    } pitch2D;
  } res;
};
struct __API(TextureDesc) {
  __API(TextureAddressMode) addressMode[3];
  __API(TextureFilterMode) filterMode;
  __API(TextureReadMode) readMode;
  int sRGB;
  float borderColor[4];
  int normalizedCoords;
};
struct __API(Extent) {
  size_t width, height, depth;
};
struct __API(Pos) {
  size_t x, y, z;
};
struct __API(PitchedPtr) {
  void *ptr;
  size_t pitch, xsize, ysize;
};
struct __API(Memcpy3DParms) {
  __API(Array_t) srcArray;
  __API(Pos) srcPos;
  __API(PitchedPtr) srcPtr;
  __API(Array_t) dstArray;
  __API(Pos) dstPos;
  __API(PitchedPtr) dstPtr;
  __API(Extent) extent;
  __API(MemcpyKind) kind;
};

template <class T> __API(ChannelFormatDesc) __API(CreateChannelDesc)();
__API(ChannelFormatDesc) __API(CreateChannelDesc)(int, int, int, int, __API(ChannelFormatKind));

__INFIMUM_DECLARE(CreateSurfaceObject)
__INFIMUM_DECLARE(CreateTextureObject)
__INFIMUM_DECLARE(DestroySurfaceObject)
__INFIMUM_DECLARE(DestroyTextureObject)
__INFIMUM_DECLARE(FreeArray)
__INFIMUM_DECLARE(Malloc3D)
__INFIMUM_DECLARE(Malloc3DArray)
__INFIMUM_DECLARE(MallocArray)
__INFIMUM_DECLARE(Memcpy2DToArray)
__INFIMUM_DECLARE(Memcpy3D)
__INFIMUM_DECLARE(MemcpyToArray)
