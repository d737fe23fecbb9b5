// Finds the function that a lead names, and gives a template that nothing instantiates an instance.
//
//   `template <class T, int Block> void pool(T *)` is tried as pool<float, 32>.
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
  llvm::Expected<Root> find(llvm::ArrayRef<Note> Calls);

private:
  clang::FunctionDecl *resolve(const Note &Call, bool MayInvent);
  clang::FunctionDecl *invent(clang::FunctionDecl *Pattern);

  Program &Whole;
  const Changes &Edited;
  /// The user's function definitions as they are written, by file and offset.
  std::multimap<std::pair<std::string, unsigned>, clang::FunctionDecl *> Written;
  std::map<clang::FunctionDecl *, clang::FunctionDecl *> Invented;
};

} // namespace infimum::trial

#endif
