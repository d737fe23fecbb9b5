// A library's template is judged for floats too, if its seed is written for any type.
// RUN: %exits 1 %list check --cuda-path=none %s -- | FileCheck %s --implicit-check-not=warning:
// RUN: %infimum check --cuda-path=none %s -- -DPROGRAM

#include <limits>

template <class T> __global__ void largest(const T *x, int n, T *out) {
  T m = std::numeric_limits<T>::lowest();
  // CHECK: :[[@LINE-1]]:9: warning: {{.*}} [finite-seed]
  for (int i = 0; i < n; ++i) m = max(m, x[i]);
  *out = m;
}
template __global__ void largest(const int *, int, int *);

template <class Count> __global__ void longest(const Count *length, int n, Count *out) {
  Count m = 0;
  for (int i = 0; i < n; ++i) m = m > length[i] ? m : length[i];
  *out = m;
}
template __global__ void longest(const long *, int, long *);

#ifdef PROGRAM
int main() {}
#endif
