// Plain data in a compact form that only this very program reads: for workers, the cache and its
// keys. It uses the describe() of Codec.h, but not the names of the fields.
//
//   The strings {"ab", "ab"} become "2 0 2 ab1 ": a count, a new string, and the first once more.
#ifndef INFIMUM_SUPPORT_PACKING_H
#define INFIMUM_SUPPORT_PACKING_H

#include "Support/Codec.h"
#include "llvm/ADT/StringMap.h"

namespace infimum {

class Packer {
public:
  void add(const std::string &Text);
  template <class T> void add(const T &Data) {
    if constexpr (std::is_enum_v<T> || std::is_integral_v<T>) {
      addNumber(static_cast<uint64_t>(Data));
    } else if constexpr (requires { Data.begin(); }) {
      addNumber(Data.size());
      for (const auto &Item : Data)
        add(Item);
    } else {
      // describe() serves both directions. Nothing is written here.
      describe(const_cast<T &>(Data), [&](llvm::StringRef, const auto &Field) { add(Field); });
    }
  }

  std::string Packed;

private:
  void addNumber(uint64_t Number);

  llvm::StringMap<size_t> Numbers; ///< Of the strings so far, from one.
};

class Unpacker {
public:
  explicit Unpacker(llvm::StringRef Packed) : Rest(Packed) {}

  void take(std::string &Text);
  template <class T> void take(T &Data) {
    if constexpr (std::is_enum_v<T> || std::is_integral_v<T>) {
      Data = static_cast<T>(takeNumber());
    } else if constexpr (requires { Data.begin(); }) {
      Data.clear();
      for (uint64_t Count = takeNumber(); Count > 0 && !IsDamaged; --Count) {
        auto Item = emptyItem(Data);
        take(Item);
        Data.insert(Data.end(), std::move(Item));
      }
    } else {
      describe(Data, [&](llvm::StringRef, auto &Field) { take(Field); });
    }
  }

  /// Whether all the text has been taken, and made sense.
  bool isComplete() const { return !IsDamaged && Rest.empty(); }

private:
  uint64_t takeNumber();

  llvm::StringRef Rest;
  std::vector<llvm::StringRef> Strings;
  bool IsDamaged = false;
};

/// \p Data in the compact form. Different data of one type give different text.
template <class T> std::string toText(const T &Data) {
  Packer Out;
  Out.add(Data);
  return std::move(Out.Packed);
}

/// The inverse of toText(), or nothing if \p Text is damaged.
template <class T> std::optional<T> fromText(llvm::StringRef Text) {
  Unpacker In(Text);
  T Data;
  In.take(Data);
  return In.isComplete() ? std::optional(std::move(Data)) : std::nullopt;
}

} // namespace infimum

#endif
