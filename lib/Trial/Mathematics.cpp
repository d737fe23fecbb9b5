// The math library, under the names that libm, CUDA, ROCm and LLVM give to it.
#include "Trial/Arithmetic.h"
#include "Trial/Builtins.h"
#include "Trial/Machine.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/Instruction.h"
#include <cmath>

using namespace llvm;

namespace infimum::trial {
namespace {

/// It is worked out in double, and then rounded. A GPU's last bit may differ for exp and its kin.
struct Formula {
  unsigned Operands = 1;
  double (*Compute)(double, double);
  bool TakesInteger = false; ///< As its second operand.
};

} // namespace

#define UNARY(Name)                                                                                \
  {                                                                                                \
    #Name, {                                                                                       \
      1, [](double X, double) { return std::Name(X); }                                             \
    }                                                                                              \
  }
#define BINARY(Name)                                                                               \
  {                                                                                                \
    #Name, {                                                                                       \
      2, [](double X, double Y) { return std::Name(X, Y); }                                        \
    }                                                                                              \
  }

static const StringMap<Formula> &formulas() {
  constexpr auto Scale = [](double X, double Y) { return std::ldexp(X, static_cast<int>(Y)); };
  static const StringMap<Formula> Table = {
      UNARY(fabs),
      UNARY(sqrt),
      UNARY(cbrt),
      UNARY(floor),
      UNARY(ceil),
      UNARY(trunc),
      UNARY(round),
      UNARY(rint),
      UNARY(nearbyint),
      UNARY(exp),
      UNARY(exp2),
      UNARY(expm1),
      UNARY(log),
      UNARY(log2),
      UNARY(log10),
      UNARY(log1p),
      UNARY(sin),
      UNARY(cos),
      UNARY(tan),
      UNARY(asin),
      UNARY(acos),
      UNARY(atan),
      UNARY(sinh),
      UNARY(cosh),
      UNARY(tanh),
      UNARY(asinh),
      UNARY(acosh),
      UNARY(atanh),
      UNARY(erf),
      UNARY(erfc),
      UNARY(lgamma),
      UNARY(tgamma),
      BINARY(copysign),
      BINARY(fmod),
      BINARY(remainder),
      BINARY(pow),
      BINARY(atan2),
      BINARY(hypot),
      BINARY(fdim),
      {"roundeven", {1, [](double X, double) { return std::nearbyint(X); }}},
      {"rsqrt", {1, [](double X, double) { return 1 / std::sqrt(X); }}},
      {"rcp", {1, [](double X, double) { return 1 / X; }}},
      {"exp10", {1, [](double X, double) { return std::pow(10.0, X); }}},
      {"powi", {2, [](double X, double Y) { return std::pow(X, Y); }, true}},
      {"ldexp", {2, Scale, true}},
      {"scalbn", {2, Scale, true}},
      // These are exact in the operands' own format.
      {"fmax", {2, nullptr}},
      {"fmin", {2, nullptr}},
      {"maxnum", {2, nullptr}},
      {"minnum", {2, nullptr}},
      {"maximumnum", {2, nullptr}},
      {"minimumnum", {2, nullptr}},
      {"maximum", {2, nullptr}},
      {"minimum", {2, nullptr}},
      {"nextafter", {2, nullptr}},
      {"fma", {3, nullptr}},
      {"fmuladd", {3, nullptr}},
      {"canonicalize", {1, nullptr}}};
  return Table;
}

#undef BINARY
#undef UNARY

static Word computeExactly(StringRef Name, Scalar Type, ArrayRef<Word> Operands) {
  if (Name.contains("max") || Name.contains("min"))
    return extremum(Type, Operands[0], Operands[1], Name.contains("max"), Name.ends_with("imum"));
  APFloat X = toFloat(Type, Operands.front().Bits), Last = toFloat(Type, Operands.back().Bits);
  if (Operands.size() == 3)
    X.fusedMultiplyAdd(toFloat(Type, Operands[1].Bits), Last, APFloat::rmNearestTiesToEven);
  else if (Last.isNaN())
    X = Last;
  else if (X != Last)
    X.next(Last < X);
  return {bitsOf(X)};
}

std::optional<Word> computeMath(StringRef Name, Scalar Type, ArrayRef<Word> Operands) {
  auto Found = formulas().find(Name);
  if (Found == formulas().end() || !Type.isFloat() || Operands.size() != Found->second.Operands)
    return std::nullopt;
  if (any_of(Operands, [](Word Each) { return Each.Undefined; }))
    return Word::undefined(Type);
  const Formula &Row = Found->second;
  if (!Row.Compute)
    return computeExactly(Name, Type, Operands);
  double Second = Row.TakesInteger ? static_cast<std::int32_t>(Operands.back().Bits)
                                   : toDouble(Type, Operands.back().Bits);
  return Word{fromDouble(Type, Row.Compute(toDouble(Type, Operands.front().Bits), Second))};
}

// "exp" for expf, __nv_fast_expf, __ocml_native_exp_f32, llvm.exp.f32 and llvm.nvvm.exp.f.
static StringRef plainName(StringRef Name) {
  if (Name.consume_front("llvm.")) {
    if (Name.consume_front("nvvm.") && Name.contains(".nan."))
      return Name.starts_with("fmax") ? "maximum" : "minimum";
    Name.consume_front("amdgcn.");
    Name = Name.split('.').first;
    return Name == "ex2" ? "exp2" : Name == "lg2" ? "log2" : Name == "rsq" ? "rsqrt" : Name;
  }
  if (Name.consume_front("__ocml_")) {
    Name.consume_front("native_");
    return Name.rsplit('_').first;
  }
  if (Name.consume_front("__nv_"))
    Name.consume_front("fast_");
  return formulas().contains(Name) || !Name.ends_with("f") ? Name : Name.drop_back();
}

static void runMath(const BuiltinCall &Call) {
  size_t Lanes = Call.Result.size();
  for (size_t Lane = 0; Lane < Lanes; ++Lane) {
    SmallVector<Word, 3> Operands;
    for (size_t Index = Lane; Index < Call.Arguments.size(); Index += Lanes)
      Operands.push_back(Call[Index]);
    Scalar Type = Call.Step.Makes[Lane].Type;
    std::optional<Word> Result = computeMath(plainName(Call.Name), Type, Operands);
    if (!Result)
      return Call.On.State.stop(Ending::Unsupported,
                                "it calls '" + Call.Name + "', which the interpreter lacks");
    Call.Result[Lane] = *Result;
    Call.On.sightResult(Type, Operands, *Result);
  }
}

// The functions whose result is an integer, or is two values.
static void runUnevenMath(const BuiltinCall &Call) {
  StringRef Name = plainName(Call.Name);
  Scalar Type = Call.typeOf(0);
  auto Apply = [&](StringRef Function) {
    return computeMath(Function, Type, Call[0]).value_or(Word());
  };
  if (Call.Result.size() != 2)
    return Call.give(convert(Instruction::FPToSI, Type, Call.Step.Makes.front().Type,
                             Apply(Name.ends_with("round") ? "round" : "rint")));
  int Exponent = 0;
  double Whole = 0, X = toDouble(Type, Call[0].Bits);
  Call.give(Name == "sincos" ? Apply("sin")
                             : Word{fromDouble(Type, Name == "modf" ? std::modf(X, &Whole)
                                                                    : std::frexp(X, &Exponent)),
                                    Call[0].Undefined});
  Call.Result.back() = Name == "frexp" ? Word{static_cast<std::uint32_t>(Exponent)}
                                       : Apply(Name == "modf" ? "trunc" : "cos");
}

const Builtin *mathBuiltin(StringRef Name) {
  static constexpr Builtin Row{"", runMath}, Uneven{"", runUnevenMath};
  if (Name.starts_with("llvm.") &&
      is_contained({"sincos", "modf", "frexp", "lround", "llround", "lrint", "llrint"},
                   plainName(Name)))
    return &Uneven;
  return formulas().contains(plainName(Name)) ? &Row : nullptr;
}

} // namespace infimum::trial
