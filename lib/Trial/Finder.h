// Finds the function that a lead names, and gives a template that nothing instantiates an instance.
//
//   The lead to pool<float> finds that instance, even if the launcher that asks for it is broken.
#ifndef INFIMUM_TRIAL_FINDER_H
#define INFIMUM_TRIAL_FINDER_H

#include "Results/Changes.h"
#include "Results/Evidence.h"
#include "Trial/Invocation.h"

namespace infimum::trial {

class Finder {
public:
  /// \p Edited leads from the text that the leads speak of to the text that \p Whole is made from.
  Finder(Program &Whole, const Changes &Edited);

  /// The last of \p Calls. Those before it are instantiated first, since they ask for its instance.
  llvm::Expected<Root> find(llvm::ArrayRef<Note> Calls, const Lead &Toward);
  /// A few functions that name a global variable, or a member of its object, which \p Start has
  /// written in \p Seen.
  std::vector<Note> readersOf(const Root &Start, const Observation &Seen);
  /// A few callers of the function that has \p Seed in it, unless \p Toward passes through that.
  std::vector<Note> callersOfSeed(const Place &Seed, const Lead &Toward);

private:
  struct Mentions;
  std::vector<Note> functionsWith(Mentions &Wanted, const clang::FunctionDecl *Except);
  clang::FunctionDecl *resolve(const Note &Call, const Lead *InventFor);
  clang::FunctionDecl *invent(clang::FunctionDecl *Pattern, llvm::StringRef Name,
                              const Lead &Toward);

  Program &Whole;
  const Changes &Edited;
  /// The user's function definitions as they are written, by file and offset.
  std::multimap<std::pair<std::string, unsigned>, clang::FunctionDecl *> Written;
  std::map<std::pair<clang::FunctionDecl *, std::string>, clang::FunctionDecl *> Invented;
};

} // namespace infimum::trial

#endif
