// A member that leads into its own object goes on doing so wherever the object ends up.
// RUN: %exits 1 %list check --no-trials --level=warning %s -- -std=c++17 > %t.report
// RUN: %{findings}

#include <cfloat>
#include <cmath>
#include <cstdio>
#include <new>
#include <optional>
#include <vector>

#define FOLD(m) for (int i = 0; i < n; ++i) m = fmaxf(m, x[i])

struct Viewed { float top, *view = &top; };

float declared(const float *x, int n) {
  Viewed box;
  box.top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(box.top);
  return *box.view * n;
}

float only_returned(const float *x, int n) {
  Viewed box;
  box.top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning:
  FOLD(box.top);
  return *box.view;
}

float listed(const float *x, int n) {
  Viewed box{-FLT_MAX};
  // CHECK: :[[@LINE-1]]:14: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(box.top);
  return *box.view * n;
}

// A plain copy still points at the original.
float copied(const float *x, int n) {
  Viewed box, copy = box;
  box.top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(box.top);
  return *copy.view * n;
}

struct Weigher { const float &value; };
struct Nested { float top; Weigher weigher{top}; };
static Nested nested() { return Nested(); }

float by_reference(const float *x, int n) {
  Nested box = nested();
  box.top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(box.top);
  return box.weigher.value * n;
}

struct Small {
  explicit Small(int size) {
    if (size <= 4) items = local;
    else items = new float[size];
  }
  Small(const Small &other);
  float local[4], *items;
};

float small_buffer(const float *x, int n) {
  const Small first(n);
  Small second = first;
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(top);
  second.local[0] = top;
  return second.items[0] * n;
}

// The position is no argument of the constructor.
struct Bin {
  Bin(float top) : top(top) {}
  Bin(int, float) : top(0) {}
  float top;
};

float at_position(const float *x, int n, float *out) {
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  // CHECK: note: unsafe fix:
  FOLD(top);
  *out = top;
  std::vector<Bin> bins;
  bins.emplace(bins.begin(), top);
  return bins[0].top * n;
}

struct Pair { float top; const float *view; };

float by_own_name(const float *x, int n) {
  Pair box{0, &box.top};
  box.top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(box.top);
  return *box.view * n;
}

float made_by_new(const float *x, int n) {
  Viewed *box = new Viewed;
  box->top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:14: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(box->top);
  return *box->view * n;
}

// Only its copies point at themselves.
struct Seated {
  Seated() = default;
  Seated(const Seated &other) : top(other.top), view(&top) {}
  float top, *view = nullptr;
};

float by_own_copy(const float *x, int n) {
  Seated box;
  box.top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(box.top);
  return *Seated(box).view * n;
}

float copied_by_library(const float *x, int n) {
  Seated box;
  box.top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(box.top);
  std::vector<Seated> all;
  all.push_back(box);
  return *all.back().view * n;
}

float in_given_place(const float *x, int n, void *place) {
  Viewed *box = new (place) Viewed;
  box->top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:14: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(box->top);
  return *box->view * n;
}

float swapped(const float *x, int n) {
  Viewed front, back;
  std::swap(front, back);
  back.top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:14: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(back.top);
  return *front.view * n;
}

struct Range { explicit Range(float *first) : first(first) {} float *first; };
template <int Size> struct Fixed : Range { Fixed() : Range(items) {} float items[Size]; };

float given_to_base(const float *x, int n) {
  std::optional<Fixed<2>> box;
  box.emplace();
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  // CHECK: note: unsafe fix:
  FOLD(top);
  box->items[0] = top;
  return *box->first * n;
}

// A destructor does not change how it is copied.
struct Closing { float items[2], *view; ~Closing() {} };

float copied_despite_destructor(const float *x, int n, float *out) {
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(top);
  Closing box;
  box.view = box.items;
  Closing copy = box;
  box.items[0] = *out = top;
  return copy.view[0] * n;
}

#define FIVE(code) code code code code code

// The work does not double with each copy.
float copied_often(const float *x, int n, float *out) {
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  FOLD(top);
  Closing a, b;
  a.view = a.items;
  a.view = out;
  FIVE(FIVE(b = a; a = b; b = a; a = b;))
  return top;
}

struct Resetting {
  Resetting(float top) : top(top) {}
  Resetting(const Resetting &, float top = Resetting(Resetting(1), 0).top) : top(top) {}
  float top;
};

float beside_the_original(const float *x, int n, float *out) {
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(top);
  const Resetting first(1), second = first;
  return Resetting(second, *out = top).top * n;
}

struct Settings { std::vector<int> sizes; float scale; };

// Whoever knows the original does not know its copy.
float apart_from_original(const float *x, int n, const char *text) {
  float top = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:15: warning:
  FOLD(top);
  Settings given{};
  sscanf(text, "%f", &given.scale);
  Settings own = given;
  own.scale = top;
  return given.scale == -FLT_MAX ? 0 : own.scale;
}
