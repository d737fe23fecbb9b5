// The atomics' logic on the host, over stand-ins for CUDA's integer atomics. Another update cuts
// in between an update's read and its write, which is the only place where one can.

// RUN: %clangxx -std=c++17 -fno-strict-aliasing -I%runtime %s -o %t
// RUN: %t | FileCheck %s

// CHECK: 12288 checks, 0 wrong

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <functional>
#include <utility>

static std::function<void()> rival;

static void let_rival_in() {
  if (rival)
    std::exchange(rival, nullptr)();
}

template <class T> T atomicMax(T *slot, T value) {
  let_rival_in();
  return std::exchange(*slot, T(std::max(*slot, value)));
}
template <class T> T atomicMin(T *slot, T value) {
  let_rival_in();
  return std::exchange(*slot, T(std::min(*slot, value)));
}
template <class T> T atomicCAS(T *slot, T expected, T value) {
  let_rival_in();
  return std::exchange(*slot, T(*slot == expected ? value : *slot));
}

#include <infimum/atomic.h>

namespace {

long checks = 0, wrong = 0;

template <class T> bool same(T x, T y) {
  const double a = x, b = y;
  return std::isnan(a) ? std::isnan(b) : a == b && std::signbit(a) == std::signbit(b);
}

template <class T, class Op, class Update> void check(Op op, Update update) {
  const double values[] = {-HUGE_VAL, -2, -0.0, 0.0, 3, HUGE_VAL, NAN, -NAN};
  for (const T start : values)
    for (const T own : values)
      for (const T other : values) {
        alignas(8) T slots[] = {7, start};
        rival = [&] { update(slots + 1, other); };
        const T old = update(slots + 1, own);
        const bool rival_was_first = !rival;
        let_rival_in();
        checks += 2;
        wrong += !same(slots[1], op(op(start, own), other)) || slots[0] != 7;
        wrong += !same(old, rival_was_first ? op(start, other) : start);
      }
}

template <class T> void check_rules() {
  check<T>(infimum::Maximum{}, infimum::atomic_maximum<T, T>);
  check<T>(infimum::Minimum{}, infimum::atomic_minimum<T, T>);
  check<T>(infimum::MaximumNumber{}, infimum::atomic_maximum_number<T, T>);
  check<T>(infimum::MinimumNumber{}, infimum::atomic_minimum_number<T, T>);
}

} // namespace

int main() {
  check_rules<float>();
  check_rules<double>();
  check_rules<_Float16>();
  std::printf("%ld checks, %ld wrong\n", checks, wrong);
}
