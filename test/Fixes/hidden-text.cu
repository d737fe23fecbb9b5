// An edit keeps the text that this build's AST does not account for, and how often it runs.
// RUN: %exits 1 %list check %s -- > %t.report
// RUN: %{findings}
// RUN: %{rewrite}

#define NDEBUG
#include <cassert>
#include <cmath>

#define LOG(...)
#define COUNT(what) ((void)0)
#define YIELD() do { } while (0)
#define CHECKED(value, condition) (value)
#define LARGER(a, b) ((a) > (b) ? (a) : (b))
#ifdef BOUNDS
#define AT(i) (checkIndex(i), x[i])
#define CELL(i) (2 * (i))
#else
#define AT(i) x[i]
#define CELL(i) (i)
#endif

void plain(const float *x, int n, float &m) {
  m = x[0];
  for (int i = 1; i < n; ++i) m = x[CELL(i)] > m ? x[CELL(i)] : m;
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // FIXED: for (int i = 1; i < n; ++i) m = infimum::maximum(x[CELL(i)], m);
}

float empty_macro(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) if (x[i] > m) { m = x[i]; LOG("%d", i) }
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // FIXED: for (int i = 1; i < n; ++i) if (infimum::LessNanLast{}(m, x[i])) { m = x[i]; LOG("%d", i) }
  return m;
}

float void_macro_in_arm(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = x[i] > m ? (COUNT(wins), x[i]) : m;
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // FIXED: for (int i = 1; i < n; ++i) m = infimum::LessNanLast{}(m, x[i]) ? (COUNT(wins), x[i]) : m;
  return m;
}

float assertion_in_arm(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = x[i] > m ? (assert(i), x[i]) : m;
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // FIXED: for (int i = 1; i < n; ++i) m = infimum::LessNanLast{}(m, x[i]) ? (assert(i), x[i]) : m;
  return m;
}

float dropped_argument(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) if (x[i] > m) m = CHECKED(x[i], i < n);
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // FIXED: for (int i = 1; i < n; ++i) if (infimum::LessNanLast{}(m, x[i])) m = CHECKED(x[i], i < n);
  return m;
}

float checked_in_another_build(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) if (AT(i) > m) m = AT(i);
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // FIXED: for (int i = 1; i < n; ++i) if (infimum::LessNanLast{}(m, AT(i))) m = AT(i);
  return m;
}

float pragma_operator(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) if (x[i] > m) { _Pragma("nv_diag_suppress 177") m = x[i]; }
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // FIXED: for (int i = 1; i < n; ++i) if (infimum::LessNanLast{}(m, x[i])) { _Pragma("nv_diag_suppress 177") m = x[i]; }
  return m;
}

float attribute(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) if (x[i] > m) { [[vendor::rare]] m = x[i]; }
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // FIXED: for (int i = 1; i < n; ++i) if (infimum::LessNanLast{}(m, x[i])) { {{..}}vendor::rare]] m = x[i]; }
  return m;
}

float in_the_comparison(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) if (x[i] LOG(i) > m) m = x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // CHECK: no automatic fix: the fix would drop or move 'LOG'
  return m;
}

float evaluated_twice(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = LARGER(m, AT(i));
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // CHECK: no automatic fix: the fix would drop or move 'AT'
  return m;
}

bool beats(float a, float b) { LOG("compare"); return a > b; }
float in_a_helper(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) m = beats(m, x[i]) ? m : x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // CHECK: no automatic fix: the fix would drop or move 'beats'
  return m;
}

float else_in_another_build(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) {
    if (x[i] > m) m = x[i];
    // CHECK: :[[@LINE-1]]:{{.*}} warning:
    // FIXED: if (infimum::LessNanLast{}(m, x[i])) m = x[i];
#ifdef BOUNDS
    else checkIndex(i);
#endif
  }
  return m;
}

#ifdef SLACK
#define MARGIN + 1e-6f
#else
#define MARGIN
#endif
float longer_operand(const float *x, int n) {
  float m = x[0];
  for (int i = 1; i < n; ++i) if (x[i] > m MARGIN) m = x[i];
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // CHECK: no automatic fix: the fix would drop or move '+'
  return m;
}

__device__ void retried(float *slot, float v) {
  int old = __float_as_int(*slot);
  while (v > __int_as_float(old)) {
    // CHECK: :[[@LINE-1]]:{{.*}} warning:
    // CHECK: no automatic fix: the fix would drop or move 'YIELD'
    YIELD();
    int seen = atomicCAS((int *)slot, old, __float_as_int(v));
    if (seen == old) break;
    old = seen;
  }
}

__device__ void on_bits(float *slot, float v) {
  LOG("update");
  atomicMax((int *)slot, __float_as_int(v));
  // CHECK: :[[@LINE-1]]:{{.*}} warning:
  // CHECK: unsafe fix: it ends in an atomic
  // FIXED: infimum::atomic_maximum(slot, v);
}
