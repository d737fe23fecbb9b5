// The functions that make tensors or compute with them.
#pragma once

#include "tensor.h"

namespace at {

// Factories.
#define __INFIMUM_HOW TensorOptions = {}, optional<MemoryFormat> = {}
Tensor empty(IntArrayRef sizes, __INFIMUM_HOW), empty_like(const Tensor &, __INFIMUM_HOW);
Tensor zeros(IntArrayRef sizes, __INFIMUM_HOW), zeros_like(const Tensor &, __INFIMUM_HOW);
Tensor ones(IntArrayRef sizes, __INFIMUM_HOW), ones_like(const Tensor &, __INFIMUM_HOW);
Tensor full(IntArrayRef sizes, const Scalar &value, __INFIMUM_HOW);
Tensor full_like(const Tensor &, const Scalar &value, __INFIMUM_HOW);
Tensor empty_strided(IntArrayRef sizes, IntArrayRef strides, TensorOptions = {});
#undef __INFIMUM_HOW
Tensor from_blob(void *elements, __INFIMUM_ANY);
Tensor &fill_(const Tensor &, const Scalar &value), &zero_(const Tensor &);

#define __LISTS(name) Tensor name(__INFIMUM_ANY, ::at::detail::Any = {}, ::at::detail::Any = {});
// clang-format off
__LISTS(arange) __LISTS(avg_pool2d) __LISTS(cat) __LISTS(constant_pad_nd) __LISTS(conv2d)
__LISTS(einsum) __LISTS(eye) __LISTS(linear) __LISTS(linspace) __LISTS(pad)
__LISTS(rand) __LISTS(rand_like) __LISTS(randint) __LISTS(randn) __LISTS(randn_like)
__LISTS(randperm) __LISTS(scalar_tensor) __LISTS(searchsorted) __LISTS(stack) __LISTS(tensor)
// clang-format on
#undef __LISTS

#define __PLAIN(name)                                                                              \
  template <class... Rest> Tensor name(const Tensor &, const Rest &...);                           \
  template <class... Rest> Tensor &name##_out(const Tensor &, const Rest &...);
#define __LISTS(name)                                                                              \
  Tensor name(const Tensor &, __INFIMUM_ANY), &name##_out(const Tensor &, __INFIMUM_ANY);
#define __RETURNS(Result, name) Result name(const Tensor &, __INFIMUM_ANY);
#include "operations.inc"

                Tensor max(const Tensor &),
    max(const Tensor &, const Tensor &);
Tensor min(const Tensor &), min(const Tensor &, const Tensor &);
detail::Two max(const Tensor &, int64_t dim, bool keep = false);
detail::Two min(const Tensor &, int64_t dim, bool keep = false);
detail::Two _unique(const Tensor &, __INFIMUM_ANY);
detail::Three _unique2(const Tensor &, __INFIMUM_ANY), unique_dim(const Tensor &, __INFIMUM_ANY),
    unique_consecutive(const Tensor &, __INFIMUM_ANY);

#define __INFIMUM_BETWEEN(op)                                                                      \
  Tensor operator op(const Tensor &, const Tensor &), operator op(const Tensor &, const Scalar &), \
                                                      operator op(const Scalar &, const Tensor &);
#define __INFIMUM_ONTO(op)                                                                         \
  Tensor &operator op(const Tensor &, const Tensor &), &operator op(const Tensor &, const Scalar &);
// clang-format off
__INFIMUM_BETWEEN(+) __INFIMUM_BETWEEN(-) __INFIMUM_BETWEEN(*) __INFIMUM_BETWEEN(/)
__INFIMUM_BETWEEN(%) __INFIMUM_BETWEEN(&) __INFIMUM_BETWEEN(|) __INFIMUM_BETWEEN(^)
__INFIMUM_BETWEEN(<) __INFIMUM_BETWEEN(>) __INFIMUM_BETWEEN(<=) __INFIMUM_BETWEEN(>=)
__INFIMUM_BETWEEN(==) __INFIMUM_BETWEEN(!=)
__INFIMUM_ONTO(+=) __INFIMUM_ONTO(-=) __INFIMUM_ONTO(*=) __INFIMUM_ONTO(/=) __INFIMUM_ONTO(&=)
__INFIMUM_ONTO(|=)
// clang-format on
#undef __INFIMUM_BETWEEN
#undef __INFIMUM_ONTO

                    std::ostream &operator<<(std::ostream &, const Tensor &);
inline optional<Device> device_of(const Tensor &) { return Device(kCUDA); }

namespace indexing {
constexpr nullopt_t None = nullopt;
constexpr struct EllipsisIndexType {
} Ellipsis;
struct Slice {
  Slice(optional<int64_t> start = {}, optional<int64_t> stop = {}, optional<int64_t> step = {});
};
typedef detail::Any TensorIndex;
} // namespace indexing

} // namespace at
