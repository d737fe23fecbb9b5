#include "Report/LineHashes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/JSON.h"
#include <map>

using namespace llvm;

namespace infimum {

std::vector<std::string> lineHashes(StringRef Text) {
  // It is a polynomial over the 100 units of UTF-16 from a line's start on, blanks aside.
  constexpr size_t Window = 100;
  constexpr uint64_t Radix = 37;
  constexpr UTF16 EndMark = 0xFFFF;
  const std::string Valid = json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
  SmallVector<UTF16, 0> Wide, Units;
  convertUTF8ToUTF16String(Valid, Wide);
  std::vector<size_t> Starts = {0};
  for (auto [Index, Unit] : enumerate(Wide)) {
    if (Unit == ' ' || Unit == '\t' || (Unit == '\n' && Index > 0 && Wide[Index - 1] == '\r'))
      continue;
    Units.push_back(Unit == '\r' ? '\n' : Unit);
    if (Units.back() == '\n')
      Starts.push_back(Units.size());
  }
  Units.push_back(EndMark);
  Units.append(Window, 0);

  std::vector<std::string> Hashes;
  std::map<uint64_t, unsigned> Seen;
  for (const size_t Start : Starts) {
    uint64_t Hash = 0;
    for (const UTF16 Unit : ArrayRef(Units).slice(Start, Window))
      Hash = Hash * Radix + Unit;
    Hashes.push_back(utohexstr(Hash, /*LowerCase=*/true) + ":" + utostr(++Seen[Hash]));
  }
  return Hashes;
}

} // namespace infimum
