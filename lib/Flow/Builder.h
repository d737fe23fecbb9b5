// Adds nodes to a graph, folding constants and numbering equal values alike.
//
//   `-FLT_MAX / 2` gives one constant, and `a + b` twice gives two nodes with one identity.
#ifndef INFIMUM_FLOW_BUILDER_H
#define INFIMUM_FLOW_BUILDER_H

#include "Flow/Graph.h"
#include <map>

namespace infimum {

/// Whether the expression of \p Inner is \p Outer or lies shortly below it.
bool isSpelledInside(const Node *Inner, const clang::Stmt *Outer, unsigned Depth = 8);

class Builder {
public:
  explicit Builder(Graph &Flow) : Flow(Flow) {}

  /// A fresh node. Null inputs are left out.
  Node *make(Op Kind, NumberType Type, const clang::Expr *Source,
             llvm::ArrayRef<Node *> Inputs = {});
  /// The one node for this pure operation on these values. \p Tag tells operations of a kind apart.
  Node *pure(Op Kind, NumberType Type, const clang::Expr *Source, llvm::ArrayRef<Node *> Inputs,
             const void *Tag = nullptr);
  /// As pure(), but folds constants.
  Node *arithmetic(Op Kind, NumberType Type, const clang::Expr *Source,
                   llvm::ArrayRef<Node *> Inputs);
  Node *compare(Predicate Relation, const clang::Expr *Source, Node *Left, Node *Right);
  /// Either value. Each may be null.
  Node *merge(Edge A, Edge B);

  Node *constant(NumberType Type, const clang::Expr *Source, double Value);
  Node *integer(const clang::Expr *Source, const llvm::APSInt &Value);
  /// \p Inner again, as \p Source spells it by way of \p Named.
  Node *rename(Node *Inner, const clang::Expr *Source, const clang::NamedDecl *Named);
  /// \p Value in \p Type. \p Source is the cast, or null for an implicit one.
  Node *convert(Node *Value, NumberType Type, const clang::Expr *Source);
  /// The constant \p Value in \p Type, rounded as \p Mode says.
  Node *round(Node *Value, NumberType Type, const clang::Expr *Source, llvm::RoundingMode Mode);
  /// The bits of \p Value read as \p Type. \p Source is null unless one expression does that.
  Node *reinterpret(Node *Value, NumberType Type, const clang::Expr *Source);

  /// The present guard, with \p Condition added.
  const Guard *guard(Node *Condition, bool Holds, const clang::Stmt *Site);

  /// A step that yields \p Kept when it compares with NaN.
  Step &step(StepForm Form, Direction Dir, NanRule Rule, const clang::Stmt *Site, Node *Kept,
             Node *Other);

  Graph &Flow;
  Frame *Active = nullptr;
  const Guard *Under = nullptr;

private:
  Node *derive(Node *Inner, NumberType Type, const clang::Expr *Source, double Value);

  using Key = std::tuple<unsigned, const void *, const Node *, const Node *>;
  llvm::DenseMap<Key, Node *> Numbered;
  std::map<std::uint64_t, Node *> ConstantsByValue;
};

} // namespace infimum

#endif
