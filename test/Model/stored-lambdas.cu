// A lambda that a library stores may run after the result is written, so what it captures is out of sight.
// RUN: %exits 1 %list check --no-trials --level=warning %s -- -std=c++17 > %t.report
// RUN: %{findings}

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <functional>
#include <memory>
#include <vector>

#define FOLD(m) for (int i = 0; i < n; ++i) m = fmaxf(m, x[i])

float constructed(const float *x, int n) {
  float last = 0;
  std::function<float()> weigh = [&] { return last * n; };
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  // CHECK: note: unsafe fix: the result goes
  FOLD(top);
  last = top;
  return weigh();
}

float bound(const float *x, int n) {
  float last = 0;
  auto weigh = std::bind([&](int count) { return last * count; }, n);
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  // CHECK: note: unsafe fix: the result goes
  FOLD(top);
  last = top;
  return weigh();
}

void queued(const float *x, int n, std::vector<std::function<float()>> &tasks) {
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(top);
  tasks.emplace_back([=] { return top * n; });
}

struct Initialised { float top; std::function<float(int)> weigh = [this](int n) { return top * n; }; };

float by_initialiser(const float *x, int n) {
  Initialised box;
  box.top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(box.top);
  return box.weigh(n);
}

struct Assigned {
  Assigned() { weigh = [this](int n) { return top * n; }; }
  float top;
  std::function<float(int)> weigh;
};

float by_constructor(const float *x, int n) {
  Assigned box;
  box.top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(box.top);
  return box.weigh(n);
}

float captures_another(const float *x, int n, std::function<int()> &count) {
  count = [n] { return n; };
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  FOLD(top);
  return top;
}

// An algorithm is done with its lambda when it returns.
float not_stored(const float *x, int n) {
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  std::for_each(x, x + n, [&](float each) { top = fmaxf(top, each); });
  return top;
}

void emit(float value);

void bound_by_reference(const float *x, int n) {
  float top = 0;
  auto job = std::bind(emit, std::cref(top));
  top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:9: warning:
  // CHECK: note: unsafe fix: the result goes
  FOLD(top);
  job();
}

template <class Action> struct AtExit { Action action; ~AtExit() { action(); } };

void by_destructor(const float *x, int n, float *out) {
  float top = 0;
  auto weigh = [&] { *out = top * n; };
  AtExit<decltype(weigh)> guard{weigh};
  top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:9: warning:
  // CHECK: note: unsafe fix: the result goes
  FOLD(top);
}

void run_later(void *action);

float behind_a_pointer(const float *x, int n) {
  float top;
  auto body = [&] {
    top = -FLT_MAX;
    // CHECK: :[[@LINE-1]]:11: warning:
    // CHECK: note: unsafe fix:
    FOLD(top);
  };
  run_later(&body);
  return top * n;
}

float as_function_pointer(const float *x, int n, float *out) {
  float (*weigh)(float, int) = [](float value, int count) { return value * count; };
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(top);
  *out = top;
  return weigh(top, n);
}

void by_deleter(const float *x, int n, float *out) {
  std::shared_ptr<float> cell(new float, [=](float *value) { *out = *value * n; });
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  // CHECK: note: unsafe fix:
  FOLD(top);
  *cell = top;
}

float only_freed(const float *x, int n) {
  std::shared_ptr<float> cell(new float, [](float *value) { delete value; });
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  FOLD(top);
  return *cell = top;
}

template <class Body> struct Each { Body body; void operator()(int row) const { body(row); } };

void wrapped(const float *x, int n, const int *rows, float *out) {
  auto body = [=](int row) {
    float top = -FLT_MAX;
    // CHECK: :[[@LINE-1]]:17: warning:
    FOLD(top);
    out[row] = top;
  };
  std::for_each(rows, rows + 4, Each<decltype(body)>{body});
}

void wrapped_and_stored(const float *x, int n, float *out) {
  float top = 0;
  auto body = [&](int row) { out[row] = top * n; };
  std::function<void(int)> later = Each<decltype(body)>{body};
  top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:9: warning:
  // CHECK: note: unsafe fix: the result goes
  FOLD(top);
  later(0);
}
