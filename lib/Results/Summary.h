// What becomes of the values that cross the edge of an entry point, as plain data.
//
//   For `void scale(float *y, const float *m) { *y = *y - *m; }` the summary says: if m may now be
//   infinite, a subtraction may give NaN; if m may now be NaN, that leaves through y.
#ifndef INFIMUM_RESULTS_SUMMARY_H
#define INFIMUM_RESULTS_SUMMARY_H

#include "Results/Place.h"
#include "Results/Reason.h"
#include <vector>

namespace infimum {

/// How a fix can change a value.
enum class Change : std::uint8_t {
  LowestToInfinity,  ///< From the type's lowest number to -inf.
  LargestToInfinity, ///< From its largest number to +inf.
  ToMinusInfinity,   ///< From any number.
  ToPlusInfinity,
  NanAsLargest, ///< To a NaN that stands for a very large value.
  NanAsLowest,
};
inline constexpr Change AllChanges[] = {Change::LowestToInfinity, Change::LargestToInfinity,
                                        Change::ToMinusInfinity,  Change::ToPlusInfinity,
                                        Change::NanAsLargest,     Change::NanAsLowest};

inline bool isToNan(Change What) {
  return What == Change::NanAsLargest || What == Change::NanAsLowest;
}
/// Whether the new value is, or stands for, +inf.
inline bool isUpward(Change What) {
  return What == Change::LargestToInfinity || What == Change::ToPlusInfinity ||
         What == Change::NanAsLargest;
}

/// A set of changes, with one bit for each.
using ChangeSet = unsigned;
inline ChangeSet setOf(Change Only) { return 1U << static_cast<unsigned>(Only); }

enum class PortKind : std::uint8_t {
  Into,  ///< From a caller to a function.
  OutOf, ///< From a function to its callers.
  Global,
  Field,   ///< Of any object of its class.
  Outside, ///< Out of the project, from where it may come back as input.
};

/// Which units a name can mean the same thing in.
enum class Reach : std::uint8_t {
  Internal, ///< Only this one.
  Defined,  ///< This one, and those that do not define it too.
  Declared, ///< All.
};

/// A way in or out of an entry point. It covers all the memory that its value leads to.
struct Port {
  static constexpr unsigned Result = 1000, Object = 1001;

  /// Qualified, but with no signature: that would differ between units with different errors.
  std::string Name;
  PortKind Kind = PortKind::Global;
  unsigned Slot = 0; ///< Of a function: the index of a parameter, Result or Object.
  Reach Scope = Reach::Declared;

  /// The name as a token spells it.
  llvm::StringRef word() const {
    return llvm::StringRef(Name).substr(llvm::StringRef(Name).rfind(':') + 1);
  }
  /// What a mention that was not followed is listed under. All classes' operators have one word.
  llvm::StringRef key() const {
    return word().starts_with("operator") ? llvm::StringRef(Name) : word();
  }
  auto operator<=>(const Port &) const = default;
};

/// A use that a changed value may harm. The rule's text has one blank, for the place.
struct Objection {
  RuleId Rule = RuleId::None;
  Place At;

  /// Whether a fix at the place itself takes it away.
  bool canBeMended() const { return Rule == RuleId::LimitTest || Rule == RuleId::NanDropped; }
  Reason reason() const { return because(Rule, atPlace(At)); }
  auto operator<=>(const Objection &) const = default;
};

/// A changed value that leaves an entry point.
struct Exit {
  Port Through;
  Change What = Change::ToMinusInfinity;
  Place At; ///< Of the call, if it goes into a function.
  /// It leaves as the change that came in, and What says nothing. One effect then serves them all.
  bool IsAsItCame = false;
  auto operator<=>(const Exit &) const = default;
};

/// What one change does within one entry point.
struct Consequences {
  std::string Entry;
  std::vector<Objection> Objections;
  std::vector<Exit> Exits;

  bool empty() const { return Objections.empty() && Exits.empty(); }
  auto operator<=>(const Consequences &) const = default;
};

/// What happens when one of some changes comes in through a port.
struct Effect {
  Port From;
  ChangeSet When = 0;
  Consequences Then;

  auto operator<=>(const Effect &) const = default;
};

/// A constant that fills memory on its way into a function, and that would be a faulty seed there.
struct HandedSeed {
  Port Into;
  bool IsMax = true;          ///< The direction in which it is a fault.
  bool FailsOnFinite = false; ///< Otherwise only infinities lose to it.
  Place At;
  std::string Function;
  std::string Value;

  auto operator<=>(const HandedSeed &) const = default;
};

/// A parameter into whose memory a function reduces, from whatever its caller left there.
struct OpenAccumulator {
  Port From;
  bool IsMax = true;
  Place Step;

  auto operator<=>(const OpenAccumulator &) const = default;
};

/// The summaries of the functions of one translation unit.
struct Summary {
  std::vector<std::string> Functions; ///< The names of those that are summarised.
  std::vector<Effect> Effects;
  /// For each entry point, the ways out of a NaN that finite data can make. The place of such an
  /// exit is the operation that makes it.
  std::vector<Consequences> MadeNans;
  /// Names in code that was not followed. What these yield may meet any use.
  std::vector<Note> UnfollowedNames;
  std::vector<Note> UnfollowedOwnNames; ///< The same, for names that the unit defines itself.
  std::vector<HandedSeed> HandedSeeds;
  std::vector<OpenAccumulator> OpenAccumulators;
  bool HasMain = false;

  bool empty() const {
    return Functions.empty() && Effects.empty() && MadeNans.empty() && UnfollowedNames.empty() &&
           UnfollowedOwnNames.empty() && HandedSeeds.empty() && OpenAccumulators.empty() &&
           !HasMain;
  }
};

} // namespace infimum

#endif
