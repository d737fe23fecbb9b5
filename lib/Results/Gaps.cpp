#include "Results/Gaps.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace infimum {

StringRef causeName(CauseKind Kind) {
  static constexpr StringLiteral Names[] = {"missing-header", "missing-macro", "assumed-macro",
                                            "compiled-out",   "compile-error", "no-toolkit",
                                            "cut-short"};
  return Names[static_cast<unsigned>(Kind)];
}

template <class T> static void addNew(std::vector<T> &Into, const std::vector<T> &Items) {
  for (const T &Each : Items)
    if (!is_contained(Into, Each))
      Into.push_back(Each);
}

void Gaps::merge(const Gaps &Other) {
  addNew(Causes, Other.Causes);
  addNew(Unjudged, Other.Unjudged);
}

} // namespace infimum
