// Works out which -D flags would have a piece of code compiled, from the conditions around it.
//
//   Code under `#if defined(TRACERS) && BITS == 64` needs -DTRACERS and -DBITS=64.
#ifndef INFIMUM_PROJECT_SWITCHES_H
#define INFIMUM_PROJECT_SWITCHES_H

#include "Project/Command.h"
#include "Project/Outline.h"
#include "llvm/ADT/StringMap.h"
#include <optional>

namespace infimum {

/// What is known of the macros of one unit. A *switch* is one that only the command line could
/// define: not the unit's code, the compiler or a library.
class Switches {
public:
  /// Starts with what the compiler of \p Lang defines, and with the -D and -U among \p Flags.
  Switches(Language Lang, llvm::ArrayRef<std::string> Flags);

  /// Takes note of the macros that \p Text defines, whose values are then unknown.
  void addCode(const Outline &Text);
  /// Takes note of the -D and -U among \p Flags.
  void addFlags(llvm::ArrayRef<std::string> Flags);

  /// The fewest flags after which the code at \p Offset of \p Text may be compiled. The list is
  /// empty if it may be already, and absent if no flags are known to help.
  std::optional<std::vector<std::string>> flagsToReach(const Outline &Text, unsigned Offset) const;

  /// Each part is absent if it is unknown.
  struct Macro {
    std::optional<bool> IsDefined;
    std::optional<int64_t> Value;
  };
  /// What is known of \p Name. It is absent for a switch that is off.
  std::optional<Macro> lookUp(llvm::StringRef Name) const;

private:
  bool reach(const ConditionalGroup &Group, unsigned Offset, std::vector<std::string> &Flags);

  llvm::StringMap<Macro> Known;
};

} // namespace infimum

#endif
