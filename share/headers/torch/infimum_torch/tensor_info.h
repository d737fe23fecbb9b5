// A tensor of any rank, as a kernel takes it.
#pragma once

#include "tensor.h"

#define MAX_TENSORINFO_DIMS 25

namespace at::cuda::detail {

template <class T, class Index> struct TensorInfo {
  TensorInfo() : data(nullptr), dims(0) {}
  template <class Given>
  TensorInfo(T *data, int dims, const Given *given_sizes, const Given *given_strides)
      : data(data), dims(dims) {
    for (int dim = 0; dim < dims; ++dim) {
      sizes[dim] = given_sizes[dim];
      strides[dim] = given_strides[dim];
    }
  }

  void reduceDim(int dim) { sizes[dim] = 1; }
  // Joining dimensions changes no offset, so this leaves them apart.
  int collapseDims(int kept = -1) { return kept; }
  C10_HOST_DEVICE bool isContiguous() const { return dims == 1 && strides[0] == 1; }

  T *data;
  Index sizes[MAX_TENSORINFO_DIMS], strides[MAX_TENSORINFO_DIMS];
  int dims;
};

// A rank of -1 means the one that the tensor has.
template <class T, class Index, int Rank> struct IndexToOffset {
  static C10_HOST_DEVICE Index get(Index index, const TensorInfo<T, Index> &tensor) {
    Index offset = 0;
    for (int dim = Rank < 0 ? tensor.dims : Rank; --dim > 0; index /= tensor.sizes[dim])
      offset += index % tensor.sizes[dim] * tensor.strides[dim];
    return offset + index * tensor.strides[0];
  }
};

template <class T, class Index> TensorInfo<T, Index> getTensorInfo(const Tensor &tensor) {
  return {tensor.data_ptr<T>(), int(tensor.dim()), tensor.sizes().data(), tensor.strides().data()};
}
inline bool canUse32BitIndexMath(const Tensor &, int64_t limit = INT_MAX) { return true; }
inline bool maybeOverlappingIndices(const Tensor &) { return false; }

} // namespace at::cuda::detail

namespace at::native {
using cuda::detail::canUse32BitIndexMath;
}
