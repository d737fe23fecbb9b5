// The four operations against llvm::APFloat: every pair of special values, seeded random pairs, and
// the laws that let a reduction be reordered.

// RUN: %clangxx -std=c++17 -O1 -I%runtime %s %{llvm} -o %t
// RUN: %t | FileCheck %s --implicit-check-not=wrong

// CHECK: float: {{[1-9][0-9]+}} checks
// CHECK: double: {{[1-9][0-9]+}} checks
// CHECK: long double: {{[1-9][0-9]+}} checks
// CHECK: _Float16: {{[1-9][0-9]+}} checks
// CHECK: half: {{[1-9][0-9]+}} checks
// CHECK: bfloat16: {{[1-9][0-9]+}} checks
// CHECK: e5m2: {{[1-9][0-9]+}} checks
// CHECK: e4m3: {{[1-9][0-9]+}} checks
// CHECK: packed: {{[1-9][0-9]+}} checks

#include <infimum/minmax.h>

#include <llvm/ADT/APFloat.h>

#include <cfloat>
#include <cstdio>
#include <cstring>
#include <random>
#include <vector>

// The runtime knows the vendor's classes by name and size alone. The GPU tests use the real ones.
struct __half {
  unsigned short bits;
};
struct __half2 {
  __half x, y;
};
struct __nv_bfloat16 {
  unsigned short bits;
};
struct __nv_fp8_e5m2 {
  unsigned char bits;
};
struct __nv_fp8_e4m3 {
  unsigned char bits;
};

namespace {

using llvm::APFloat;
using llvm::APInt;

template <class T> T apply(int rule, T a, T b) {
  const T results[] = {infimum::maximum(a, b), infimum::minimum(a, b),
                       infimum::maximum_number(a, b), infimum::minimum_number(a, b)};
  return results[rule];
}

APFloat expected(int rule, const APFloat &a, const APFloat &b) {
  using Operation = APFloat (*)(const APFloat &, const APFloat &);
  const Operation operations[] = {llvm::maximum, llvm::minimum, llvm::maximumnum, llvm::minimumnum};
  return operations[rule](a, b);
}

/// One floating-point format, and the checks made in it.
class Format {
public:
  Format(const char *title, const llvm::fltSemantics &format) : name(title), semantics(format) {}
  ~Format() { std::printf("%s: %ld checks\n", name, checks); }

  template <class T> void check_all() {
    const std::vector<APFloat> values = specials();
    for (int rule = 0; rule < 4; ++rule) {
      for (const APFloat &a : values) {
        check_identity<T>(rule, a);
        for (const APFloat &b : values) {
          check_pair<T>(rule, a, b);
          for (const APFloat &c : values)
            check_associativity(rule, encode<T>(a), encode<T>(b), encode<T>(c));
        }
      }
      for (int i = 0; i < 20'000; ++i)
        check_pair<T>(rule, random(), random());
    }
  }

  void check_packed() {
    for (int i = 0; i < 80'000; ++i) {
      const APFloat a = random(), b = random(), c = random(), d = random();
      const __half2 both = apply(i % 4, __half2{encode<__half>(a), encode<__half>(c)},
                                 __half2{encode<__half>(b), encode<__half>(d)});
      expect("low lane", both.x, expected(i % 4, a, b));
      expect("high lane", both.y, expected(i % 4, c, d));
    }
    expect("identity", infimum::max_identity<__half2>().y, APFloat::getInf(semantics, true));
  }

private:
  unsigned width() const { return APFloat::getSizeInBits(semantics); }

  template <class T> T encode(const APFloat &x) const {
    T result{};
    std::memcpy(&result, x.bitcastToAPInt().getRawData(), width() / 8);
    return result;
  }

  template <class T> APFloat decode(T x) const {
    std::uint64_t words[2] = {};
    std::memcpy(words, &x, width() / 8);
    return {semantics, APInt(width(), words)};
  }

  template <class T> void expect(const char *what, T result, const APFloat &wanted) {
    ++checks;
    const APFloat got = decode(result);
    if (wanted.isNaN() ? !got.isNaN() : !got.bitwiseIsEqual(wanted))
      std::printf("%s: wrong %s in check %ld\n", name, what, checks);
  }

  std::vector<APFloat> specials() const {
    std::vector<APFloat> values;
    for (const bool negative : {false, true}) {
      values.insert(values.end(),
                    {APFloat::getZero(semantics, negative), APFloat::getOne(semantics, negative),
                     APFloat::getSmallest(semantics, negative),
                     APFloat::getSmallestNormalized(semantics, negative),
                     APFloat::getLargest(semantics, negative),
                     APFloat::getQNaN(semantics, negative), APFloat::getSNaN(semantics, negative)});
      if (APFloat::semanticsHasInf(semantics))
        values.push_back(APFloat::getInf(semantics, negative));
    }
    return values;
  }

  APFloat random() {
    const std::uint64_t words[] = {generator(), generator()};
    APInt bits(width(), words);
    // The x87 format stores its leading bit, and is invalid if that disagrees with the exponent.
    if (width() == 80)
      bits.setBitVal(63, !bits.extractBits(15, 64).isZero());
    return {semantics, bits};
  }

  /// Both orders give the oracle's answer, so the operation is commutative.
  template <class T> void check_pair(int rule, const APFloat &a, const APFloat &b) {
    expect("result", apply(rule, encode<T>(a), encode<T>(b)), expected(rule, a, b));
    expect("swapped result", apply(rule, encode<T>(b), encode<T>(a)), expected(rule, a, b));
  }

  template <class T> void check_associativity(int rule, T a, T b, T c) {
    expect("grouping", apply(rule, apply(rule, a, b), c),
           decode(apply(rule, a, apply(rule, b, c))));
  }

  template <class T> void check_identity(int rule, const APFloat &x) {
    const T seed = rule % 2 == 0 ? infimum::max_identity<T>() : infimum::min_identity<T>();
    const bool skipped = x.isNaN() && rule >= 2;
    expect("identity", apply(rule, seed, encode<T>(x)), skipped ? decode(seed) : x);
  }

  const char *name;
  const llvm::fltSemantics &semantics;
  std::mt19937_64 generator{754}; // NOLINT(bugprone-random-generator-seed)
  long checks = 0;
};

} // namespace

int main() {
  Format("float", APFloat::IEEEsingle()).check_all<float>();
  Format("double", APFloat::IEEEdouble()).check_all<double>();
  Format("long double", LDBL_MANT_DIG == 64 ? APFloat::x87DoubleExtended() : APFloat::IEEEquad())
      .check_all<long double>();
#ifdef __SIZEOF_FLOAT128__
  Format("__float128", APFloat::IEEEquad()).check_all<__float128>();
#endif
  Format("_Float16", APFloat::IEEEhalf()).check_all<_Float16>();
  Format("half", APFloat::IEEEhalf()).check_all<__half>();
  Format("bfloat16", APFloat::BFloat()).check_all<__nv_bfloat16>();
  Format("e5m2", APFloat::Float8E5M2()).check_all<__nv_fp8_e5m2>();
  Format("e4m3", APFloat::Float8E4M3FN()).check_all<__nv_fp8_e4m3>();
  Format("packed", APFloat::IEEEhalf()).check_packed();
}
