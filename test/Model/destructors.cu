// A destructor may use a result, or store it where the code after it reads.
// RUN: %exits 1 %list check --no-trials --level=warning %s -- -std=c++17 > %t.report
// RUN: %{findings}

#include <cfloat>
#include <cmath>
#include <cstdio>
#include <cstring>

#define FOLD(m) for (int i = 0; i < n; ++i) m = fmaxf(m, x[i])

struct Commit {
  float &target, staged;
  ~Commit() { target = staged; }
};
bool stored(const float *x, int n, float *out) {
  float top = -FLT_MAX, last = 0;
  // CHECK: :[[@LINE-1]]:15: warning:
  // CHECK: note: unsafe fix: the result goes
  FOLD(top);
  {
    Commit guard{last, *out = top};
  }
  return last == -FLT_MAX;
}

bool stored_by_temporary(const float *x, int n, float *out) {
  float top = -FLT_MAX, last = 0;
  // CHECK: :[[@LINE-1]]:15: warning:
  // CHECK: note: unsafe fix: the result goes
  FOLD(top);
  Commit{last, *out = top};
  return last == -FLT_MAX;
}

struct Mirror {
  float *target, staged[1];
  void flush() { memcpy(target, staged, sizeof staged); }
  ~Mirror() { flush(); }
};
bool copied_by_helper(const float *x, int n, float *out) {
  float top = -FLT_MAX, last = 0;
  // CHECK: :[[@LINE-1]]:15: warning:
  // CHECK: note: unsafe fix: the result goes
  FOLD(top);
  {
    Mirror guard{&last, {*out = top}};
  }
  return last == -FLT_MAX;
}

struct Buffer {
  float *data;
  void release() { delete[] data; }
  ~Buffer() { release(); }
};
float only_released(const float *x, int n) {
  Buffer all{new float[1]};
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  FOLD(top);
  all.data[0] = top;
  return all.data[0];
}

struct Logged {
  float *data;
  int bytes;
  ~Logged() {
    printf("%.1f MB\n", bytes / 1e6);
    memset(data, 0, bytes);
  }
};
float only_logged(const float *x, int n, float *out) {
  Logged all{out, 4};
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  FOLD(top);
  return all.data[0] = top;
}
