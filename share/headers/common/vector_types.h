// float4 and its kin.
#pragma once

#define __INFIMUM_VECTORS(name, T)                                                                 \
  struct name##1 { T x; };                                                                         \
  struct alignas(2 * sizeof(T)) name##2 { T x, y; };                                               \
  struct name##3 { T x, y, z; };                                                                   \
  struct alignas(sizeof(T) < 4 ? 4 * sizeof(T) : 16) name##4 { T x, y, z, w; };                    \
  inline __host__ __device__ name##1 make_##name##1(T x) { return {x}; }                           \
  inline __host__ __device__ name##2 make_##name##2(T x, T y) { return {x, y}; }                   \
  inline __host__ __device__ name##3 make_##name##3(T x, T y, T z) { return {x, y, z}; }           \
  inline __host__ __device__ name##4 make_##name##4(T x, T y, T z, T w) { return {x, y, z, w}; }
__INFIMUM_VECTORS(char, signed char)
__INFIMUM_VECTORS(uchar, unsigned char)
__INFIMUM_VECTORS(short, short)
__INFIMUM_VECTORS(ushort, unsigned short)
__INFIMUM_VECTORS(int, int)
__INFIMUM_VECTORS(uint, unsigned)
__INFIMUM_VECTORS(long, long)
__INFIMUM_VECTORS(ulong, unsigned long)
__INFIMUM_VECTORS(longlong, long long)
__INFIMUM_VECTORS(ulonglong, unsigned long long)
__INFIMUM_VECTORS(float, float)
__INFIMUM_VECTORS(double, double)
#undef __INFIMUM_VECTORS

struct dim3 {
  unsigned x, y, z;
  __host__ __device__ constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1)
      : x(x), y(y), z(z) {}
  __host__ __device__ constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  __host__ __device__ constexpr operator uint3() const { return uint3{x, y, z}; }
};
