// Finds, for a token of the user's text, the declarations that it names, through any macros.
//
//   With `#define LOW (-kBig)`, both that kBig and the LOW of `m = LOW` mention the constant.
#ifndef INFIMUM_PARSE_MENTIONS_H
#define INFIMUM_PARSE_MENTIONS_H

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVector.h"

namespace clang {
class ASTContext;
class NamedDecl;
} // namespace clang

namespace infimum {

/// The tokens in files that the token at \p At comes from: itself, and each macro on the way.
llvm::SmallVector<clang::SourceLocation, 2> originsOf(clang::SourceLocation At,
                                                      const clang::SourceManager &Sources);

/// One pass over the user's declarations, with the instances of their templates.
class Mentions {
public:
  explicit Mentions(clang::ASTContext &Context);

  /// The user's declarations that the token at the file location \p At names itself.
  llvm::ArrayRef<const clang::NamedDecl *> namedAt(clang::SourceLocation At) const;
  /// The same, and those that it names through the macro that it expands.
  llvm::ArrayRef<const clang::NamedDecl *> reachedFrom(clang::SourceLocation At) const;
  /// Where \p Named is read, called or used as a type. Assigning to a variable is no use of it.
  llvm::ArrayRef<clang::SourceLocation> usesOf(const clang::NamedDecl *Named) const;
  /// The body of each lambda that lists \p Named among its captures.
  llvm::ArrayRef<clang::SourceRange> capturesOf(const clang::NamedDecl *Named) const;
  /// Whether the name at the file location \p At declares something or refers to it in this build.
  bool isCompiled(clang::SourceLocation At) const { return Compiled.contains(At); }
  /// Whether the token at the file location \p At starts, or expands to, a statement that has no
  /// part in computing a value: a label, an assertion, `(void)0`.
  bool isAside(clang::SourceLocation At) const { return Asides.contains(At); }

private:
  class Collector;
  using NamesByToken =
      llvm::DenseMap<clang::SourceLocation, llvm::SmallVector<const clang::NamedDecl *, 1>>;

  NamesByToken Named;
  NamesByToken Reached;
  /// By where the declaration is, which a template's instances share.
  llvm::DenseMap<clang::SourceLocation, llvm::SmallVector<clang::SourceLocation, 2>> Uses;
  llvm::DenseMap<clang::SourceLocation, llvm::SmallVector<clang::SourceRange, 1>> Captures;
  llvm::DenseSet<clang::SourceLocation> Compiled;
  llvm::DenseSet<clang::SourceLocation> Asides;
};

} // namespace infimum

#endif
