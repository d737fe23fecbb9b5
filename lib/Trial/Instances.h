// Finds and makes the instances of a function template, or of a class template's member.
//
//   `template <class T, int Block> void pool(T *)`, which nothing instantiates, is tried as
//   pool<float, 32>.
#ifndef INFIMUM_TRIAL_INSTANCES_H
#define INFIMUM_TRIAL_INSTANCES_H

#include "Trial/Program.h"

namespace infimum::trial {

/// Those that are declared so far. A function that is no template is its own instance.
std::vector<clang::FunctionDecl *> instancesOf(clang::FunctionDecl *Pattern);

/// An instance that compiles, or null. It has the template arguments that \p Name spells, as far as
/// they can be found. The rest are plain numbers, or the class that \p Functor names.
clang::FunctionDecl *makeInstance(clang::FunctionDecl *Pattern, llvm::StringRef Name,
                                  llvm::StringRef Functor, Program &Whole);

/// \p Name with \p Threads for each template argument that looks like the size of a large block.
std::string withSmallBlock(llvm::StringRef Name, unsigned Threads);

} // namespace infimum::trial

#endif
