// The element types of tensors, and the types in which their arithmetic is done.
#pragma once

#include "complex.h"
#include "half.h"
#include <iosfwd>

// clang-format off
#define __INFIMUM_SCALAR_TYPES(each)                                                               \
  each(Byte, uint8_t) each(Char, int8_t) each(Short, int16_t) each(Int, int) each(Long, int64_t)   \
  each(Half, c10::Half) each(Float, float) each(Double, double)                                    \
  each(ComplexHalf, c10::complex<c10::Half>) each(ComplexFloat, c10::complex<float>)               \
  each(ComplexDouble, c10::complex<double>) each(Bool, bool) each(BFloat16, c10::BFloat16)         \
  each(Float8_e5m2, c10::Float8_e5m2) each(Float8_e4m3fn, c10::Float8_e4m3fn)                      \
  each(Float8_e5m2fnuz, c10::Float8_e5m2fnuz) each(Float8_e4m3fnuz, c10::Float8_e4m3fnuz)          \
  each(UInt16, uint16_t) each(UInt32, uint32_t) each(UInt64, uint64_t)
// clang-format on

namespace c10 {

#define __INFIMUM_EACH(Name, T) Name,
enum class ScalarType : int8_t { __INFIMUM_SCALAR_TYPES(__INFIMUM_EACH) Undefined };
#undef __INFIMUM_EACH

template <class T> struct CppTypeToScalarType;
namespace impl {
template <ScalarType> struct ScalarTypeToCPPType;
template <ScalarType Type> using ScalarTypeToCPPTypeT = typename ScalarTypeToCPPType<Type>::type;
} // namespace impl

#define __INFIMUM_EACH(Name, T)                                                                    \
  constexpr ScalarType k##Name = ScalarType::Name;                                                 \
  template <> struct CppTypeToScalarType<T> : std::integral_constant<ScalarType, k##Name> {};      \
  template <> struct impl::ScalarTypeToCPPType<k##Name> {                                          \
    typedef T type;                                                                                \
  };
__INFIMUM_SCALAR_TYPES(__INFIMUM_EACH)
#undef __INFIMUM_EACH

inline size_t elementSize(ScalarType type) {
#define __INFIMUM_EACH(Name, T) type == k##Name ? sizeof(T):
  return __INFIMUM_SCALAR_TYPES(__INFIMUM_EACH) 0;
#undef __INFIMUM_EACH
}

const char *toString(ScalarType);
std::ostream &operator<<(std::ostream &, ScalarType);
bool isFloatingType(ScalarType), isComplexType(ScalarType), isReducedFloatingType(ScalarType);
bool isIntegralType(ScalarType, bool with_bool = false);
ScalarType promoteTypes(ScalarType, ScalarType);

} // namespace c10

namespace torch {
typedef c10::ScalarType Dtype;
constexpr Dtype kUInt8 = kByte, kInt8 = kChar, kInt16 = kShort, kInt32 = kInt, kInt64 = kLong,
                kFloat16 = kHalf, kFloat32 = kFloat, kFloat64 = kDouble, kU8 = kByte, kI8 = kChar,
                kI16 = kShort, kI32 = kInt, kI64 = kLong, kF16 = kHalf, kF32 = kFloat,
                kF64 = kDouble;
} // namespace torch

namespace at {

template <class T> struct OpMathType {
  typedef std::conditional_t<std::is_class<T>::value && sizeof(T) <= 2, float, T> type;
};
template <class T> using opmath_type = typename OpMathType<T>::type;

// Integers add up in 64 bits, and on the host floats add up in double.
template <class T, bool OnGpu> struct AccumulateType {
  typedef std::conditional_t<
      std::is_integral<T>::value && !std::is_same<T, bool>::value, int64_t,
      std::conditional_t<std::is_same<T, float>::value && !OnGpu, double, opmath_type<T>>>
      type;
};
template <class T, bool OnGpu> using acc_type = typename AccumulateType<T, OnGpu>::type;

ScalarType toOpMathType(ScalarType);
ScalarType toAccumulateType(ScalarType, bool on_gpu);

template <class T> C10_HOST_DEVICE bool _isnan(T value) { return value != value; }
template <class T> C10_HOST_DEVICE T ceil_div(T a, T b) { return (a + b - 1) / b; }
template <class T> C10_HOST_DEVICE T round_up(T a, T b) { return at::ceil_div(a, b) * b; }

} // namespace at

#undef __INFIMUM_SCALAR_TYPES
