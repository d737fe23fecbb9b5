// Stands in for the warp's matrix operations. They have no bodies, so a trial ends at one.
#pragma once

#include "cuda_bf16.h"
#include <cuda_fp16.h>

namespace nvcuda {
namespace wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };

template <class Use, int M, int N, int K, class T, class Layout = void> struct fragment {
  using element_type = T;
  enum { num_elements = M * N / 32 };
  T x[num_elements];
};

template <class Fragment, class T> __device__ void fill_fragment(Fragment &, const T &);
template <class Fragment, class T>
__device__ void load_matrix_sync(Fragment &, const T *, unsigned, layout_t = mem_row_major);
template <class Fragment, class T>
__device__ void store_matrix_sync(T *, const Fragment &, unsigned, layout_t);
template <class D, class A, class B, class C>
__device__ void mma_sync(D &, const A &, const B &, const C &, bool = false);

} // namespace wmma
} // namespace nvcuda
