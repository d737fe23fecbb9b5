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
