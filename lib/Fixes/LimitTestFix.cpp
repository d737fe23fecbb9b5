// Turns `error > limit` into `!(error <= limit)`, so that NaN takes the same branch as a large
// error.
#include "Fixes/Fixes.h"
#include "Flow/Graph.h"
#include "Model/Walk.h"
#include "Parse/Mentions.h"

using namespace clang;

namespace infimum {

// Whether Test is in a function that is handed the result, and that has other calls.
static bool isInSharedHelper(const FixContext &Fix, const Node &Test) {
  const auto HoldsStep = [&](const Frame *Call) {
    return llvm::any_of(Fix.TheReduction.Steps, [&](const Step *Each) {
      const Frame *In = Each->In;
      while (In && In != Call)
        In = In->Caller;
      return In != nullptr;
    });
  };
  for (const Frame *Call = Test.In; Call && Call->Caller && !HoldsStep(Call); Call = Call->Caller)
    if (!Call->Function->getIdentifier() || Fix.Code.mentions().usesOf(Call->Function).size() > 1 ||
        (Call->Function->isExternallyVisible() && Fix.Land.CalledBy != Callers::None))
      return true;
  return false;
}

static Patch fixLimitTest(const FixContext &Fix, const Node &Test) {
  SourceMap &Code = Fix.Code;
  auto Operands = operandsOf(Test.Source);
  std::optional<Span> Outer = Operands ? Code.span(Test.Source) : std::nullopt;
  // The body of a macro serves other tests too.
  if (Outer && Outer->InMacroBody)
    Outer.reset();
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
    return Patch::manual(RuleId::LimitTest, atPlace(Code.place(Test)));
  Patch Remedy = Patch::of(std::move(*Edits));
  Remedy.Shared = true;
  if (isInSharedHelper(Fix, Test))
    Remedy.doubt(because(RuleId::SharedTest, atPlace(Code.place(Test))));
  return Remedy;
}

Patch fixLimitTests(const FixContext &Fix) {
  std::vector<const Node *> Passed;
  followNan(Fix.Land, Fix.TheReduction, &Passed);
  Patch Remedy;
  for (const Node *Test : Passed)
    Remedy.add(fixLimitTest(Fix, *Test));
  return Remedy;
}

} // namespace infimum
