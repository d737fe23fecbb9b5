#include "Support/Codec.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace infimum {

json::Value Codec::encode(const std::string &Text) const {
  if (!Prefix.empty() && Text.starts_with(Prefix))
    return json::Object{{"relative", Codec().encode(Text.substr(Prefix.size()))}};
  if (!json::isUTF8(Text))
    return json::Object{{"hex", toHex(Text)}};
  return Text;
}

bool Codec::decode(const json::Value &Stored, std::string &Text) const {
  if (const std::optional<StringRef> Plain = Stored.getAsString()) {
    Text = *Plain;
    return true;
  }
  const json::Object *Fields = Stored.getAsObject();
  if (!Fields)
    return false;
  if (const std::optional<StringRef> Hex = Fields->getString("hex"))
    return tryGetFromHex(*Hex, Text);
  const json::Value *Relative = Fields->get("relative");
  if (!Relative || !decode(*Relative, Text))
    return false;
  Text.insert(0, Prefix);
  return true;
}

bool Codec::decode(const json::Value &Stored, bool &Flag) const {
  Flag = Stored.getAsBoolean().value_or(false);
  return Stored.kind() == json::Value::Boolean;
}

} // namespace infimum
