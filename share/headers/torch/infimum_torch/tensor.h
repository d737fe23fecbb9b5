// at::Tensor. What has no body here stops a trial, which then runs the kernel without its launcher.
#pragma once

#include "accessors.h"
#include "options.h"

namespace at {

class Tensor;
typedef ArrayRef<Tensor> TensorList;

namespace detail {
// Stands for a parameter of any type, so that one declaration serves all overloads.
struct Any {
  Any();
  template <class T> Any(const T &);
  Any(std::initializer_list<Any>);
};
typedef std::tuple<Tensor, Tensor> Two;
typedef std::tuple<Tensor, Tensor, Tensor> Three;
typedef std::vector<Tensor> Many;
} // namespace detail

#define __INFIMUM_ANY                                                                              \
  ::at::detail::Any = {}, ::at::detail::Any = {}, ::at::detail::Any = {}, ::at::detail::Any = {},  \
  ::at::detail::Any = {}

class Tensor {
public:
  Tensor();
  Tensor(const Tensor &);
  Tensor &operator=(const Tensor &) &;
  // These two write to the elements: `t[0] = 1`.
  Tensor &operator=(const Tensor &) &&;
  Tensor &operator=(const Scalar &) &&;

  int64_t dim() const, ndimension() const, numel() const, element_size() const, itemsize() const;
  int64_t size(int64_t dim) const, stride(int64_t dim) const, storage_offset() const;
  size_t nbytes() const;
  IntArrayRef sizes() const, strides() const;
  ScalarType scalar_type() const;
  caffe2::TypeMeta dtype() const;
  DeprecatedTypeProperties &type() const;
  TensorOptions options() const;
  Device device() const;
  DeviceIndex get_device() const;
  Layout layout() const;
  MemoryFormat suggest_memory_format(bool = false) const;
  std::string toString() const;
  bool defined() const, is_cpu() const, is_cuda() const, is_hip() const, is_meta() const,
      is_sparse() const, is_pinned() const, is_quantized() const, is_complex() const,
      is_floating_point() const, is_non_overlapping_and_dense() const, requires_grad() const,
      is_same(const Tensor &) const, is_contiguous(MemoryFormat = MemoryFormat::Contiguous) const;

  void *data_ptr() const, *mutable_data_ptr() const;
  const void *const_data_ptr() const;
  template <class T> T *data_ptr() const;
  template <class T> T *mutable_data_ptr() const;
  template <class T> const T *const_data_ptr() const;
  template <class T> T *data() const;
  template <class T> T item() const;
  Scalar item() const;

  template <class T, size_t N> TensorAccessor<T, N> accessor() const;
  template <class T, size_t N, template <class> class Traits = DefaultPtrTraits>
  PackedTensorAccessor32<T, N, Traits> packed_accessor32() const;
  template <class T, size_t N, template <class> class Traits = DefaultPtrTraits>
  PackedTensorAccessor64<T, N, Traits> packed_accessor64() const;
  template <class T, size_t N, template <class> class Traits = DefaultPtrTraits,
            class Index = int64_t>
  PackedTensorAccessor<T, N, Traits, Index> packed_accessor() const;
  template <class T, size_t N, template <class> class Traits = DefaultPtrTraits,
            class Index = int64_t>
  PackedTensorAccessor<T, N, Traits, Index> generic_packed_accessor() const;

  Tensor &fill_(const Scalar &value) const, &fill_(const Tensor &) const, &zero_() const;
  Tensor new_empty(IntArrayRef sizes, TensorOptions = {}) const;
  Tensor new_zeros(IntArrayRef sizes, TensorOptions = {}) const;
  Tensor new_ones(IntArrayRef sizes, TensorOptions = {}) const;
  Tensor new_full(IntArrayRef sizes, const Scalar &value, TensorOptions = {}) const;
  Tensor contiguous(MemoryFormat = MemoryFormat::Contiguous) const;
  MaybeOwned<Tensor> expect_contiguous() const;
  Tensor cpu() const, cuda() const, data() const, grad() const;
  Tensor &requires_grad_(bool = true) const, &set_requires_grad(bool) const;
  void backward(__INFIMUM_ANY) const, record_stream(detail::Any) const, reset();

  Tensor max() const, min() const, max(const Tensor &) const, min(const Tensor &) const;
  detail::Two max(int64_t dim, bool keep = false) const, min(int64_t dim, bool keep = false) const;

  Tensor operator[](int64_t) const, operator[](const Tensor &) const;
  Tensor operator-() const, operator~() const;

#define __PLAIN(name)                                                                              \
  template <class... Rest> Tensor name(const Rest &...) const;                                     \
  template <class... Rest> Tensor &name##_(const Rest &...) const;
#define __LISTS(name) Tensor name(__INFIMUM_ANY) const, &name##_(__INFIMUM_ANY) const;
#define __RETURNS(Result, name) Result name(__INFIMUM_ANY) const;
#include "operations.inc"

private:
  void *impl_;
};

typedef Tensor TensorBase;

} // namespace at
