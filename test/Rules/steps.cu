// The rules about how a step is written.
// RUN: %{model} %s -- | %{verdicts}

#include <algorithm>
#include <cmath>
#include <cub/cub.cuh>

int index_ties(const float *x, int n) {
  float m = -INFINITY;
  int at = -1;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on arg-index: unsafe by rule index-ties:
  for (int i = 0; i < n; ++i) if (x[i] > m) { m = x[i]; at = i; }
  return at;
}

int complex_index(const float *x, int rows, int n, int *column) {
  float m = -INFINITY;
  int row = -1, at = -1;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on arg-index: manual by rule complex-index:
  // CHECK: :[[@LINE-2]]:{{.*}} verdict on arg-index: manual by rule complex-index:
  for (int r = 0; r < rows; ++r)
    for (int i = 0; i < n; ++i) if (x[r * n + i] > m) { m = x[r * n + i]; row = r; at = i; }
  *column = at;
  return row;
}

float payload(const float *x, const float *y, int n) {
  float m = x[0], partner = y[0];
  for (int i = 1; i < n; ++i) if (x[i] > m) { m = x[i]; partner = y[i]; }
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: unsafe by rule payload:
  return partner;
}

float tie_break(const float *x, const float *y, int n) {
  float m = x[0], partner = y[0];
  for (int i = 1; i < n; ++i) if (x[i] > m || (x[i] == m && y[i] < partner)) { m = x[i]; partner = y[i]; }
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: manual by rule tie-break:
  return partner;
}

int separate_index_test(const float *x, int n) {
  float m = x[0];
  int at = 0;
  for (int i = 1; i < n; ++i) {
    at = m < x[i] ? i : at;
    m = x[i] > m ? x[i] : m;
    // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: manual by rule separate-index-test:
  }
  return at;
}

struct Real {
  float value;
  Real(float v) : value(v) {}
  operator float() const { return value; }
};
Real number_class(const Real *x, int n) {
  Real m = x[0];
  for (int i = 1; i < n; ++i) m = std::max(m, x[i]);
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: unsafe by rule number-class:
  return m;
}

struct Name { const char *text; int length; bool operator>(const Name &) const; };
template <class T> T class_instance(const T *x, int n) {
  T m = x[0];
  for (int i = 1; i < n; ++i) m = m > x[i] ? m : x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: unsafe by rule class-instance:
  return m;
}
template float class_instance(const float *, int);
template Name class_instance(const Name *, int);

template <class T> T integer_instance(const T *x, int n) {
  T m = x[0];
  for (int i = 1; i < n; ++i) m = m > x[i] ? m : x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: safe
  return m;
}
template float integer_instance(const float *, int);
template int integer_instance(const int *, int);

__global__ void unconditional_store(const float *x, int n, float *out) {
  *out = x[0];
  for (int i = 1; i < n; ++i) if (x[i] > *out) *out = x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: unsafe by rule unconditional-store:
}

__global__ void store_to_a_register(const float *x, int n, float *out) {
  float m = x[0];
  for (int i = 1; i < n; ++i) if (x[i] > m) m = x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: safe
  *out = m;
}

#define ABOVE > m
int spread_over_macros(const float *x, int n) {
  float m = x[0];
  int at = 0;
  for (int i = 1; i < n; ++i) if (x[i] ABOVE) { m = x[i]; at = i; }
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: manual by rule spread-over-macros:
  return at;
}

float list_of_values(const float *x, const float *y, int n) {
  float m = x[0];
  for (int i = 0; i < n; ++i) m = std::max({m, x[i], y[i]});
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: manual by rule list-of-values:
  return m;
}

float no_drop_in(const float *x, int n) {
  return *std::minmax_element(x, x + n).second;
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: manual by rule no-drop-in:
}

const float &bound_to_reference(const float &a, const float &b) { return std::max(a, b); }
// CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: manual by rule bound-to-reference:

float copied_from_the_reference(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = std::max(m, x[i]);
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: safe
  return m;
}

template <class Op> __device__ float reduce(float v) {
  __shared__ cub::BlockReduce<float, 64>::TempStorage scratch;
  return cub::BlockReduce<float, 64>(scratch).Reduce(v, Op());
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: manual by rule functor-elsewhere:
}
__global__ void functor_elsewhere(const float *x, float *out) { *out = reduce<cub::Max>(x[threadIdx.x]); }

__global__ void functor_in_place(const float *x, float *out) {
  __shared__ cub::BlockReduce<float, 64>::TempStorage scratch;
  *out = cub::BlockReduce<float, 64>(scratch).Reduce(x[threadIdx.x], cub::Max());
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: safe
}

struct Above { bool operator()(float a, float b) const { return a > b; } };
template <class Order> float best(const float *x, int n, Order beats) {
  float m = x[0];
  for (int i = 1; i < n; ++i) if (beats(x[i], m)) m = x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: manual by rule comparison-elsewhere:
  return m;
}
float comparison_elsewhere(const float *x, int n) { return best(x, n, Above()); }

#define MAX(a, b) ((a) > (b) ? (a) : (b))
float macro_operand(const float *x, int n, int *reads) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = MAX(m, (++*reads, x[i]));
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: manual by rule macro-operand:
  return m;
}

float operand_has_no_effect(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = MAX(m, x[i]);
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: safe
  return m;
}

float overlapping_fixes(const float *x, const float *y, int n) {
  float m = x[0];
  for (int i = 0; i < n; ++i) if (std::min(x[i], y[i]) > m) m = std::min(x[i], y[i]);
  // CHECK: :[[@LINE-1]]:{{.*}} verdict on nan-order: manual by rule overlapping-fixes:
  return m;
}
