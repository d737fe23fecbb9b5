// A constructor's seed counts wherever an object is made: in an array, a global or a library's container.
// RUN: %exits 1 %list check --no-trials --level=warning %s -- -std=c++17 > %t.report
// RUN: %{findings}

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <map>
#include <memory>
#include <vector>

// Each class serves one harmless reduction, and is then made in another way and multiplied.
#define FOLD(Class)                                                                                \
  float peak(const float *x, int n, Class *) {                                                     \
    Class all;                                                                                     \
    for (int i = 0; i < n; ++i) all.top = fmaxf(all.top, x[i]);                                    \
    return all.top;                                                                                \
  }

struct Alone { float top = -FLT_MAX; };
// CHECK: :[[@LINE-1]]:28: warning: max reduction starts from -FLT_MAX [finite-seed]
FOLD(Alone)
size_t unused(int n) { return std::vector<Alone>(n).size(); }

struct Counted { float top = -FLT_MAX; };
// CHECK: :[[@LINE-1]]:30: warning:
// CHECK: note: unsafe fix: an infinite result may give NaN
FOLD(Counted)
float counted(int n, float weight) { return weight * std::vector<Counted>(n)[1].top; }

struct Resized { Resized(float start = -FLT_MAX) : top(start) {} float top; };
// CHECK: :[[@LINE-1]]:40: warning:
// CHECK: note: unsafe fix: an infinite result may give NaN
FOLD(Resized)
float resized(int n, float weight) {
  std::vector<Resized> bins;
  bins.resize(n);
  return weight * bins.back().top;
}

struct Emplaced { Emplaced() = default; Emplaced(int id) : id(id) {} int id = 0; float top = -FLT_MAX; };
// CHECK: :[[@LINE-1]]:94: warning:
// CHECK: note: unsafe fix: an infinite result may give NaN
FOLD(Emplaced)
float emplaced(std::vector<Emplaced> &bins, float weight) { return weight * bins.emplace_back(3).top; }

struct Mapped { float top = -FLT_MAX; };
// CHECK: :[[@LINE-1]]:29: warning:
// CHECK: note: unsafe fix: an infinite result may give NaN
FOLD(Mapped)
float mapped(int key, float weight) {
  std::map<int, Mapped> bins;
  bins[key];
  float sum = 0;
  for (const auto &[id, bin] : bins) sum += weight * bin.top;
  return sum;
}

struct Owned { float top = -FLT_MAX; };
// CHECK: :[[@LINE-1]]:28: warning:
// CHECK: note: unsafe fix: an infinite result may give NaN
FOLD(Owned)
float owned(float weight) { return weight * std::make_unique<Owned>()->top; }

struct Fixed { float top = -FLT_MAX; };
// CHECK: :[[@LINE-1]]:28: warning:
// CHECK: note: unsafe fix: an infinite result may give NaN
FOLD(Fixed)
float fixed(float weight) {
  std::array<Fixed, 4> bins;
  return weight * bins[1].top;
}

struct Tiled { float top = -FLT_MAX; };
// CHECK: :[[@LINE-1]]:28: warning:
// CHECK: note: unsafe fix: an infinite result may give NaN
FOLD(Tiled)
float tiled(float weight) {
  Tiled bins[2][2];
  return weight * bins[1][1].top;
}

struct Braced { float top = -FLT_MAX; };
// CHECK: :[[@LINE-1]]:29: warning:
// CHECK: note: unsafe fix: an infinite result may give NaN
FOLD(Braced)
float braced(float weight) {
  Braced bins[4] = {};
  return weight * bins[1].top;
}

struct Global { float top = -FLT_MAX; };
// CHECK: :[[@LINE-1]]:29: warning:
// CHECK: note: unsafe fix: an infinite result may give NaN
FOLD(Global)
Global record;
float global(float weight) { return weight * record.top; }

// A result is followed through the braces of a library's array.
float listed(const float *x, int n, float weight) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  const std::array<float, 2> both = {m, m};
  return weight * both[0];
}

// From a seed, std::max always skips NaN. So none of these steps has a warning.
struct Bin { float top = FLT_MIN; };
// CHECK: :[[@LINE-1]]:26: warning: max reduction starts from FLT_MIN{{.*}} (error)
void binned(const float *x, const int *key, int n, float *out) {
  Bin bins[8];
  for (int i = 0; i < n; ++i) bins[key[i]].top = std::max(bins[key[i]].top, x[i]);
  for (int j = 0; j < 8; ++j) out[j] = bins[j].top;
}

struct Box { float top[2] = {-INFINITY, -INFINITY}; };
void boxed(const float *x, int n, float *out) {
  Box box;
  for (int i = 0; i < n; ++i) box.top[i % 2] = std::max(box.top[i % 2], x[i]);
  std::copy(box.top, box.top + 2, out);
}

__global__ void filled_first(const float *x, int n, float *out) {
  out[threadIdx.x] = -INFINITY;
  for (int i = 0; i < n; ++i)
    if (x[i] > out[threadIdx.x]) out[threadIdx.x] = x[i];
}

// But one that starts from an element does not.
__global__ void from_element(const float *x, int n, float *out) {
  out[threadIdx.x] = x[0];
  for (int i = 0; i < n; ++i)
    if (x[i] > out[threadIdx.x]) out[threadIdx.x] = x[i];
  // CHECK: :[[@LINE-1]]:9: warning: max reduction depends on where a NaN sits [nan-order]
  // CHECK: note: unsafe fix:
}

// A fill that only some calls make leaves what the others find there.
__global__ void filled_sometimes(const float *x, int n, bool first, float *out) {
  if (first) out[threadIdx.x] = -INFINITY;
  for (int i = 0; i < n; ++i) out[threadIdx.x] = std::max(out[threadIdx.x], x[i]);
  // CHECK: :[[@LINE-1]]:50: warning: max reduction depends on where a NaN sits [nan-order]
  // CHECK: note: unsafe fix: the accumulator starts out of sight
}

// The elements start from the seed, and then take the results.
struct Slot { float top = -FLT_MAX; };
// CHECK: :[[@LINE-1]]:27: warning:
std::vector<Slot> slots(const float *x, int n) {
  std::vector<Slot> all(1);
  Slot one;
  for (int i = 0; i < n; ++i) one.top = fmaxf(one.top, x[i]);
  all[0] = one;
  return all;
}

// The library converts the argument before the constructor gets it.
struct Rounded { Rounded(int whole) : whole(whole) {} int whole; };
void converted(const float *x, int n, std::vector<Rounded> &all) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: note: unsafe fix: the result goes
  for (int i = 0; i < n; ++i) m = fmaxf(m, x[i]);
  all.emplace_back(m);
}

// Making these never ends, as far as their types say.
extern int depth;
struct Chain { std::unique_ptr<Chain> next = depth-- ? std::make_unique<Chain>() : nullptr; float top = 1; };
template <int N> struct Levels : Levels<N - 1> { float top = 1; };
template <int N> float endless(float x) { return fmaxf(x, std::vector<Chain>(2)[0].top + Levels<N>().top); }

struct OnHeap { float top = -FLT_MAX; };
// CHECK: :[[@LINE-1]]:29: warning:
// CHECK: note: unsafe fix: an infinite result may give NaN
FOLD(OnHeap)
float on_heap(int n, float weight) { return weight * (new OnHeap[n])[1].top; }
