#include "Report/ChangedLines.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace infimum {

std::set<unsigned> changedLines(StringRef Diff) {
  std::set<unsigned> Lines;
  for (StringRef Line : split(Diff, '\n')) {
    // As in "@@ -10,2 +12,3 @@", where a count of 1 is left out.
    StringRef Range = Line.split(" +").second;
    unsigned First = 0;
    unsigned Count = 1;
    if (!Line.starts_with("@@ ") || Range.consumeInteger(10, First) ||
        (Range.consume_front(",") && Range.consumeInteger(10, Count)))
      continue;
    for (unsigned Index = 0; Index < (Count == 0 ? 2 : Count); ++Index)
      Lines.insert(First + Index);
  }
  return Lines;
}

std::vector<Place> placesOf(const Finding &Each) {
  std::vector<Place> Places = {Each.At};
  for (const Note &Related : Each.Related)
    Places.push_back(Related.At);
  for (const Edit &Change : Each.Edits)
    Places.push_back(Change.At);
  return Places;
}

} // namespace infimum
