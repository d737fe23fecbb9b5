#include "Support/Packing.h"

namespace infimum {

void Packer::addNumber(uint64_t Number) {
  Packed += std::to_string(Number);
  Packed += ' ';
}

void Packer::add(const std::string &Text) {
  const auto [Known, IsNew] = Numbers.try_emplace(Text, Numbers.size() + 1);
  addNumber(IsNew ? 0 : Known->second);
  if (IsNew) {
    addNumber(Text.size());
    Packed += Text;
  }
}

uint64_t Unpacker::takeNumber() {
  uint64_t Number = 0;
  IsDamaged |= Rest.consumeInteger(10, Number) || !Rest.consume_front(" ");
  return Number;
}

void Unpacker::take(std::string &Text) {
  uint64_t Number = takeNumber();
  if (Number == 0) {
    const uint64_t Size = takeNumber();
    IsDamaged |= Size > Rest.size();
    Strings.push_back(Rest.take_front(Size));
    Rest = Rest.substr(Size);
    Number = Strings.size();
  }
  IsDamaged |= Number > Strings.size();
  if (!IsDamaged)
    Text = Strings[Number - 1];
}

} // namespace infimum
