// Where code is written: maps the AST, macros and all, to bytes that can be edited.
#ifndef INFIMUM_FIXES_SPELLING_H
#define INFIMUM_FIXES_SPELLING_H

#include "Flow/Graph.h"
#include "Results/Finding.h"
#include "clang/AST/ParentMap.h"
#include <memory>

namespace infimum {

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

class Spelling {
public:
  explicit Spelling(clang::ASTContext &Context)
      : Context(Context), Sources(Context.getSourceManager()) {}

  /// Where \p Range is written as a whole: in the code if it can be, else in a macro's body.
  std::optional<Span> span(clang::SourceRange Range) const;
  std::optional<Span> span(const clang::Stmt *Code) const { return span(Code->getSourceRange()); }
  /// Where \p Range is written inside \p Outer.
  std::optional<Span> spanWithin(clang::SourceRange Range, const Span &Outer) const;
  /// Where \p Operand is written inside \p Outer, with no more parentheses than it needs there.
  std::optional<Span> spanWithin(const clang::Expr *Operand, const Span &Outer) const;
  /// Where a conditional operator or a call is written, taking in the parentheses of a macro that
  /// expands to nothing else.
  std::optional<Span> wholeSpan(const clang::Expr *Code, const clang::FunctionDecl *Function);

  llvm::StringRef text(const Span &Bytes) const;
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
  Place place(const Step &Combine) { return placeOfStep(Combine.Site, Combine.In->Function); }
  /// Where to report \p Value, or else the nearest node that it comes from.
  Place place(const Node &Value) const;

  const clang::Stmt *parent(const clang::Stmt *Code, const clang::FunctionDecl *Function);

  Edit replace(const Span &Bytes, const llvm::Twine &Text, llvm::StringRef Header = "") const;

  /// New text, and then a part of the old that stays.
  struct Piece {
    std::string Before;
    Span Kept;
  };
  /// Rewrites \p Whole around the parts that stay, which must be in order, and keeps its comments.
  /// Gives nothing if a preprocessor directive would be lost.
  std::optional<std::vector<Edit>> splice(const Span &Whole, llvm::ArrayRef<Piece> Pieces,
                                          llvm::StringRef After, llvm::StringRef Header) const;

  clang::ASTContext &Context;
  const clang::SourceManager &Sources;

private:
  llvm::SmallVector<Span, 2> spans(clang::SourceRange Range) const;
  std::optional<Span> inFile(clang::SourceLocation Begin, clang::SourceLocation End) const;
  std::optional<std::string> commentsIn(const Span &Gap, const Span &Whole) const;

  llvm::DenseMap<const clang::FunctionDecl *, std::unique_ptr<clang::ParentMap>> Parents;
  mutable llvm::DenseMap<clang::FileID, std::string> Paths;
};

/// Whether a template argument or a parameter of \p Function could select another operation.
bool takesPolicy(const clang::FunctionDecl *Function);

} // namespace infimum

#endif
