// One pass over the user's declarations, to find where evaluation is worth starting.
#ifndef INFIMUM_FLOW_INVENTORY_H
#define INFIMUM_FLOW_INVENTORY_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"

namespace infimum {

struct Inventory {
  struct Survey {
    llvm::SmallSetVector<const clang::FunctionDecl *, 4> Callees;
    bool Called = false; ///< It is relevant, and has a caller.
    bool HasCaller = false;
    bool Relevant = false; ///< It or a callee may hold a step, or a test for a sentinel.
  };
  /// Definitions, instantiations and template patterns, in order of appearance.
  llvm::MapVector<const clang::FunctionDecl *, Survey> Functions;
  /// Patterns that have a valid instantiation.
  llvm::DenseSet<const clang::FunctionDecl *> Instantiated;
  /// Where each constant and each function without parameters is named, keyed by its pattern.
  llvm::MapVector<const clang::NamedDecl *, llvm::SmallSetVector<clang::SourceLocation, 2>>
      References;
  /// Choices and calls in template instances that compare objects of a class, not numbers.
  std::vector<std::pair<const clang::Stmt *, const clang::FunctionDecl *>> ClassSteps;
  /// Where the AST has a name that is declared or used, by the place of its spelling.
  llvm::DenseSet<clang::SourceLocation> Names;
  /// The names of the user's functions and global variables, and whether this unit defines each.
  llvm::StringMap<bool> Symbols;
  /// The operation that each cudnnSetReduceTensorDescriptor names.
  std::vector<const clang::Expr *> DescribedOperations;
};

Inventory takeInventory(clang::ASTContext &Context);

/// The declaration in the source that \p Declared was instantiated from, or itself.
const clang::NamedDecl *patternOf(const clang::NamedDecl *Declared);
/// The declaration that holds the body to evaluate for \p Function: its own, or its pattern's.
const clang::FunctionDecl *definitionOf(const clang::FunctionDecl *Function);
/// The call operator of a class, a lambda or a class template's dependent instance, or null.
const clang::FunctionDecl *callOperatorOf(clang::QualType Type);
/// Whether \p Class, which may be null, is one that the user has defined.
bool isUsersClass(const clang::CXXRecordDecl *Class);
/// Whether \p Constructor copies or moves, with a body that the user has written.
bool isUsersCopy(const clang::CXXConstructorDecl &Constructor);
/// The class of \p Type, or the template's pattern where it has none yet. May be null.
const clang::CXXRecordDecl *classOf(clang::QualType Type);

} // namespace infimum

#endif
