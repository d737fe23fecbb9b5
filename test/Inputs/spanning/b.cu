#include "step.cuh"
#include <float.h>

__global__ void b(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  for (int i = 0; i < n; ++i)
    m = larger(m, x[i]);
  *out = m;
}
