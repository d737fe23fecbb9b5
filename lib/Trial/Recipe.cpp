#include "Trial/Recipe.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/xxhash.h"

namespace infimum::trial {

double Datum::number() const {
  if (Type.isFloat())
    return toDouble(Type, Value.Bits);
  return IsSigned ? static_cast<double>(toSigned(Type, Value.Bits))
                  : static_cast<double>(Value.Bits);
}

static double ordinary(Pattern Data, unsigned Shuffle, const Datum &Wanted) {
  // Small enough for every format, in no order, and different in each series.
  static constexpr double Table[] = {2, 5, 1, 7, 3, 9, 4, 6, 1.5, 8, 2.5};
  constexpr std::uint64_t Count = std::size(Table);
  std::uint64_t Start = llvm::xxh3_64bits(llvm::StringRef(Wanted.Series)) % Count;
  std::uint64_t Index = Data == Pattern::Ties ? 0 : Wanted.Index;
  if (const std::array Key{Start, Index, std::uint64_t{Shuffle}}; Shuffle)
    Start =
        llvm::xxh3_64bits({reinterpret_cast<const std::uint8_t *>(Key.data()), sizeof Key}) >> 8;
  double Value = Table[(Start + Index) % Count] + static_cast<double>(Index / Count % 8) / 16;
  if (Data == Pattern::Zeros)
    return 0;
  return Data == Pattern::Negative || (Data == Pattern::Mixed && (Start + Index) % 2) ? -Value
                                                                                      : Value;
}

static IntegerRule usualRule(const Datum &Wanted) {
  if (!Wanted.Choices.empty())
    return {.Fixed = Wanted.Choices.front()};
  // A row of plain integers is likely to hold offsets or indices.
  return llvm::StringRef(Wanted.Series).ends_with("[]") && Wanted.Type.Bits > 8
             ? IntegerRule{.Steps = 1}
             : IntegerRule{.Sizes = 1};
}

bool Recipe::isAddress(const Datum &Wanted) const {
  auto Given = Integers.find(Wanted.Series);
  return Given != Integers.end() && Given->second.IsAddress;
}

std::uint64_t Recipe::valueOf(const Datum &Wanted) const {
  if (!Wanted.Type.isFloat()) {
    auto Given = Integers.find(Wanted.Series);
    IntegerRule Rule = Given == Integers.end() ? usualRule(Wanted) : Given->second;
    return (Rule.Fixed + Size * (Rule.Sizes + Wanted.Index * Rule.Steps)) & Wanted.Type.mask();
  }
  double Value =
      ordinary(Wanted.isInArray() || ScalarsAreData ? Data : Pattern::Positive, Shuffle, Wanted);
  if (auto Given = Floats.find(Wanted.Series); Given != Floats.end()) {
    auto Here = Given->second.ByIndex.find(Wanted.Index);
    Value = Here != Given->second.ByIndex.end() ? Here->second : Given->second.All.value_or(Value);
  }
  return fromDouble(Wanted.Type, Value);
}

} // namespace infimum::trial
