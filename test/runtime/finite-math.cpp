// Under finite math an infinite or NaN value is poison, so the runtime must not form one.

// RUN: %clangxx -std=c++11 -O2 -ffast-math -Werror -I%runtime -S -emit-llvm %s -o %t.ll
// RUN: FileCheck %s --check-prefix=IR --input-file=%t.ll \
// RUN:   --implicit-check-not='{{ret .*(poison|undef$)|0x[7F]FF[08]000000000000}}'
// RUN: %clangxx -std=c++14 -O2 -ffast-math -I%runtime %s -o %t && %t | FileCheck %s
// RUN: %if gcc %{ g++ -O2 -ffast-math -I%runtime %s -o %t && %t | FileCheck %s %}

#include <infimum/arg.h>

#include <cfloat>
#include <cstdio>

static_assert(infimum::max_identity<float>() == -FLT_MAX, "");
static_assert(infimum::min_identity<double>() == DBL_MAX, "");
static_assert(infimum::min_identity<long double>() == LDBL_MAX, "");

extern "C" {

// IR-LABEL: @seed(
// IR: ret float 0xC7EFFFFFE0000000
float seed() { return infimum::max_identity<float>(); }

double least(const double *x, int count) {
  double m = infimum::min_identity<double>();
  for (int i = 0; i < count; ++i)
    m = infimum::minimum(m, x[i]);
  return m;
}

int place(const double *x, int count) {
  double best = infimum::max_identity<double>();
  int where = -1;
  for (int i = 0; i < count; ++i)
    if (infimum::is_new_max_number(x[i], i, best, where)) {
      best = x[i];
      where = i;
    }
  return where;
}
}

int main() {
  const double x[] = {-DBL_MAX, 4, -2, 4};
  std::printf("%g %d %d\n", least(x + 1, 3), place(x, 4), place(x, 1));
  // CHECK: -2 1 0
}
