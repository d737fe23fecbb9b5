// A statement whose form a pragma dictates is left alone, with OpenMP on or off.
// RUN: %exits 1 %list check %s -- > %t.report
// RUN: %{findings}
// RUN: %exits 1 %list check %s -- -fopenmp > %t.report
// RUN: %{findings}
// RUN: %{rewrite}

#ifdef _OPENACC
#define ATOMIC _Pragma("acc atomic")
#else
#define ATOMIC
#endif

float atomic_compare(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) {
#if _OPENMP >= 202011
#pragma omp atomic compare
#endif
    m = x[i] > m ? x[i] : m;
    // CHECK: :[[@LINE-1]]:{{.*}} warning:
    // CHECK: no automatic fix: an atomic pragma dictates
  }
  return m;
}

float through_a_macro(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) {
    ATOMIC
    if (x[i] > m) { m = x[i]; }
    // CHECK: :[[@LINE-1]]:{{.*}} warning:
    // CHECK: no automatic fix: an atomic pragma dictates
  }
  return m;
}

float after_an_atomic(const float *x, int n, int *count) {
  float m = x[0];
  for (int i = 1; i < n; ++i) {
#pragma omp atomic
    ++*count;
#pragma omp critical
    m = x[i] > m ? x[i] : m;
    // CHECK: :[[@LINE-1]]:{{.*}} warning:
    // FIXED: m = infimum::maximum(x[i], m);
  }
  return m;
}

float reduction_clause(const float *x, int n) {
  float m = x[0];
#pragma omp parallel for \
    reduction(max : m)
  for (int i = 1; i < n; ++i) if (x[i] > m) m = x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // CHECK: no automatic fix: the pragma's reduction clause combines the threads' values of 'm'
  return m;
}

float larger(float a, float b) { return a > b ? a : b; }
// CHECK: :[[@LINE-1]]:{{.*}} warning:
// CHECK: no automatic fix: the pragma's reduction clause combines the threads' values of 'm'
float clause_around_a_helper(const float *x, int n) {
  float m = x[0];
#pragma acc parallel loop reduction(max : m)
  for (int i = 1; i < n; ++i) m = larger(m, x[i]);
  return m;
}

float clause_for_a_sum(const float *x, int rows, int n) {
  float sum = 0;
#pragma omp parallel for reduction(+ : sum)
  for (int r = 0; r < rows; ++r) {
    float m = x[r * n];
    for (int i = 1; i < n; ++i) m = x[r * n + i] > m ? x[r * n + i] : m;
    // CHECK: :[[@LINE-1]]:{{.*}} warning:
    // FIXED: for (int i = 1; i < n; ++i) m = infimum::maximum(x[r * n + i], m);
    sum += m;
  }
  return sum;
}
