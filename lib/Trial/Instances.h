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
/// they can be found, and plain numbers for the rest.
clang::FunctionDecl *makeInstance(clang::FunctionDecl *Pattern, llvm::StringRef Name,
                                  Program &Whole);

} // namespace infimum::trial

#endif
