// The dispatch macros, which compile a lambda once for each element type.
//
// Two integer types stand for all five, and complex types are left out beside real ones: they have
// no infinity or no order, and each instance costs time. float comes first, to be the one that
// examples and trials show.
#pragma once

#include "options.h"

namespace at::detail {
inline ScalarType scalar_type(ScalarType type) { return type; }
inline ScalarType scalar_type(const DeprecatedTypeProperties &type) { return type.scalarType(); }
} // namespace at::detail

// clang-format off
#define AT_DISPATCH_SWITCH(type, name, ...)                                                        \
  [&] {                                                                                            \
    switch (::at::detail::scalar_type(type)) {                                                     \
      __VA_ARGS__                                                                                  \
    default:                                                                                       \
      AT_ERROR(name);                                                                              \
    }                                                                                              \
  }()
#define AT_PRIVATE_CASE_TYPE_USING_HINT(type, alias, ...)                                          \
  case type: {                                                                                     \
    using alias = ::c10::impl::ScalarTypeToCPPTypeT<type>;                                         \
    return __VA_ARGS__();                                                                          \
  }
#define AT_DISPATCH_CASE(type, ...) AT_PRIVATE_CASE_TYPE_USING_HINT(type, scalar_t, __VA_ARGS__)
// Older code builds its own dispatch from this.
#define AT_PRIVATE_CASE_TYPE(name, type, Type, ...)                                                \
  case type: {                                                                                     \
    using scalar_t = Type;                                                                         \
    return __VA_ARGS__();                                                                          \
  }

// The newer form takes a list of types. AT_WRAP() keeps the commas of a lambda together.
#define AT_WRAP(...) __VA_ARGS__
#define AT_EXPAND(...) __VA_ARGS__
#define AT_FLOATING_TYPES ::c10::kFloat, ::c10::kDouble
#define AT_INTEGRAL_TYPES ::c10::kLong, ::c10::kByte
#define AT_INTEGRAL_TYPES_V2 AT_INTEGRAL_TYPES
#define AT_BAREBONES_UNSIGNED_TYPES ::c10::kUInt32
#define AT_COMPLEX_TYPES ::c10::kComplexFloat
#define AT_FLOAT8_TYPES ::c10::kFloat8_e4m3fn, ::c10::kFloat8_e5m2
#define AT_ALL_TYPES AT_FLOATING_TYPES, AT_INTEGRAL_TYPES
#define AT_ALL_TYPES_AND_COMPLEX AT_ALL_TYPES
#define AT_DISPATCH_V2(type, name, body, ...)                                                      \
  AT_DISPATCH_SWITCH(type, name, __INFIMUM_CASES(AT_WRAP(body), __VA_ARGS__))

// A case for each type. A macro cannot call itself, so each round has a name of its own.
#define __INFIMUM_CASES(f, ...) __CASES1(AT_WRAP(f), __VA_ARGS__)
#define __CASES1(f, t, ...) AT_DISPATCH_CASE(t, f) __VA_OPT__(__CASES2(AT_WRAP(f), __VA_ARGS__))
#define __CASES2(f, t, ...) AT_DISPATCH_CASE(t, f) __VA_OPT__(__CASES3(AT_WRAP(f), __VA_ARGS__))
#define __CASES3(f, t, ...) AT_DISPATCH_CASE(t, f) __VA_OPT__(__CASES4(AT_WRAP(f), __VA_ARGS__))
#define __CASES4(f, t, ...) AT_DISPATCH_CASE(t, f) __VA_OPT__(__CASES5(AT_WRAP(f), __VA_ARGS__))
#define __CASES5(f, t, ...) AT_DISPATCH_CASE(t, f) __VA_OPT__(__CASES6(AT_WRAP(f), __VA_ARGS__))
#define __CASES6(f, t, ...) AT_DISPATCH_CASE(t, f) __VA_OPT__(__CASES7(AT_WRAP(f), __VA_ARGS__))
#define __CASES7(f, t, ...) AT_DISPATCH_CASE(t, f) __VA_OPT__(__CASES8(AT_WRAP(f), __VA_ARGS__))
#define __CASES8(f, t, ...) AT_DISPATCH_CASE(t, f) __VA_OPT__(__CASES9(AT_WRAP(f), __VA_ARGS__))
#define __CASES9(f, t, ...) AT_DISPATCH_CASE(t, f) __VA_OPT__(__CASES10(AT_WRAP(f), __VA_ARGS__))
#define __CASES10(f, t, ...) AT_DISPATCH_CASE(t, f) __VA_OPT__(__CASES11(AT_WRAP(f), __VA_ARGS__))
#define __CASES11(f, t, ...) AT_DISPATCH_CASE(t, f) __VA_OPT__(__CASES12(AT_WRAP(f), __VA_ARGS__))
#define __CASES12(f, t, ...) AT_DISPATCH_CASE(t, f)

// The older forms name their types, and take more in front.
#define AT_DISPATCH_CASE_FLOATING_TYPES(...)                                                       \
  __INFIMUM_CASES(AT_WRAP(__VA_ARGS__), AT_FLOATING_TYPES)
#define AT_DISPATCH_FLOATING_TYPES(type, name, ...)                                                \
  AT_DISPATCH_V2(type, name, AT_WRAP(__VA_ARGS__), AT_FLOATING_TYPES)
#define AT_DISPATCH_CASE_FLOATING_TYPES_AND(a, ...)                                                \
  __INFIMUM_CASES(AT_WRAP(__VA_ARGS__), AT_FLOATING_TYPES, a)
#define AT_DISPATCH_FLOATING_TYPES_AND(a, type, name, ...)                                         \
  AT_DISPATCH_V2(type, name, AT_WRAP(__VA_ARGS__), AT_FLOATING_TYPES, a)
#define AT_DISPATCH_CASE_FLOATING_TYPES_AND2(a, b, ...)                                            \
  __INFIMUM_CASES(AT_WRAP(__VA_ARGS__), AT_FLOATING_TYPES, a, b)
#define AT_DISPATCH_FLOATING_TYPES_AND2(a, b, type, name, ...)                                     \
  AT_DISPATCH_V2(type, name, AT_WRAP(__VA_ARGS__), AT_FLOATING_TYPES, a, b)
#define AT_DISPATCH_FLOATING_TYPES_AND3(a, b, c, type, name, ...)                                  \
  AT_DISPATCH_V2(type, name, AT_WRAP(__VA_ARGS__), AT_FLOATING_TYPES, a, b, c)
#define AT_DISPATCH_CASE_FLOATING_TYPES_AND_HALF(...)                                              \
  __INFIMUM_CASES(AT_WRAP(__VA_ARGS__), AT_FLOATING_TYPES, ::c10::kHalf)
#define AT_DISPATCH_FLOATING_TYPES_AND_HALF(type, name, ...)                                       \
  AT_DISPATCH_V2(type, name, AT_WRAP(__VA_ARGS__), AT_FLOATING_TYPES, ::c10::kHalf)
#define AT_DISPATCH_CASE_REDUCED_FLOATING_TYPES(...)                                               \
  __INFIMUM_CASES(AT_WRAP(__VA_ARGS__), ::c10::kHalf, ::c10::kBFloat16)
#define AT_DISPATCH_REDUCED_FLOATING_TYPES(type, name, ...)                                        \
  AT_DISPATCH_V2(type, name, AT_WRAP(__VA_ARGS__), ::c10::kHalf, ::c10::kBFloat16)
#define AT_DISPATCH_CASE_INTEGRAL_TYPES(...)                                                       \
  __INFIMUM_CASES(AT_WRAP(__VA_ARGS__), AT_INTEGRAL_TYPES)
#define AT_DISPATCH_INTEGRAL_TYPES(type, name, ...)                                                \
  AT_DISPATCH_V2(type, name, AT_WRAP(__VA_ARGS__), AT_INTEGRAL_TYPES)
#define AT_DISPATCH_INTEGRAL_TYPES_AND(a, type, name, ...)                                         \
  AT_DISPATCH_V2(type, name, AT_WRAP(__VA_ARGS__), AT_INTEGRAL_TYPES, a)
#define AT_DISPATCH_CASE_ALL_TYPES(...) __INFIMUM_CASES(AT_WRAP(__VA_ARGS__), AT_ALL_TYPES)
#define AT_DISPATCH_ALL_TYPES(type, name, ...)                                                     \
  AT_DISPATCH_V2(type, name, AT_WRAP(__VA_ARGS__), AT_ALL_TYPES)
#define AT_DISPATCH_CASE_ALL_TYPES_AND(a, ...)                                                     \
  __INFIMUM_CASES(AT_WRAP(__VA_ARGS__), AT_ALL_TYPES, a)
#define AT_DISPATCH_ALL_TYPES_AND(a, type, name, ...)                                              \
  AT_DISPATCH_V2(type, name, AT_WRAP(__VA_ARGS__), AT_ALL_TYPES, a)
#define AT_DISPATCH_CASE_ALL_TYPES_AND2(a, b, ...)                                                 \
  __INFIMUM_CASES(AT_WRAP(__VA_ARGS__), AT_ALL_TYPES, a, b)
#define AT_DISPATCH_ALL_TYPES_AND2(a, b, type, name, ...)                                          \
  AT_DISPATCH_V2(type, name, AT_WRAP(__VA_ARGS__), AT_ALL_TYPES, a, b)
#define AT_DISPATCH_ALL_TYPES_AND3(a, b, c, type, name, ...)                                       \
  AT_DISPATCH_V2(type, name, AT_WRAP(__VA_ARGS__), AT_ALL_TYPES, a, b, c)
#define AT_DISPATCH_ALL_TYPES_AND4(a, b, c, d, type, name, ...)                                    \
  AT_DISPATCH_V2(type, name, AT_WRAP(__VA_ARGS__), AT_ALL_TYPES, a, b, c, d)
#define AT_DISPATCH_CASE_COMPLEX_TYPES(...) __INFIMUM_CASES(AT_WRAP(__VA_ARGS__), AT_COMPLEX_TYPES)
#define AT_DISPATCH_COMPLEX_TYPES(type, name, ...)                                                 \
  AT_DISPATCH_V2(type, name, AT_WRAP(__VA_ARGS__), AT_COMPLEX_TYPES)
#define AT_DISPATCH_ALL_TYPES_AND_HALF(...) AT_DISPATCH_ALL_TYPES_AND(::c10::kHalf, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES AT_DISPATCH_FLOATING_TYPES
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND1 AT_DISPATCH_FLOATING_TYPES_AND
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND2 AT_DISPATCH_FLOATING_TYPES_AND2
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND3 AT_DISPATCH_FLOATING_TYPES_AND3
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX AT_DISPATCH_ALL_TYPES
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND AT_DISPATCH_ALL_TYPES_AND
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND2 AT_DISPATCH_ALL_TYPES_AND2
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND3 AT_DISPATCH_ALL_TYPES_AND3
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND4 AT_DISPATCH_ALL_TYPES_AND4
#define AT_DISPATCH_INDEX_TYPES(type, name, ...)                                                   \
  AT_DISPATCH_SWITCH(type, name,                                                                   \
                     AT_PRIVATE_CASE_TYPE_USING_HINT(::c10::kLong, index_t, __VA_ARGS__)           \
                     AT_PRIVATE_CASE_TYPE_USING_HINT(::c10::kInt, index_t, __VA_ARGS__))
// clang-format on
