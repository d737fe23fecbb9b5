// Follows a value outwards through text that was never parsed, to see whether a change to it could
// matter there.
//
//   In `m = fmaxf(m, __shfl_down(m, 1));` each m is harmless. In `y = m * scale;` it is not.
#ifndef INFIMUM_MODEL_READING_H
#define INFIMUM_MODEL_READING_H

#include "Flow/Node.h"
#include "Support/Definitions.h"

namespace infimum {

class Reading {
public:
  /// With \p IsOtherForm, \p Words are a macro's or a function's body, whose value is followed
  /// where this build's form yields it.
  Reading(llvm::ArrayRef<Word> Words, llvm::StringRef Name, bool IsOtherForm = false)
      : Words(Words), Name(Name), IsOtherForm(IsOtherForm) {}

  /// Whether the name at \p At is only declared, set, printed, or reduced further.
  bool isHarmless(ptrdiff_t At) const;
  /// Whether that holds for every mention of the name.
  bool isHarmlessThroughout() const;
  bool isDeclared(ptrdiff_t At) const;

private:
  llvm::StringRef text(ptrdiff_t At) const;
  ptrdiff_t partner(ptrdiff_t From, int Step) const;
  bool isItself(ptrdiff_t Last) const;
  bool endsWell(ptrdiff_t First, ptrdiff_t Last) const;

  llvm::ArrayRef<Word> Words;
  llvm::StringRef Name;
  bool IsOtherForm;
};

/// The direction of \p Text, if it is `a > b ? a : b` or the like, with any parentheses.
std::optional<Direction> directionOfChoice(llvm::ArrayRef<llvm::StringRef> Text);

} // namespace infimum

#endif
