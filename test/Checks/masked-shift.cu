// RUN: %exits 1 %list check --cuda-path=none %s -- > %t.report
// RUN: FileCheck %s --input-file=%t.report --implicit-check-not=warning:

#include <cfloat>
#include <cmath>

__device__ float by_data(const float *logit, const char *allowed, int count) {
  float before = -INFINITY, total = 0;
  for (int k = 0; k < count; ++k) {
    float score = allowed[k] ? logit[k] : -INFINITY;
    float now = fmaxf(before, score);
    total = total * expf(before - now) + expf(score - now);
    // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: a tile of masked scores makes this -inf - -inf, and the sum stays NaN [masked-shift] (warning)
    before = now;
  }
  return total;
}

__device__ float by_position(const float *logit, const char *allowed, int count) {
  float before = -INFINITY, total = 0;
  for (int k = 0; k < count; ++k) {
    float score = k <= threadIdx.x ? logit[k] : -INFINITY;
    float now = fmaxf(before, score);
    total = total * expf(before - now) + expf(score - now);
    // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: a tile of masked scores makes this -inf - -inf, and the sum stays NaN [masked-shift] (note)
    before = now;
  }
  return total;
}

__device__ float from_a_finite_seed(const float *logit, const char *allowed, int count) {
  float before = -1e30f, total = 0;
  for (int k = 0; k < count; ++k) {
    float score = allowed[k] ? logit[k] : -INFINITY;
    float now = fmaxf(before, score);
    total = total * expf(before - now) + expf(score - now);
    before = now;
  }
  return total;
}

__device__ float guarded(const float *logit, const char *allowed, int count) {
  float before = -INFINITY, total = 0;
  for (int k = 0; k < count; ++k) {
    float score = allowed[k] ? logit[k] : -INFINITY;
    float now = fmaxf(before, score);
    total = total * expf(before - (now == -INFINITY ? 0 : now)) + expf(score - (now == -INFINITY ? 0 : now));
    before = now;
  }
  return total;
}

__device__ float in_two_passes(const float *logit, const char *allowed, int count) {
  float score[64], top = -INFINITY, total = 0;
  for (int k = 0; k < count; ++k) score[k] = allowed[k] ? logit[k] : -INFINITY;
  for (int k = 0; k < count; ++k) top = fmaxf(top, score[k]);
  for (int k = 0; k < count; ++k) total += expf(score[k] - top);
  return total;
}

__device__ float tile_by_tile(const float *logit, int tiles) {
  float before = -INFINITY, total = 0;
  for (int t = 0; t < tiles; ++t, logit += 8) {
    float own = -INFINITY, sum = 0;
    for (int k = 0; k < 8; ++k) own = fmaxf(own, logit[k]);
    for (int k = 0; k < 8; ++k) sum += expf(logit[k] - own);
    // CHECK: :[[@LINE-1]]:{{.*}} [masked-shift] (warning)
    float now = fmaxf(before, own);
    total = total * expf(before - now) + sum * expf(own - now);
    before = now;
  }
  return total;
}

__device__ float under_its_mask(const float *logit, const char *allowed, int count) {
  float before = -INFINITY, total = 0;
  for (int k = 0; k < count; ++k) {
    float score = allowed[k] ? logit[k] : -INFINITY, now = fmaxf(before, score);
    if (allowed[k]) total = total * expf(before - now) + expf(score - now);
    before = now;
  }
  return total;
}

__global__ void one_shared_variable(const float *logit, int tiles, float *out) {
  __shared__ float top;
  float before = -INFINITY, total = 0;
  for (int t = 0; t < tiles; ++t, logit += 32) {
    float own = logit[threadIdx.x];
    for (int d = 16; d; d /= 2) own = fmaxf(own, __shfl_xor_sync(~0u, own, d));
    top = own;
    float tile = top, weight = expf(logit[threadIdx.x] - tile);
    // CHECK: :[[@LINE-1]]:{{.*}} [masked-shift] (warning)
    top = fmaxf(before, tile);
    total = total * expf(before - top) + weight * expf(tile - top);
    before = top;
  }
  *out = total;
}
