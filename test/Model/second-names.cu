// Memory that gets a second name is read under both.
// REQUIRES: nvcc
// RUN: %infimum dump-model %s -- | grep ':[0-9]*: verdict' | env LC_ALL=C sort -u | sort -s -t: -k2,2n \
// RUN:   | FileCheck %s --implicit-check-not=': verdict'

#include <cfloat>
#include <cstdint>

static __global__ void to_mapped(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule truncated:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  *out = m;
}
int mapped(const float *x, int n) {
  float *host, *device;
  cudaHostAlloc(&host, sizeof *host, cudaHostAllocMapped);
  cudaHostGetDevicePointer(&device, host, 0);
  to_mapped<<<1, 1>>>(x, n, device);
  return (int)*host;
}

static __global__ void to_texture(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule unfollowed:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  *out = m;
}
cudaTextureObject_t textured(const float *x, int n, const cudaTextureDesc *how) {
  float *texels;
  cudaMalloc(&texels, sizeof *texels);
  cudaResourceDesc source = {};
  source.res.linear.devPtr = texels;
  cudaTextureObject_t texture;
  cudaCreateTextureObject(&texture, &source, how, nullptr);
  to_texture<<<1, 1>>>(x, n, texels);
  return texture;
}

void from_integer(const float *x, int n, uintptr_t handle) {
  float *out = (float *)(handle + 16);
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule unfollowed:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  *out = m;
}

void to_integer(const float *x, int n, float *out, uintptr_t *handle) {
  *handle = (uintptr_t)out;
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: unsafe by rule unfollowed:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  *out = m;
}

bool only_tests_alignment(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on finite-seed: safe
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  *out = m;
  return (uintptr_t)out % 16 == 0;
}
