// Rewrites a comparison and leaves its branches alone, so nothing is evaluated more or less often.
#include "Flow/KnownCalls.h"
#include "Flow/Syntax.h"
#include "Fixes/Fixes.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace infimum {

std::string comparatorName(const Case &This) {
  return (This.Whole.Way == Direction::Max) == This.Propagates ? "infimum::LessNanLast"
                                                               : "infimum::LessNanFirst";
}

static const ValueDecl *declarationIn(const Expr *Target) {
  Target = asWritten(Target);
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(Target))
    return declarationIn(Element->getBase());
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(Target))
    return declarationIn(Operator->getArg(0));
  if (const auto *Unary = dyn_cast<UnaryOperator>(Target))
    return declarationIn(Unary->getSubExpr());
  if (const auto *Member = dyn_cast<MemberExpr>(Target))
    return Member->getMemberDecl();
  const auto *Name = dyn_cast<DeclRefExpr>(Target);
  return Name ? Name->getDecl() : nullptr;
}

namespace {
/// The index that goes with each outcome of the condition.
struct IndexText {
  std::string Then;
  std::string Else;
};
} // namespace

static void flatten(const Stmt *Code, llvm::SmallVectorImpl<const Stmt *> &Statements) {
  const auto *Binary = dyn_cast<BinaryOperator>(Code);
  if (!isa<CompoundStmt>(Code) && !(Binary && Binary->isCommaOp())) {
    Statements.push_back(Code);
    return;
  }
  for (const Stmt *Each : Code->children())
    flatten(Each, Statements);
}

// The index within a pair: best.index, or the i of {x[i], i}.
static std::string fieldText(const Expr *Pair, const FieldDecl &Field, const Span &At,
                             const Spelling &Code) {
  Pair = withoutCasts(Pair);
  const auto *List = dyn_cast<InitListExpr>(Pair);
  if (List && Field.getFieldIndex() < List->getNumInits() && !mayHaveEffects(List))
    return Code.textFor(List->getInit(Field.getFieldIndex()), At).str();
  llvm::StringRef Object = Code.textFor(Pair, At);
  bool IsPostfix = Pair->isLValue() && !isa<UnaryOperator>(Pair) && !mayHaveEffects(Pair);
  return IsPostfix && !Object.empty() ? (Object + "." + Field.getName()).str() : "";
}

// The assignment to the index among the statements of Branch, if it could as well come first.
static std::optional<OperandPair> indexAssignment(const Stmt *Branch, const Choice &Rider,
                                                  const Step &Combine) {
  if (!Branch)
    return std::nullopt;
  llvm::SmallVector<const Stmt *, 4> Statements;
  flatten(Branch, Statements);
  llvm::SmallPtrSet<const Decl *, 4> Changed;
  for (const Stmt *Each : Statements) {
    if (const auto *Declarations = dyn_cast<DeclStmt>(Each))
      Changed.insert_range(Declarations->decls());
    std::optional<OperandPair> Assignment = assignmentIn(Each);
    const ValueDecl *Target = Assignment ? declarationIn(Assignment->Left) : nullptr;
    if (!Assignment)
      continue;
    Ref Bound = Target ? Combine.In->Variables.lookup(Target) : Ref();
    const auto *Member = dyn_cast<CXXDependentScopeMemberExpr>(asWritten(Assignment->Left));
    bool Matches = (Target && Target == Rider.Target->Declared) || Bound.Object == Rider.Target ||
                   (Bound.Object && Bound.Object->Pointee == Rider.Target) ||
                   (Member && Rider.Target->Declared &&
                    Member->getMember() == Rider.Target->Declared->getDeclName());
    if (!Matches || classify(Assignment->Left->getType()) == NumberType::None) {
      Changed.insert(Target);
      continue;
    }
    bool Movable =
        llvm::none_of(std::array{Assignment->Left, Assignment->Right}, [&](const Expr *Side) {
          return mayHaveEffects(Side) || contains(Side, [&](const Stmt *Part) {
                   const auto *Name = dyn_cast<DeclRefExpr>(Part);
                   return Name && Changed.contains(Name->getDecl()) &&
                          classify(Name->getType()) != NumberType::None;
                 });
        });
    return Movable ? Assignment : std::nullopt;
  }
  return std::nullopt;
}

static std::optional<IndexText> indexText(const Case &This, const Step &Combine,
                                          const Choice &Rider, const Span &At) {
  Spelling &Code = This.Code;
  auto Text = [&](const Expr *Written) { return Code.textFor(Written, At).str(); };
  IndexText Found;
  std::optional<Arms> Written = armsOf(Rider.Site, Combine.In->Function, Code);
  const auto *If = dyn_cast<IfStmt>(Rider.Site);
  if (Written && classify(asWritten(Written->Then)->getType()) != NumberType::Integer &&
      isa_and_nonnull<FieldDecl>(Rider.Target->Declared) && classOf(Written->Then->getType())) {
    const auto &Field = *cast<FieldDecl>(Rider.Target->Declared);
    Found = {fieldText(Written->Then, Field, At, Code), fieldText(Written->Else, Field, At, Code)};
  } else if (Written && !If) {
    if (mayHaveEffects(Written->Then) || mayHaveEffects(Written->Else))
      return std::nullopt;
    Found = {Text(Written->Then), Text(Written->Else)};
  } else if (If) {
    auto Then = indexAssignment(If->getThen(), Rider, Combine),
         Else = indexAssignment(If->getElse(), Rider, Combine);
    if (!Then && !Else)
      return std::nullopt;
    Found = {Text(Then ? Then->Right : Else->Left), Text(Else ? Else->Right : Then->Left)};
  }
  return Found.Then.empty() || Found.Else.empty() ? std::nullopt : std::optional(Found);
}

// Every spelling of the step's test: an index picked by a conditional operator has its own.
static llvm::SmallSetVector<const Expr *, 2> testsOf(const Step &Combine) {
  llvm::SmallSetVector<const Expr *, 2> Tests;
  Tests.insert(Combine.Core->Source);
  for (const Choice &Rider : Combine.Riders)
    if (Rider.Site != Combine.Site && Rider.Condition != Combine.Picks.Condition)
      Tests.insert(Rider.Condition->Kind == Combine.Core->Kind &&
                           sameValue(Rider.Condition, Combine.Core)
                       ? Rider.Condition->Source
                       : nullptr);
  return Tests;
}

// The test that the step's own function spells: the comparison, or a call of a plain helper for it.
static const Expr *writtenComparison(const Step &Combine) {
  if (Combine.Comparison->In == Combine.In)
    return Combine.Comparison->Source;
  const auto *If = dyn_cast<IfStmt>(Combine.Site);
  const auto *Conditional = dyn_cast<ConditionalOperator>(Combine.Site);
  const Expr *Condition = If ? If->getCond() : Conditional ? Conditional->getCond() : nullptr;
  const auto *Call = Condition ? dyn_cast<CallExpr>(asWritten(Condition)) : nullptr;
  auto Inner = operandsOf(Combine.Comparison->Source);
  if (!Call || isa<CXXOperatorCallExpr, CXXMemberCallExpr>(Call) || !Call->getDirectCallee() ||
      !Inner || Combine.Picks.Condition != Combine.Comparison || takesPolicy(Combine.In->Function))
    return nullptr;
  const auto *First = dyn_cast_or_null<ParmVarDecl>(declarationIn(withoutCasts(Inner->Left)));
  return First && First->getFunctionScopeIndex() == 0 &&
                 classify(First->getType()) != NumberType::None
             ? Call
             : nullptr;
}

Patch fixCondition(const Case &This, const Step &Combine) {
  Spelling &Code = This.Code;
  std::string IsNew = This.runtimeName("is_new_max", "is_new_min", "_number");
  if (Combine.Known && Combine.Known->Does == Role::IsNew) {
    std::optional<Span> Callee = calleeSpan(Combine.Comparison->Source, Code);
    return Callee ? Patch::of({Code.replace(*Callee, IsNew, "arg.h")}) : Patch::manual(InMacro);
  }
  const Expr *Comparison = writtenComparison(Combine);
  if (const auto *Order =
          Combine.Known ? dyn_cast_or_null<CXXOperatorCallExpr>(Comparison) : nullptr)
    if (std::optional<Span> Object = Code.span(Order->getArg(0));
        Object && Code.text(*Object).contains("LessNan"))
      return Patch::of({Code.replace(*Object, comparatorName(This) + "{}", "arg.h")});
  std::optional<OperandPair> Operands = operandsOf(Comparison);
  if (!Operands)
    return Patch::manual("the comparison is made elsewhere, and may have other users; call " +
                         This.runtimeName("maximum", "minimum", "_number") + " or " + IsNew +
                         " here");
  bool HasTieBreak = Combine.Core != Combine.Comparison;
  std::optional<Span> At = Code.span(HasTieBreak ? Combine.Core->Source : Comparison);
  if (!At)
    return Patch::manual(InMacro);
  // The body of MAX(a, b) serves other types and other callers.
  if (At->InMacroBody && isa<ConditionalOperator>(Combine.Site) &&
      !Code.wholeSpan(cast<Expr>(Combine.Site), Combine.In->Function).value_or(*At).InMacroBody)
    return Patch::manual("the macro evaluates an operand with side effects twice, or yields an "
                         "object; store the operand in a variable, then fix again");
  std::string Left = Code.textFor(Operands->Left, *At).str();
  std::string Right = Code.textFor(Operands->Right, *At).str();
  if (Left.empty() || Right.empty())
    return Patch::manual(InMacro);

  auto Ours = llvm::make_filter_range(This.Whole.Indices,
                                      [&](const Index &Each) { return Each.On == &Combine; });
  std::optional<IndexText> Position = llvm::hasSingleElement(Ours)
                                          ? indexText(This, Combine, *Ours.begin()->Rider, *At)
                                          : std::nullopt;
  BinaryOperatorKind Relation = Combine.Comparison->Relation;
  std::string Test;
  if (Position && This.Whole.Is == Reduction::Kind::Fold) {
    if (Combine.Result->input(1) != Combine.Comparison->input(0))
      std::swap(Left, Right);
    if (Combine.Inverted)
      std::swap(Position->Then, Position->Else);
    Test = IsNew + "(" + Left + ", " + Position->Then + ", " + Right + ", " + Position->Else + ")";
  } else if (HasTieBreak) {
    return Patch::manual("the test has a tie-break that cannot be rewritten; call " + IsNew);
  } else {
    bool Swaps = Relation == BO_GT || Relation == BO_LE;
    Test = (Relation == BO_GE || Relation == BO_LE ? "!" : "") + comparatorName(This) + "{}(" +
           (Swaps ? Right + ", " + Left : Left + ", " + Right) + ")";
  }

  Patch Remedy;
  Remedy.OrdersZeros = false;
  Remedy.OrdersIndices = Position || Ours.empty();
  for (const Expr *Each : testsOf(Combine)) {
    std::optional<Span> Bytes = Each == Combine.Core->Source ? At
                                : Each                       ? Code.span(Each)
                                                             : std::nullopt;
    auto Edits = Bytes ? Code.splice(*Bytes, {}, Test, "arg.h") : std::nullopt;
    if (!Edits)
      return Patch::manual("the index is picked by a test of its own; use " + IsNew + " for both");
    llvm::append_range(Remedy.Edits, *Edits);
  }
  if (!Combine.Riders.empty() && !Position)
    Remedy.doubt("the comparison decides more than the value");
  return Remedy;
}

static Patch fixThreshold(const Case &This, const Node &Test, unsigned Side) {
  bool LargeMakesTrue = (Test.Relation == BO_GT || Test.Relation == BO_GE) == (Side == 0);
  if (!LargeMakesTrue)
    return {};
  Spelling &Code = This.Code;
  auto Operands = operandsOf(Test.Source);
  std::optional<Span> Whole = Operands ? Code.span(Test.Source) : std::nullopt;
  auto Left = Whole ? Code.spanWithin(Operands->Left->getSourceRange(), *Whole) : std::nullopt;
  auto Right = Whole ? Code.spanWithin(Operands->Right->getSourceRange(), *Whole) : std::nullopt;
  std::string Negated =
      (" " + BinaryOperator::getOpcodeStr(BinaryOperator::negateComparisonOp(Test.Relation)) + " ")
          .str();
  // !(error > tolerance) loses its negation instead of gaining another.
  const Stmt *Parens = Code.parent(Test.Source, Test.In->Function);
  const auto *Not = dyn_cast_or_null<UnaryOperator>(
      isa_and_nonnull<ParenExpr>(Parens) ? Code.parent(Parens, Test.In->Function) : nullptr);
  std::optional<Span> Negation = Not && Not->getOpcode() == UO_LNot ? Code.span(Not) : std::nullopt;
  bool Cancels = Negation && Whole && Negation->contains(*Whole);
  auto Edits = Left && Right
                   ? Code.splice(Cancels ? *Negation : *Whole,
                                 {{Cancels ? "(" : "!(", *Left}, {Negated, *Right}}, ")", "")
                   : std::nullopt;
  if (!Edits)
    return Patch::manual("NaN would pass the test at " + describePlace(Code.place(Test)) +
                         "; write it as !(error <= tolerance), then fix again");
  return Patch::of(std::move(*Edits));
}

// Whether Test is in the condition of a loop, or of an if that breaks out of one.
static bool endsLoop(const Node &Test, Spelling &Code) {
  const Stmt *Inner = Test.Source, *Outer = Inner;
  while (isa_and_nonnull<Expr>(Outer))
    Inner = std::exchange(Outer, Code.parent(Outer, Test.In->Function));
  if (const auto *If = dyn_cast_or_null<IfStmt>(Outer))
    return contains(If->getThen(), llvm::IsaPred<BreakStmt>);
  if (const auto *For = dyn_cast_or_null<ForStmt>(Outer))
    return For->getCond() == Inner;
  return isa_and_nonnull<WhileStmt, DoStmt>(Outer);
}

Patch fixThresholds(const Case &This) {
  Patch Remedy;
  for (auto [Test, Side] : This.Whole.Used.Thresholds) {
    Remedy.add(fixThreshold(This, *Test, Side));
    if (endsLoop(*Test, This.Code))
      Remedy.doubt("a NaN may now keep the loop at " + describePlace(This.Code.place(*Test)) +
                   " running");
  }
  return Remedy;
}

} // namespace infimum
