#include <float.h>

__global__ void pool(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  for (int i = 0; i < n; ++i)
    m = fmaxf(m, x[i]);
  *out = m;
}
