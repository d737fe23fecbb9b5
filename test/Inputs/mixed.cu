#include <float.h>

__global__ void safe(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  for (int i = 0; i < n; ++i)
    m = m > x[i] ? m : x[i];
  *out = m;
}

__global__ void picked(const float *x, int n, float *out) {
  float m = -1e30f;
  for (int i = 0; i < n; ++i)
    m = fmaxf(m, x[i]);
  *out = m;
}

__global__ void softmax(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  for (int i = 0; i < n; ++i)
    m = fmaxf(m, x[i]);
  for (int i = 0; i < n; ++i)
    out[i] = expf(x[i] - m);
}
