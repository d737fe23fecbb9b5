// Accessors give a tensor a subscript for each dimension.
#pragma once

#include "containers.h"

namespace at {

template <class T> struct DefaultPtrTraits {
  typedef T *PtrType;
};
template <class T> struct RestrictPtrTraits {
  typedef T *__restrict__ PtrType;
};

// It refers to the sizes and strides of what it came from.
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits,
          class Index = int64_t>
class TensorAccessor {
  typedef std::conditional_t<N == 1, T &, TensorAccessor<T, N - 1, Traits, Index>> Row;

public:
  typedef T *PtrType;

  C10_HOST_DEVICE TensorAccessor(T *data, const Index *sizes, const Index *strides)
      : data_(data), sizes_(sizes), strides_(strides) {}

  C10_HOST_DEVICE T *data() const { return data_; }
  C10_HOST_DEVICE Index size(Index dim) const { return sizes_[dim]; }
  C10_HOST_DEVICE Index stride(Index dim) const { return strides_[dim]; }
  IntArrayRef sizes() const, strides() const;

  C10_HOST_DEVICE Row operator[](Index index) const {
    if constexpr (N == 1)
      return data_[index * strides_[0]];
    else
      return {data_ + index * strides_[0], sizes_ + 1, strides_ + 1};
  }

private:
  T *data_;
  const Index *sizes_, *strides_;
};

// It has copies of them, so that a kernel can take it.
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits,
          class Index = int64_t>
class GenericPackedTensorAccessor {
  typedef std::conditional_t<N == 1, T &, TensorAccessor<T, N - 1, Traits, Index>> Row;

public:
  typedef T *PtrType;

  template <class Given>
  C10_HOST_DEVICE GenericPackedTensorAccessor(T *data, const Given *sizes, const Given *strides)
      : data_(data) {
    for (size_t dim = 0; dim < N; ++dim) {
      sizes_[dim] = sizes[dim];
      strides_[dim] = strides[dim];
    }
  }

  C10_HOST_DEVICE T *data() const { return data_; }
  C10_HOST_DEVICE Index size(Index dim) const { return sizes_[dim]; }
  C10_HOST_DEVICE Index stride(Index dim) const { return strides_[dim]; }
  C10_HOST_DEVICE Row operator[](Index index) const {
    return TensorAccessor<T, N, Traits, Index>(data_, sizes_, strides_)[index];
  }

private:
  T *data_;
  Index sizes_[N], strides_[N];
};

template <class T, size_t N, template <class> class Traits = DefaultPtrTraits,
          class Index = int64_t>
using PackedTensorAccessor = GenericPackedTensorAccessor<T, N, Traits, Index>;
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits>
using PackedTensorAccessor32 = GenericPackedTensorAccessor<T, N, Traits, int32_t>;
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits>
using PackedTensorAccessor64 = GenericPackedTensorAccessor<T, N, Traits, int64_t>;

} // namespace at
