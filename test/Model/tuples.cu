// RUN: %exits 1 %list check %s -- -std=c++17 > %t.report
// RUN: %{findings}

#include <cfloat>
#include <cmath>
#include <tuple>

std::tuple<float, float> only_returned(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning: max reduction starts from -FLT_MAX [finite-seed]
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return std::make_tuple(m, x[0]);
}

static std::tuple<float, float> for_get(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning: max reduction starts from -FLT_MAX [finite-seed]
  // CHECK: note: unsafe fix: an infinite result may give NaN
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return std::make_tuple(x[0], m);
}
float by_get(const float *x, int n, float weight) { return weight * std::get<1>(for_get(x, n)); }

static std::tuple<float, float> for_binding(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning: max reduction starts from -FLT_MAX [finite-seed]
  // CHECK: note: unsafe fix: an infinite result may give NaN
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return std::make_tuple(x[0], m);
}
float by_binding(const float *x, int n, float weight) {
  auto [first, top] = for_binding(x, n);
  return weight * top;
}

static std::tuple<float, float> for_tie(const float *x, int n) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning: max reduction starts from -FLT_MAX [finite-seed]
  // CHECK: note: unsafe fix:
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  return std::make_tuple(x[0], m);
}
float by_tie(const float *x, int n, float weight) {
  float first, top;
  std::tie(first, top) = for_tie(x, n);
  return weight * top;
}
