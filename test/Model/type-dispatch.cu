// The call for integers writes to the same untyped buffer, and is no use of the result for floats.
// RUN: %exits 1 %list check --cuda-path=none %s -- > %t.report
// RUN: %{findings}

#include <cub/cub.cuh>

template <class T> static void least(void *scratch, size_t &bytes, void *x, void *y, int n) {
  cub::DeviceReduce::Min(scratch, bytes, static_cast<T *>(x), static_cast<T *>(y), n);
  // CHECK: :[[@LINE-1]]:3: warning: DeviceReduce::Min starts from the type's finite limit [library-seed]
}

void least_of(int type, void *scratch, size_t &bytes, void *x, void *y, int n) {
  for (int pass = 0; pass < 2; ++pass)
    switch (type) {
    case 0: least<float>(scratch, bytes, x, y, n); break;
    case 1: least<int>(scratch, bytes, x, y, n); break;
    }
}
