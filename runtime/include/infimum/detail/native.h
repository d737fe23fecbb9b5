// The four operations in each target's best instructions. The templates are
// the portable fallback, and a target adds better matches.

#ifndef INFIMUM_DETAIL_NATIVE_H
#define INFIMUM_DETAIL_NATIVE_H

#include "portable.h"

namespace infimum {
namespace detail {

template <class Rule, class T> INFIMUM_HOST_DEVICE T native(Rule, T a, T b) {
  return takes_second<Rule>(a, b) ? b : a;
}

template <class Rule, class Format, class Bits>
INFIMUM_HOST_DEVICE Bits native(Rule, Encoded<Format>, Bits a, Bits b) {
  return select_bits<Rule, Format>(a, b);
}

template <class Rule, class Format>
INFIMUM_HOST_DEVICE unsigned native(Rule, Packed<Format>, unsigned a, unsigned b) {
  using Bits = typename Format::Bits;
  const unsigned low = select_bits<Rule, Format>(Bits(a), Bits(b));
  const unsigned high = select_bits<Rule, Format>(Bits(a >> 16), Bits(b >> 16));
  return high << 16 | low;
}

#if defined(__CUDA_ARCH__) && !defined(__HIP__)

// PTX's min and max put -0 below +0, and skip NaN unless they say `.NaN`. The
// compiler derives none of that from C++.
#define INFIMUM_PTX(instruction, T, constraint, ...)                                               \
  INFIMUM_HOST_DEVICE T native(__VA_ARGS__, T a, T b) {                                            \
    T result;                                                                                      \
    asm(instruction " %0, %1, %2;" : "=" constraint(result) : constraint(a), constraint(b));       \
    return result;                                                                                 \
  }

INFIMUM_PTX("max.f32", float, "f", MaxNumberRule)
INFIMUM_PTX("min.f32", float, "f", MinNumberRule)

#if __CUDA_ARCH__ >= 800
INFIMUM_PTX("max.NaN.f32", float, "f", MaxRule)
INFIMUM_PTX("min.NaN.f32", float, "f", MinRule)

#define INFIMUM_PTX_RULES(type, T, constraint, Tag)                                                \
  INFIMUM_PTX("max.NaN." type, T, constraint, MaxRule, Tag)                                        \
  INFIMUM_PTX("min.NaN." type, T, constraint, MinRule, Tag)                                        \
  INFIMUM_PTX("max." type, T, constraint, MaxNumberRule, Tag)                                      \
  INFIMUM_PTX("min." type, T, constraint, MinNumberRule, Tag)

INFIMUM_PTX_RULES("f16", unsigned short, "h", Encoded<Binary16>)
INFIMUM_PTX_RULES("bf16", unsigned short, "h", Encoded<Bfloat16>)
INFIMUM_PTX_RULES("f16x2", unsigned, "r", Packed<Binary16>)
INFIMUM_PTX_RULES("bf16x2", unsigned, "r", Packed<Bfloat16>)
#undef INFIMUM_PTX_RULES
#else
template <bool IsMax> INFIMUM_HOST_DEVICE float native(Rule<IsMax, true>, float a, float b) {
  const float number = native(Rule<IsMax, false>{}, a, b);
  return is_nan(a) || is_nan(b) ? a + b : number;
}
#endif
#undef INFIMUM_PTX

// There is no `.NaN` for f64, and max.f64 itself becomes seven instructions. These are four and
// five, beside the ternary's three. Each branch is compiled to predicated instructions, and
// predicated moves, unlike selects, can use a pipeline that is otherwise idle.

// Takes `b` if it is NaN or does not lose. Moving its high word also settles a tie of zeros: a
// maximum is negative only if both operands are, and a minimum if either is.
#define INFIMUM_PTX_F64(Rule, comparison, sign_table)                                              \
  INFIMUM_HOST_DEVICE double native(Rule, double a, double b) {                                    \
    asm("{ .reg .pred take; .reg .b32 low, high, b_low, b_high;\n"                                 \
        "  mov.b64 {low, high}, %0;\n"                                                             \
        "  mov.b64 {b_low, b_high}, %1;\n"                                                         \
        "  setp.nan.f64 take, %1, %1;\n"                                                           \
        "  setp." comparison ".or.f64 take, %0, %1, take;\n"                                       \
        "  selp.b32 low, b_low, low, take;\n"                                                      \
        "  @!take bra done;\n"                                                                     \
        "  lop3.b32 high, b_high, high, 0x80000000, " sign_table ";\n"                             \
        "done:\n"                                                                                  \
        "  mov.b64 %0, {low, high}; }"                                                             \
        : "+d"(a)                                                                                  \
        : "d"(b));                                                                                 \
    return a;                                                                                      \
  }

INFIMUM_PTX_F64(MaxRule, "le", "0xd0") // b & (a | ~sign)
INFIMUM_PTX_F64(MinRule, "ge", "0xf8") // b | (a & sign)
#undef INFIMUM_PTX_F64

// Takes `b` unless it is NaN, loses, or is the worse of two zeros: that is, unless the operand
// `plus` has the high word of +0 and `minus` that of -0.
#define INFIMUM_PTX_F64(Rule, comparison, plus, minus)                                             \
  INFIMUM_HOST_DEVICE double native(Rule, double a, double b) {                                    \
    asm("{ .reg .pred take; .reg .b32 low, p, m;\n"                                                \
        "  mov.b64 {low, p}, " plus ";\n"                                                          \
        "  mov.b64 {low, m}, " minus ";\n"                                                         \
        "  lop3.b32 p, m, 0x80000000, p, 0xbe;\n" /* (m ^ sign) | p */                             \
        "  setp.ne.b32 take, p, 0;\n"                                                              \
        "  setp.num.and.f64 take, %1, %1, take;\n"                                                 \
        "  setp." comparison ".and.f64 take, %0, %1, take;\n"                                      \
        "  @!take bra done;\n"                                                                     \
        "  mov.b64 %0, %1;\n"                                                                      \
        "done: }"                                                                                  \
        : "+d"(a)                                                                                  \
        : "d"(b));                                                                                 \
    return a;                                                                                      \
  }

INFIMUM_PTX_F64(MaxNumberRule, "leu", "%0", "%1")
INFIMUM_PTX_F64(MinNumberRule, "geu", "%1", "%0")
#undef INFIMUM_PTX_F64

#elif defined(__AMDGCN__) && INFIMUM_HAS_BUILTIN(__builtin_elementwise_maximumnum)

template <class Rule, class T> INFIMUM_HOST_DEVICE T intrinsic(T a, T b) {
  if (Rule::nan_wins)
    return Rule::is_max ? __builtin_elementwise_maximum(a, b) : __builtin_elementwise_minimum(a, b);
  return Rule::is_max ? __builtin_elementwise_maximumnum(a, b)
                      : __builtin_elementwise_minimumnum(a, b);
}

template <class Rule, class As, class Bits>
INFIMUM_HOST_DEVICE Bits intrinsic_on_bits(Bits a, Bits b) {
  return copy_bits<Bits>(intrinsic<Rule>(copy_bits<As>(a), copy_bits<As>(b)));
}

template <class Rule> INFIMUM_HOST_DEVICE float native(Rule, float a, float b) {
  return intrinsic<Rule>(a, b);
}

template <class Rule> INFIMUM_HOST_DEVICE double native(Rule, double a, double b) {
  return intrinsic<Rule>(a, b);
}

template <class Rule>
INFIMUM_HOST_DEVICE unsigned short native(Rule, Encoded<Binary16>, unsigned short a,
                                          unsigned short b) {
  return intrinsic_on_bits<Rule, _Float16>(a, b);
}

template <class Rule>
INFIMUM_HOST_DEVICE unsigned native(Rule, Packed<Binary16>, unsigned a, unsigned b) {
  using Pair = _Float16 __attribute__((ext_vector_type(2)));
  return intrinsic_on_bits<Rule, Pair>(a, b);
}

#endif

INFIMUM_EITHER_SIDE
template <class Rule, class T, class IntegerOrOther>
INFIMUM_HOST_DEVICE constexpr T select(const T &a, const T &b, IntegerOrOther) {
  return beats<Rule>(b, a) ? b : a;
}

template <class Rule, class T>
INFIMUM_HOST_DEVICE constexpr T select(const T &a, const T &b, Real) {
  return __builtin_is_constant_evaluated() ? select_constant<Rule>(a, b) : native(Rule{}, a, b);
}

INFIMUM_EITHER_SIDE
template <class Rule, class T> INFIMUM_HOST_DEVICE T select(const T &a, const T &b, Wrapped) {
  return takes_second<Rule>(static_cast<float>(a), static_cast<float>(b)) ? b : a;
}

template <class Rule, class T, template <class> class Layout, class Format>
INFIMUM_HOST_DEVICE T select(const T &a, const T &b, Layout<Format> layout) {
  using Bits = UnsignedOfSize<sizeof(T)>;
  return copy_bits<T>(native(Rule{}, layout, copy_bits<Bits>(a), copy_bits<Bits>(b)));
}

/// Applies `Rule` to two operands in type T.
INFIMUM_EITHER_SIDE
template <class Rule, class T, class A, class B>
INFIMUM_HOST_DEVICE constexpr T combine(const A &a, const B &b) {
  return detail::select<Rule, T>(detail::convert<T>(a), detail::convert<T>(b), Kind<T>{});
}

} // namespace detail
} // namespace infimum

#endif // INFIMUM_DETAIL_NATIVE_H
