// RUN: %{source}/test/Inputs/rewrite.sh %infimum %s %t

#include <cfloat>

float comment_in_seed(const float *x, int n) {
  float m = - /* not FLT_MIN */ FLT_MAX;
  // FIXED: float m = infimum::max_identity<float>() /* not FLT_MIN */;
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return m;
}

#ifdef OLD_PLATFORM
#define minimum(a, b) ((a) < (b) ? (a) : (b))
#endif
float name_is_a_macro_elsewhere(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = m < x[i] ? m : x[i];
  // FIXED: for (int i = 1; i < n; ++i) m = infimum::LessNanFirst{}(m, x[i]) ? m : x[i];
  return m;
}

#include <utility>
using Entry = std::pair<float, int>;
__device__ Entry better(Entry a, Entry b) {
  return a.first > b.first ? a : b;
  // FIXED: return infimum::is_new_max(a.first, a.second, b.first, b.second) ? a : b;
}
__global__ void search_with_pairs(const float *x, int n, int *at) {
  Entry best(x[0], 0);
  for (int i = 1; i < n; ++i) best = better(Entry(x[i], i), best);
  *at = best.second;
}

__global__ void lower(const float *x, int n, float *low) {
  float m = *low;
  for (int i = 0; i < n; ++i) m = fminf(m, x[i]);
  *low = m;
}
void seed_by_address(const float *x, int n, float *low) {
  const float start = FLT_MAX;
  // FIXED: const float start = infimum::min_identity<float>();
  cudaMemcpy(low, &start, sizeof start, cudaMemcpyHostToDevice);
  lower<<<1, 1>>>(x, n, low);
}
