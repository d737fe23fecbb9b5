// Where code is written: maps the AST, macros and all, to bytes that can be edited.
//
//   With `#define LOW (-FLT_MAX)`, the seed of `m = LOW` is the three bytes of LOW.
#ifndef INFIMUM_MODEL_SOURCEMAP_H
#define INFIMUM_MODEL_SOURCEMAP_H

#include "Flow/Node.h"
#include "Results/Finding.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/DenseMap.h"
#include <memory>

namespace clang {
class ASTContext;
class FunctionDecl;
class ParentMap;
class Preprocessor;
} // namespace clang

namespace infimum {

class Mentions;
class OtherBuilds;

/// A range of bytes in one of the user's files.
struct Span {
  clang::FileID File;
  unsigned Begin = 0;
  unsigned End = 0;
  bool InMacroBody = false;

  bool contains(const Span &Other) const {
    return File == Other.File && Begin <= Other.Begin && Other.End <= End;
  }
};

/// The files of one translation unit, as the model and the fixes see them.
class SourceMap {
public:
  SourceMap(clang::ASTContext &Context, clang::Preprocessor &PP);
  ~SourceMap();

  /// Where \p Range is written as a whole: in the code if it can be, else in a macro's body.
  std::optional<Span> span(clang::SourceRange Range) const;
  std::optional<Span> span(const clang::Stmt *Code) const;
  /// The bytes of \p At, which is a place from this object.
  Span span(const Place &At) const;
  /// Where \p Range is written inside \p Outer.
  std::optional<Span> spanWithin(clang::SourceRange Range, const Span &Outer) const;
  /// Where \p Operand is written inside \p Outer, with no more parentheses than it needs there.
  std::optional<Span> spanWithin(const clang::Expr *Operand, const Span &Outer) const;
  /// Where a conditional operator or a call is written, taking in the parentheses of a macro that
  /// expands to nothing else.
  std::optional<Span> wholeSpan(const clang::Expr *Code, const clang::FunctionDecl *Function);

  llvm::StringRef text(const Span &Bytes) const;
  /// The text of the expression behind \p Value, or empty.
  llvm::StringRef text(const Node &Value) const;
  /// Calls \p Visit with each token of \p Bytes and where it is. Nothing is preprocessed.
  void forEachToken(const Span &Bytes,
                    llvm::function_ref<void(llvm::StringRef, const Span &)> Visit) const;
  /// All of the file at \p Path, which is that of a place from this object.
  llvm::StringRef contentOf(llvm::StringRef Path) const;
  /// The text of \p Range, or empty if it is not written in one piece.
  llvm::StringRef text(clang::SourceRange Range) const;
  /// The text of \p Range as it can be repeated at \p Site, or empty.
  llvm::StringRef textFor(clang::SourceRange Range, const Span &Site) const;

  llvm::StringRef textFor(const clang::Expr *Operand, const Span &Site) const;

  Place place(const Span &Bytes) const;
  /// Where to report \p Range. Its file is empty if it is in no file of the user's.
  Place place(clang::SourceRange Range) const;
  /// Where to report the step at \p Site. Equal in every instance and every unit.
  Place placeOfStep(const clang::Stmt *Site, const clang::FunctionDecl *Function);
  Place place(const Step &TheStep);
  Place place(const clang::Stmt *Code) const;
  /// Where to report \p Value, or else the nearest node that it comes from.
  Place place(const Node &Value) const;
  /// Where each macro that the code behind \p Value comes out of is used, innermost first.
  std::vector<Place> macroUses(const Node &Value) const;
  /// The same for a step.
  std::vector<Place> macroUses(const Step &TheStep) const;

  /// The statement around \p Code in the body of \p Function, or null.
  const clang::Stmt *parent(const clang::Stmt *Code, const clang::FunctionDecl *Function);

  /// What names stand for in the code that the preprocessor left out.
  OtherBuilds &otherBuilds() const { return *Builds; }
  /// What each token names. It is worked out on first use.
  const Mentions &mentions() const;

  clang::ASTContext &Context;
  const clang::SourceManager &Sources;

private:
  llvm::SmallVector<Span, 2> spans(clang::SourceRange Range) const;
  std::vector<Place> macroUses(clang::SourceLocation At) const;
  std::optional<Span> inFile(clang::SourceLocation Begin, clang::SourceLocation End) const;

  llvm::DenseMap<const clang::FunctionDecl *, std::unique_ptr<clang::ParentMap>> Parents;
  mutable llvm::DenseMap<clang::FileID, std::string> Paths;
  /// Each instance and each walk asks again, and deep macros make the answer slow to find.
  mutable llvm::DenseMap<std::pair<clang::SourceLocation, clang::SourceLocation>,
                         std::optional<Span>>
      FirstSpans;
  std::unique_ptr<OtherBuilds> Builds;
  mutable std::unique_ptr<Mentions> Names;
};

} // namespace infimum

#endif
