// Plain data to JSON and back. A type takes part by having a describe() that names its fields.
//
//   With `Field("line", At.Line)` in its describe(), a place on line 3 is stored as {"line": 3}.
#ifndef INFIMUM_SUPPORT_CODEC_H
#define INFIMUM_SUPPORT_CODEC_H

#include "llvm/Support/JSON.h"
#include <map>
#include <set>

namespace infimum {

template <class First, class Second> void describe(std::pair<First, Second> &Pair, auto &&Field) {
  Field("key", Pair.first);
  Field("value", Pair.second);
}

/// An item that can be filled in, and then inserted into a container.
template <class T> typename T::value_type emptyItem(const T &) { return {}; }
template <class K, class V> std::pair<K, V> emptyItem(const std::map<K, V> &) { return {}; }

/// Turns data into JSON values and back.
class Codec {
public:
  /// Strings that are paths under \p Root are stored relative to it.
  explicit Codec(llvm::StringRef Root = "")
      : Prefix(Root.empty() ? "" : Root.rtrim('/').str() + "/") {}

  /// Any bytes survive, although JSON's strings are UTF-8.
  llvm::json::Value encode(const std::string &Text) const;
  template <class T> llvm::json::Value encode(const T &Data) const {
    if constexpr (std::is_enum_v<T>) {
      return static_cast<uint64_t>(Data);
    } else if constexpr (std::is_arithmetic_v<T>) {
      return Data;
    } else if constexpr (requires { Data.begin(); }) {
      llvm::json::Array Items;
      for (const auto &Item : Data)
        Items.push_back(encode(Item));
      return Items;
    } else {
      llvm::json::Object Fields;
      // describe() serves both directions. Nothing is written here.
      describe(const_cast<T &>(Data),
               [&](llvm::StringRef Name, const auto &Field) { Fields[Name] = encode(Field); });
      return Fields;
    }
  }

  /// Returns whether \p Stored has the right shape. A field that is absent keeps its default.
  bool decode(const llvm::json::Value &Stored, std::string &Text) const;
  bool decode(const llvm::json::Value &Stored, bool &Flag) const;
  template <class T> bool decode(const llvm::json::Value &Stored, T &Data) const {
    if constexpr (std::is_enum_v<T> || std::is_arithmetic_v<T>) {
      const std::optional<uint64_t> Number = Stored.getAsUINT64();
      Data = static_cast<T>(Number.value_or(0));
      return Number == static_cast<uint64_t>(Data);
    } else if constexpr (requires { Data.begin(); }) {
      const llvm::json::Array *Items = Stored.getAsArray();
      return Items && llvm::all_of(*Items, [&](const llvm::json::Value &Each) {
               auto Item = emptyItem(Data);
               const bool Valid = decode(Each, Item);
               Data.insert(Data.end(), std::move(Item));
               return Valid;
             });
    } else {
      const llvm::json::Object *Fields = Stored.getAsObject();
      bool Valid = Fields;
      describe(Data, [&](llvm::StringRef Name, auto &Field) {
        if (const llvm::json::Value *Found = Valid ? Fields->get(Name) : nullptr)
          Valid = decode(*Found, Field);
      });
      return Valid;
    }
  }

private:
  std::string Prefix;
};

} // namespace infimum

#endif
