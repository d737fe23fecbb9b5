#include <float.h>
#include <math.h>

__global__ void zeros(const float *x, int n, float *out) {
  float m = -INFINITY;
  for (int i = 0; i < n; ++i)
    m = x[i] > m ? x[i] : m; // a note
  *out = m;
}

__global__ void masked(const float *x, int n, float *out) {
  float m = -FLT_MAX; // a warning
  for (int i = 0; i < n; ++i)
    m = x[i] > m ? x[i] : m; // a note
  *out = m;
}

__global__ void negative(const float *x, int n, float *out) {
  float m = FLT_MIN; // an error
  for (int i = 0; i < n; ++i)
    m = m > x[i] ? m : x[i]; // a warning
  *out = m;
}
