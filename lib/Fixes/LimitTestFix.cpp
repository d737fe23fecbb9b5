// Turns `error > limit` into `!(error <= limit)`, so that NaN takes the same branch as a large
// error.
#include "Fixes/Fixes.h"

using namespace clang;

namespace infimum {

static Patch fixLimitTest(const FixContext &Fix, const Node &Test, unsigned Side) {
  bool LargeMakesTrue = isGreater(Test.Relation) == (Side == 0);
  if (!LargeMakesTrue)
    return {};
  SourceMap &Code = Fix.Code;
  auto Operands = operandsOf(Test.Source);
  std::optional<Span> Outer = Operands ? Code.span(Test.Source) : std::nullopt;
  auto Left = Outer ? Code.spanWithin(Operands->Left->getSourceRange(), *Outer) : std::nullopt;
  auto Right = Outer ? Code.spanWithin(Operands->Right->getSourceRange(), *Outer) : std::nullopt;
  std::string Negated = (" " + operatorText(negation(Test.Relation)) + " ").str();
  // !(error > tolerance) loses its negation instead of gaining another.
  const Stmt *Parens = Code.parent(Test.Source, Test.In->Function);
  const auto *Not = dyn_cast_or_null<UnaryOperator>(
      isa_and_nonnull<ParenExpr>(Parens) ? Code.parent(Parens, Test.In->Function) : nullptr);
  std::optional<Span> Negation = Not && Not->getOpcode() == UO_LNot ? Code.span(Not) : std::nullopt;
  bool Cancels = Negation && Outer && Negation->contains(*Outer);
  auto Edits = Left && Right ? splice(Code, Cancels ? *Negation : *Outer,
                                      {{Cancels ? "(" : "!(", *Left}, {Negated, *Right}}, ")", "")
                             : std::nullopt;
  if (!Edits)
    return Patch::manual(RuleId::LimitTest, describePlace(Code.place(Test)));
  return Patch::of(std::move(*Edits));
}

// Whether Test is in the condition of a loop, or of an if that breaks out of one.
static bool endsLoop(const Node &Test, SourceMap &Code) {
  const Stmt *Inner = Test.Source, *Outer = Inner;
  while (isa_and_nonnull<Expr>(Outer))
    Inner = std::exchange(Outer, Code.parent(Outer, Test.In->Function));
  if (const auto *If = dyn_cast_or_null<IfStmt>(Outer))
    return contains(If->getThen(), llvm::IsaPred<BreakStmt>);
  if (const auto *For = dyn_cast_or_null<ForStmt>(Outer))
    return For->getCond() == Inner;
  return isa_and_nonnull<WhileStmt, DoStmt>(Outer);
}

Patch fixLimitTests(const FixContext &Fix) {
  Patch Remedy;
  for (auto [Test, Side] : Fix.TheReduction.Used.Thresholds) {
    Remedy.add(fixLimitTest(Fix, *Test, Side));
    if (endsLoop(*Test, Fix.Code))
      Remedy.doubt(because(RuleId::EndlessLoop, describePlace(Fix.Code.place(*Test))));
  }
  return Remedy;
}

} // namespace infimum
