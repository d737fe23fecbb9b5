// Minimum and maximum over any axes of a strided tensor.

#ifndef INFIMUM_DETAIL_CUDNN_KERNEL_H
#define INFIMUM_DETAIL_CUDNN_KERNEL_H

#include "../arg.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cudnn.h>

namespace infimum {
namespace detail {
namespace tensor {

constexpr unsigned threads = 256;
constexpr int max_rank = CUDNN_DIM_MAX;

/// Some of a tensor's axes, outermost first.
struct Axes {
  int rank = 0;
  unsigned count = 1;
  unsigned sizes[max_rank] = {};
  long long strides[max_rank] = {};

  /// Adds an inner axis, as part of the last one if they are adjacent in memory.
  void append(unsigned size, long long stride) {
    if (size == 1)
      return;
    count *= size;
    if (rank == 0 || strides[rank - 1] != size * stride)
      sizes[rank++] = 1;
    sizes[rank - 1] *= size;
    strides[rank - 1] = stride;
  }

  long long least_stride() const {
    long long least = min_identity<long long>();
    for (int axis = 0; axis < rank; ++axis)
      least = minimum(least, strides[axis]);
    return least;
  }

  /// Where the element with a row-major `index` lies.
  INFIMUM_DEVICE long long offset(unsigned index) const {
    long long sum = 0;
#pragma unroll 1
    for (int axis = rank - 1; axis > 0; --axis) {
      sum += index % sizes[axis] * strides[axis];
      index /= sizes[axis];
    }
    return sum + index * strides[0];
  }
};

/// One launch. `lanes` threads of a block share an output, and `gridDim.y` blocks share it if
/// there are `partials` to hold their results.
template <class Wide> struct Pass {
  Axes kept, reduced, stored;
  unsigned lanes;
  bool lanes_adjacent;
  /// A minimum is the negated maximum of the negated values. That halves the kernels.
  Wide input_sign, output_sign;
  /// The indices that go with the input, when it is an earlier pass's partials.
  const unsigned *input_indices;
  Wide *partials;
  unsigned *indices;
  Wide alpha, beta;
  cudnnDataType_t out_type;
  void *out;
};

template <class Wide, class Rule, bool Indexed> struct Best {
  Wide value;
  unsigned index;

  INFIMUM_DEVICE void offer(Wide x, unsigned at) {
    if (!Indexed) {
      value = Functor<Rule>{}(value, x);
    } else if (displaces<Rule>(x, value, compare_places(at, index))) {
      value = x;
      index = at;
    }
  }
};

template <class T, class Wide>
INFIMUM_DEVICE void blend(T *out, Wide value, const Pass<Wide> &pass) {
  // With beta = 0 the output may be uninitialised, and adding 0 would lose the sign of -0.
  value *= pass.alpha;
  *out = convert<T>(pass.beta == 0 ? value : value + pass.beta * convert<Wide>(*out));
}

template <class Wide>
INFIMUM_DEVICE void store(unsigned output, Wide value, unsigned index, const Pass<Wide> &pass) {
  const unsigned slot = output * gridDim.y + blockIdx.y;
  if (pass.indices != nullptr)
    pass.indices[slot] = index;
  if (pass.partials != nullptr) {
    pass.partials[slot] = value;
    return;
  }
  value *= pass.output_sign;
  const long long offset = pass.stored.offset(output);
  if (pass.out_type == CUDNN_DATA_HALF)
    blend(static_cast<__half *>(pass.out) + offset, value, pass);
  else if (pass.out_type == CUDNN_DATA_BFLOAT16)
    blend(static_cast<__nv_bfloat16 *>(pass.out) + offset, value, pass);
  else
    blend(static_cast<Wide *>(pass.out) + offset, value, pass);
}

/// Offers `best` every `step`th element from `at` on.
template <class T, class Wide, class Best>
INFIMUM_DEVICE void scan(Best &best, const T *in, long long start, unsigned at, unsigned step,
                         const Pass<Wide> &pass) {
  constexpr unsigned batch = 8;
  const unsigned count = pass.reduced.count;
  if (pass.reduced.rank == 1 && pass.input_indices == nullptr) {
    const long long stride = pass.reduced.strides[0];
    for (; at + (batch - 1) * step < count; at += batch * step) {
      T values[batch];
#pragma unroll
      for (unsigned i = 0; i < batch; ++i)
        values[i] = in[start + (at + i * step) * stride];
#pragma unroll
      for (unsigned i = 0; i < batch; ++i)
        best.offer(convert<Wide>(values[i]) * pass.input_sign, at + i * step);
    }
  }
  for (; at < count; at += step) {
    const long long offset = start + pass.reduced.offset(at);
    best.offer(convert<Wide>(in[offset]) * pass.input_sign,
               pass.input_indices != nullptr ? pass.input_indices[offset] : at);
  }
}

template <class Rule, bool Indexed, class T, class Wide>
static __global__ __launch_bounds__(threads) void reduce_kernel(const T *in, Pass<Wide> pass) {
  const unsigned outputs = threads / pass.lanes;
  const unsigned lane = pass.lanes_adjacent ? threadIdx.x % pass.lanes : threadIdx.x / outputs;
  const unsigned output = blockIdx.x * outputs +
                          (pass.lanes_adjacent ? threadIdx.x / pass.lanes : threadIdx.x % outputs);
  Best<Wide, Rule, Indexed> best{max_identity<Wide>(), nowhere<unsigned>()};
  if (output < pass.kept.count)
    scan(best, in, pass.kept.offset(output), blockIdx.y * pass.lanes + lane, gridDim.y * pass.lanes,
         pass);

  __shared__ decltype(best) shared[threads];
  for (unsigned half = pass.lanes / 2; half > 0; half /= 2) {
    if (lane >= half && lane < 2 * half)
      shared[threadIdx.x] = best;
    __syncthreads();
    if (lane < half) {
      const auto other = shared[threadIdx.x + half * (pass.lanes_adjacent ? 1 : outputs)];
      best.offer(other.value, other.index);
    }
  }
  if (lane == 0 && output < pass.kept.count)
    store(output, best.value, best.index, pass);
}

} // namespace tensor
} // namespace detail
} // namespace infimum

#endif // INFIMUM_DETAIL_CUDNN_KERNEL_H
