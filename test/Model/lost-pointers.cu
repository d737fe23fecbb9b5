// Where a pointer comes from code that did not compile, that code may read what is stored through it.
// RUN: %exits 1 %list check --no-trials --level=warning %s -- -std=c++17 > %t.report
// RUN: %{findings}

#include "absent.h"
#include <cfloat>
#include <cmath>

#define FOLD(m) for (int i = 0; i < n; ++i) m = fmaxf(m, x[i])

void initialised(const float *x, int n) {
  float *slot = absent::slot();
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  // CHECK: note: unsafe fix: code at {{.*}} could not be analysed
  FOLD(top);
  *slot = top;
}

void from_method(const float *x, int n, Arena &arena) {
  float *slot = arena.slot();
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  // CHECK: note: unsafe fix: code at {{.*}} could not be analysed
  FOLD(top);
  *slot = top;
}

static float *helper() { return absent::slot(); }

void from_helper(const float *x, int n) {
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  // CHECK: note: unsafe fix: code at {{.*}} could not be analysed
  FOLD(top);
  *helper() = top;
}

struct Writer {
  Writer() : slot(absent::slot()) {}
  float *slot;
};

void from_constructor(const float *x, int n) {
  Writer writer;
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  // CHECK: note: unsafe fix: code at {{.*}} could not be analysed
  FOLD(top);
  *writer.slot = top;
}

// Its only use is lost, which does not make it unused.
void only_used_there(const float *x, int n) {
  float all[1];
  absent::View<float> view(all);
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  // CHECK: note: unsafe fix: code at {{.*}} could not be analysed
  FOLD(top);
  all[0] = top;
}

void only_read(int n, float *out) {
  const float *x = absent::slot();
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  FOLD(top);
  *out = top;
}
