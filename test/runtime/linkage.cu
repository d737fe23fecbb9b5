// Each file can be built for other GPUs, so the linker must not merge one file's kernels and
// launchers with another's. It would merge a weak symbol, unless the name has the mark that nvcc
// gives to one file's anonymous namespace.

// REQUIRES: nvcc
// RUN: %nvcc -Werror all-warnings -Xcompiler -Wall,-Wextra,-Werror,-Wno-comment -I%runtime \
// RUN:   -c %s -o %t.o
// RUN: llvm-nm %t.o > %t.symbols
// RUN: FileCheck %s --input-file=%t.symbols
// RUN: grep -v _GLOBAL__N_ %t.symbols | FileCheck %s --check-prefix=MERGED

// CHECK-DAG: _ZN7infimum12DeviceReduce6ArgMax{{.*}}_GLOBAL__N_
// CHECK-DAG: _ZN7infimum21DeviceSegmentedReduce3Min{{.*}}_GLOBAL__N_
// CHECK-DAG: t _ZN7infimum{{.*}}__launch
// CHECK-DAG: t _ZN7infimum{{.*}}__reduce_kernel
// MERGED-NOT: {{ [WV] _ZN7infimum.*(Reduce|Extremum|Library|Scratch|__launch|__reduce|__run)}}

#include <infimum/cub.h>

#if __has_include(<cudnn.h>)
#include <infimum/cudnn.h>

auto *tensor = infimum::cudnnReduceTensor;
#endif

// CUB has deprecated this overload, and the drop-in asks it for the size of the scratch.
cudaError_t whole(void *scratch, size_t bytes, float *x, cub::KeyValuePair<int, float> *best) {
  return infimum::DeviceReduce::ArgMax(scratch, bytes, x, best, 1000);
}

cudaError_t segments(void *scratch, size_t bytes, float *x, const int *offsets) {
  return infimum::DeviceSegmentedReduce::Min(scratch, bytes, x, x, 1, offsets, offsets + 1);
}
