// The part of runtime_api.h that allocates and copies. The analysis follows values through these
// calls, so they have their true parameters.
#pragma once

__INFIMUM_CALL(Malloc)(void **memory, size_t bytes) {
  *memory = bytes ? __infimum_allocate(bytes) : nullptr;
  return __INFIMUM_OK;
}
#define __INFIMUM_ALLOCATE(name, ...)                                                              \
  template <class T> __INFIMUM_CALL(name)(T * *memory, __VA_ARGS__) {                              \
    return __API(Malloc)((void **)memory, bytes);                                                  \
  }
__INFIMUM_ALLOCATE(Malloc, size_t bytes)
__INFIMUM_ALLOCATE(MallocAsync, size_t bytes, __API(Stream_t))
__INFIMUM_ALLOCATE(MallocManaged, size_t bytes, unsigned = 1)
__INFIMUM_ALLOCATE(MallocHost, size_t bytes, ...)
__INFIMUM_ALLOCATE(HostAlloc, size_t bytes, ...)
__INFIMUM_ALLOCATE(HostMalloc, size_t bytes, ...)
#undef __INFIMUM_ALLOCATE

template <class T>
__INFIMUM_CALL(MallocPitch)(T **memory, size_t *pitch, size_t width, size_t height) {
  *pitch = (width + 511) / 512 * 512;
  return __API(Malloc)(memory, *pitch * height);
}

__INFIMUM_CALL(Free)(void *memory) {
  if (memory)
    __infimum_release(memory);
  return __INFIMUM_OK;
}
__INFIMUM_CALL(FreeAsync)(void *memory, __API(Stream_t)) { return __API(Free)(memory); }
__INFIMUM_CALL(FreeHost)(void *memory) { return __API(Free)(memory); }
__INFIMUM_CALL(HostFree)(void *memory) { return __API(Free)(memory); }

__INFIMUM_CALL(Memcpy)(void *to, const void *from, size_t bytes, __API(MemcpyKind)) {
  if (bytes)
    __builtin_memmove(to, from, bytes);
  return __INFIMUM_OK;
}
__INFIMUM_CALL(MemcpyAsync)(void *to, const void *from, size_t bytes,
                            __API(MemcpyKind) kind = __API(MemcpyDefault), __API(Stream_t) = 0) {
  return __API(Memcpy)(to, from, bytes, kind);
}
__INFIMUM_CALL(MemcpyPeerAsync)(void *to, int, const void *from, int, size_t bytes,
                                __API(Stream_t) = 0) {
  return __API(MemcpyAsync)(to, from, bytes);
}
__INFIMUM_CALL(MemcpyPeer)(void *to, int, const void *from, int, size_t bytes) {
  return __API(MemcpyAsync)(to, from, bytes);
}
#define __INFIMUM_COPY_ROWS(name)                                                                  \
  __INFIMUM_CALL(name)(void *to, size_t to_pitch, const void *from, size_t from_pitch,             \
                       size_t width, size_t height, ...) {                                         \
    if (to_pitch < width || from_pitch < width)                                                    \
      return __API(ErrorInvalidValue);                                                             \
    for (size_t row = 0; row < height; ++row)                                                      \
      __builtin_memmove((char *)to + row * to_pitch, (const char *)from + row * from_pitch,        \
                        width);                                                                    \
    return __INFIMUM_OK;                                                                           \
  }
__INFIMUM_COPY_ROWS(Memcpy2D)
__INFIMUM_COPY_ROWS(Memcpy2DAsync)
#undef __INFIMUM_COPY_ROWS

__INFIMUM_CALL(Memset)(void *to, int byte, size_t bytes) {
  if (bytes)
    __builtin_memset(to, byte, bytes);
  return __INFIMUM_OK;
}
__INFIMUM_CALL(MemsetAsync)(void *to, int byte, size_t bytes, __API(Stream_t) = 0) {
  return __API(Memset)(to, byte, bytes);
}
__INFIMUM_CALL(Memset2D)(void *to, size_t pitch, int byte, size_t width, size_t height) {
  if (pitch < width)
    return __API(ErrorInvalidValue);
  for (size_t row = 0; row < height; ++row)
    __builtin_memset((char *)to + row * pitch, byte, width);
  return __INFIMUM_OK;
}

#define __INFIMUM_SYMBOL_COPIES(to_name, from_name)                                                \
  template <class T>                                                                               \
  __INFIMUM_CALL(to_name)(const T &symbol, const void *from, size_t bytes, size_t offset = 0,      \
                          ...) {                                                                   \
    return __API(MemcpyAsync)((char *)&symbol + offset, from, bytes);                              \
  }                                                                                                \
  template <class T>                                                                               \
  __INFIMUM_CALL(from_name)(void *to, const T &symbol, size_t bytes, size_t offset = 0, ...) {     \
    return __API(MemcpyAsync)(to, (const char *)&symbol + offset, bytes);                          \
  }
__INFIMUM_SYMBOL_COPIES(MemcpyToSymbol, MemcpyFromSymbol)
__INFIMUM_SYMBOL_COPIES(MemcpyToSymbolAsync, MemcpyFromSymbolAsync)
#undef __INFIMUM_SYMBOL_COPIES

template <class T> __INFIMUM_CALL(GetSymbolAddress)(void **address, const T &symbol) {
  *address = (void *)&symbol;
  return __INFIMUM_OK;
}
template <class T> __INFIMUM_CALL(HostGetDevicePointer)(T **on_device, void *on_host, unsigned) {
  *on_device = static_cast<T *>(on_host);
  return __INFIMUM_OK;
}

__INFIMUM_NO_OP(HostRegister)
__INFIMUM_NO_OP(HostUnregister)
__INFIMUM_NO_OP(MemPrefetchAsync)
