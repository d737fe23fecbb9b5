// Finds the #if ... #endif groups of a file, without evaluating their conditions.
//
//   #ifdef FAST     // A group starts, with its first arm.
//   #  if N > 1     // A group that is nested in it.
//   #  endif
//   #else           // The outer group's second arm.
//   #endif
#ifndef INFIMUM_SUPPORT_CONDITIONALS_H
#define INFIMUM_SUPPORT_CONDITIONALS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace infimum {

/// What a directive does to a group.
enum class ConditionalKind : std::uint8_t {
  None,
  If,   ///< Or #ifdef or #ifndef.
  Else, ///< Or any form of #elif.
  Endif
};

/// The kind of the directive called \p Name, such as "ifdef".
ConditionalKind conditionalKind(llvm::StringRef Name);

/// One of the alternatives of a group.
struct ConditionalArm {
  std::string Directive; ///< Its tokens, with a space between them: "# ifndef INFINITY".
  unsigned Begin = 0;    ///< The offset of the directive's '#'.
  unsigned Body = 0;     ///< The offset after the directive's last token.
};

/// An #if, its arms and its #endif.
struct ConditionalGroup {
  static constexpr unsigned Unclosed = std::numeric_limits<unsigned>::max();

  std::vector<ConditionalArm> Arms; ///< Never empty. The first is the opening directive's.
  unsigned Begin = 0;               ///< The offset of the opening '#'.
  unsigned End = Unclosed;          ///< The offset after the #endif.
  std::optional<size_t> Parent;     ///< The index of the group around it.

  /// Where \p Arm, which must be one of Arms, ends.
  unsigned endOf(const ConditionalArm &Arm) const {
    return &Arm == &Arms.back() ? End : (&Arm + 1)->Begin;
  }
  /// Whether the file has its #endif.
  bool isClosed() const { return End != Unclosed; }
};

/// The groups of one file. An #else or #endif without an #if is ignored.
class Conditionals {
public:
  /// Starts with none, for a caller that reads the file itself and calls add().
  Conditionals() = default;
  /// Reads all of \p Text, which must be followed by a null byte.
  explicit Conditionals(llvm::StringRef Text);

  /// Takes note of the next directive. \p Words are its tokens, from its '#', and point into \p
  /// Text.
  void add(llvm::ArrayRef<llvm::StringRef> Words, llvm::StringRef Text);
  /// How many groups are open after the last directive that was added.
  unsigned depth() const { return Open.size(); }

  /// Every group, in the order in which they open.
  llvm::ArrayRef<ConditionalGroup> groups() const { return Groups; }
  /// The innermost group that holds \p Offset, or null. A group holds its own directives.
  const ConditionalGroup *innermost(unsigned Offset) const;
  /// The group around \p Group, or null.
  const ConditionalGroup *parent(const ConditionalGroup &Group) const {
    return Group.Parent ? &Groups[*Group.Parent] : nullptr;
  }
  /// Where each arm begins and ends that is never compiled along with \p Offset.
  std::vector<std::pair<unsigned, unsigned>> otherArms(unsigned Offset) const;
  /// Whether \p Offset is under `#if 0`.
  bool isNeverCompiled(unsigned Offset) const;

private:
  std::vector<ConditionalGroup> Groups;
  std::vector<size_t> Open;
};

} // namespace infimum

#endif
