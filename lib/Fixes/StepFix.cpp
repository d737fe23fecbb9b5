// Replaces a step that only picks a value by a call to the runtime.
#include "Flow/KnownCalls.h"
#include "Flow/Syntax.h"
#include "Fixes/Fixes.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/TypeLoc.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace infimum {

std::optional<Arms> armsOf(const Stmt *Site, const FunctionDecl *Function, Spelling &Code) {
  if (const auto *Conditional = dyn_cast<ConditionalOperator>(Site))
    return Arms{Conditional->getTrueExpr(), Conditional->getFalseExpr(), nullptr, nullptr, Site};
  const auto *If = dyn_cast<IfStmt>(Site);
  if (!If || If->getInit() || If->getConditionVariable())
    return std::nullopt;
  const Stmt *First = onlyStatement(If->getThen()), *Second = onlyStatement(If->getElse());
  if (auto Assignment = assignmentIn(First)) {
    auto Other = assignmentIn(Second);
    if (If->getElse() && !(Other && spelledAlike(Other->Left, Assignment->Left, Code.Context)))
      return std::nullopt;
    return Arms{Assignment->Right, Other ? Other->Right : Assignment->Left, Assignment->Left, First,
                If};
  }
  const Stmt *Last = If;
  if (const auto *Block =
          If->getElse() ? nullptr : dyn_cast_or_null<CompoundStmt>(Code.parent(If, Function)))
    if (const auto *Next = std::next(llvm::find(Block->body(), If)); Next != Block->body_end())
      Last = Second = *Next;
  const auto *Return = dyn_cast_or_null<ReturnStmt>(First),
             *Otherwise = dyn_cast_or_null<ReturnStmt>(Second);
  if (!Return || !Otherwise || !Return->getRetValue() || !Otherwise->getRetValue())
    return std::nullopt;
  return Arms{Return->getRetValue(), Otherwise->getRetValue(), nullptr, First, Last};
}

std::optional<Span> calleeSpan(const Stmt *Site, const Spelling &Code) {
  const Expr *Callee = calleeOf(Site);
  if (const auto *Name = dyn_cast_or_null<DeclRefExpr>(Callee))
    return Code.span({Name->getBeginLoc(), Name->getLocation()});
  if (const auto *Name = dyn_cast_or_null<UnresolvedLookupExpr>(Callee))
    return Code.span({Name->getBeginLoc(), Name->getNameLoc()});
  return std::nullopt;
}

Span throughSemicolon(Span Bytes, const Spelling &Code) {
  llvm::StringRef Rest = Code.Sources.getBufferData(Bytes.File).substr(Bytes.End);
  size_t Next = Rest.find_first_not_of(" \t\r\n");
  if (!Code.text(Bytes).ends_with("}") && Rest.substr(Next).starts_with(";"))
    Bytes.End += Next + 1;
  return Bytes;
}

// Whether something takes the address of the operand that Picked picks, or binds a reference to it.
static bool needsObject(const Expr *Picked, const FunctionDecl *Function, Spelling &Code) {
  if (Picked->isPRValue() && !Picked->isTypeDependent())
    return false;
  const Stmt *Parent = Code.parent(Picked, Function);
  if (const auto *Cast = dyn_cast_or_null<ImplicitCastExpr>(Parent))
    return Cast->isGLValue() && needsObject(Cast, Function, Code);
  if (isa_and_nonnull<ParenExpr, FullExpr, ConditionalOperator>(Parent))
    return needsObject(cast<Expr>(Parent), Function, Code);
  if (isa_and_nonnull<ReturnStmt>(Parent))
    return Function->getReturnType()->isReferenceType();
  if (const auto *Declarations = dyn_cast_or_null<DeclStmt>(Parent))
    return llvm::any_of(Declarations->decls(), [&](const Decl *Each) {
      const auto *Variable = dyn_cast<VarDecl>(Each);
      return Variable && Variable->getInit() == Picked && Variable->getType()->isReferenceType();
    });
  if (const auto *Unary = dyn_cast_or_null<UnaryOperator>(Parent))
    return Unary->getOpcode() == UO_AddrOf || Unary->isIncrementDecrementOp();
  if (const auto *Binary = dyn_cast_or_null<BinaryOperator>(Parent))
    return Binary->isAssignmentOp() && Binary->getLHS() == Picked;
  if (const auto *Operator = dyn_cast_or_null<CXXOperatorCallExpr>(Parent);
      Operator && Operator->isAssignmentOp())
    return Operator->getArg(0) == Picked;
  const auto *Call = dyn_cast_or_null<CallExpr>(Parent);
  return Call && !Picked->isTypeDependent() &&
         (!Picked->getType().isConstQualified() || needsObject(Call, Function, Code));
}

static std::string functionName(const Case &This) {
  return This.runtimeName("maximum", "minimum", "_number");
}

// Turns Whole into Prefix + name(A, B) + Suffix, with the operands in the order they are written.
static std::optional<Patch> callOn(const Case &This, const Span &Whole,
                                   std::vector<Spelling::Piece> Pieces, const std::string &Name,
                                   const Expr *A, const Expr *B, llvm::StringRef Suffix) {
  auto First = This.Code.spanWithin(A, Whole);
  auto Second = This.Code.spanWithin(B, Whole);
  if (!First || !Second)
    return std::nullopt;
  if (Second->Begin < First->Begin)
    std::swap(First, Second);
  Pieces.push_back({Name + "(", *First});
  Pieces.push_back({", ", *Second});
  auto Edits = This.Code.splice(Whole, Pieces, (")" + Suffix).str(), "minmax.h");
  return Edits ? std::optional(Patch::of(std::move(*Edits))) : std::nullopt;
}

// The condition without its negations, if that is the step's comparison and nothing more.
static const Expr *bareComparison(const Expr *Condition, const Step &Combine) {
  Condition = asWritten(Condition);
  if (const auto *Not = dyn_cast<UnaryOperator>(Condition); Not && Not->getOpcode() == UO_LNot)
    return bareComparison(Not->getSubExpr(), Combine);
  if (Condition == Combine.Comparison->Source)
    return Condition;
  // greater(a, b), or Math<T>::gt(a, b). A comparator that is passed in may be a different one.
  const auto *Call = dyn_cast<CallExpr>(Condition);
  bool IsPlainHelper = Call && !isa<CXXOperatorCallExpr, CXXMemberCallExpr>(Call) &&
                       Call->getDirectCallee() && Combine.Picks.Condition == Combine.Comparison &&
                       !takesPolicy(Combine.In->Function);
  return IsPlainHelper && operandsOf(Call) ? Condition : nullptr;
}

static std::optional<Patch> fixConditional(const Case &This, const Step &Combine,
                                           const ConditionalOperator *Site) {
  const Expr *Comparison = bareComparison(Site->getCond(), Combine);
  const FunctionDecl *Function = Combine.In->Function;
  std::optional<Span> Whole = This.Code.wholeSpan(Site, Function);
  const Expr *Then = Site->getTrueExpr(), *Else = Site->getFalseExpr();
  if (!Comparison || !Whole || needsObject(Site, Function, This.Code) ||
      mayHaveEffects(Comparison) || mayHaveEffects(Then) || mayHaveEffects(Else))
    return std::nullopt;
  // The condition's operands where they are the arms again: a step nested in one is found there.
  auto [Left, Right] = *operandsOf(Comparison);
  const ASTContext &Context = This.Code.Context;
  if ((spelledAlike(Left, Then, Context) && spelledAlike(Right, Else, Context)) ||
      (spelledAlike(Left, Else, Context) && spelledAlike(Right, Then, Context)))
    std::tie(Then, Else) = std::pair(Left, Right);
  std::optional<Patch> Remedy = callOn(This, *Whole, {}, functionName(This), Then, Else, "");
  // A macro that is given more than the two operands: edit its body.
  if (std::optional<Span> Own = This.Code.span(Site); !Remedy && Own)
    Remedy = callOn(This, *Own, {}, functionName(This), Then, Else, "");
  return Remedy;
}

static std::optional<Patch> fixIf(const Case &This, const Step &Combine, const IfStmt *If) {
  Spelling &Code = This.Code;
  std::optional<Arms> Written = armsOf(If, Combine.In->Function, Code);
  std::optional<Span> Whole =
      Written ? Code.span({If->getBeginLoc(), Written->Last->getEndLoc()}) : std::nullopt;
  // if (valid && x > m) m = x; keeps its filter.
  const auto *Both = dyn_cast<BinaryOperator>(asWritten(If->getCond()));
  bool Filters =
      Both && Both->getOpcode() == BO_LAnd && !If->getElse() && Written && Written->Target;
  const Expr *Comparison = bareComparison(Filters ? Both->getRHS() : If->getCond(), Combine);
  if (!Whole || !Comparison || mayHaveEffects(Comparison) || mayHaveEffects(Written->Then) ||
      mayHaveEffects(Written->Else) || (Written->Target && mayHaveEffects(Written->Target)) ||
      (!Written->Target && Combine.In->Function->getReturnType()->isReferenceType()))
    return std::nullopt;
  Span Statement = throughSemicolon(*Whole, Code);
  llvm::StringRef End =
      Code.text(Statement).ends_with(";") || Code.text(Statement).ends_with("}") ? ";" : "";
  std::string Name = functionName(This);
  if (!Written->Target)
    return callOn(This, Statement, {}, "return " + Name, Written->Then, Written->Else, End);
  auto Target = Code.spanWithin(Written->Target->getSourceRange(), Statement);
  auto Value = Code.spanWithin(Written->Then, Statement);
  if (!Target || !Value)
    return std::nullopt;
  if (If->getElse())
    return callOn(This, Statement, {{"", *Target}}, " = " + Name, Written->Then, Written->Else,
                  End);

  std::string Call = " = " + Name + "(" + Code.text(*Target).str() + ", ";
  std::optional<std::vector<Edit>> Edits;
  if (!Filters) {
    Edits = Code.splice(Statement, {{"", *Target}, {Call, *Value}}, (")" + End).str(), "minmax.h");
  } else if (auto Test = Code.spanWithin(Both->getSourceRange(), Statement),
             Filter = Code.spanWithin(Both->getLHS()->getSourceRange(), Statement);
             Test && Filter) {
    auto Shorter = Code.splice(*Test, {{"", *Filter}}, "", "");
    Edits = Code.splice({Value->File, Target->Begin, Value->End}, {{"", *Target}, {Call, *Value}},
                        ")", "minmax.h");
    if (!Shorter || !Edits)
      return std::nullopt;
    llvm::append_range(*Edits, *Shorter);
  }
  if (!Edits)
    return std::nullopt;
  Patch Remedy = Patch::of(std::move(*Edits));
  const Cell &Stored = *Combine.Picks.Target;
  bool IsElement = isa<ArraySubscriptExpr>(asWritten(Written->Target));
  if (runsOnDevice(Combine.In) &&
      (Stored.Where == Space::Global || (Stored.Where == Space::Shared && !IsElement)))
    Remedy.doubt("the store becomes unconditional, which matters if other threads write there too");
  return Remedy;
}

static Patch fixChoice(const Case &This, const Step &Combine) {
  std::optional<Patch> Remedy;
  if (Combine.Riders.empty() && !Combine.Known) {
    if (const auto *Conditional = dyn_cast<ConditionalOperator>(Combine.Site);
        Conditional &&
        (classify(Conditional->getType()) != NumberType::None || Conditional->isTypeDependent()) &&
        !Combine.Picks.Target->Declared)
      Remedy = fixConditional(This, Combine, Conditional);
    else if (const auto *If = dyn_cast<IfStmt>(Combine.Site))
      Remedy = fixIf(This, Combine, If);
  }
  return Remedy ? *Remedy : fixCondition(This, Combine);
}

static Patch fixCall(const Case &This, const Step &Combine) {
  const auto *Call = dyn_cast<Expr>(Combine.Site);
  auto Operands = operandsOf(Call);
  std::string Name = functionName(This);
  if (!Operands)
    return Patch::manual("fold the list with " + Name);
  const FunctionDecl *Function = Combine.In->Function;
  if (needsObject(Call, Function, This.Code))
    return Patch::manual("the result is bound to a reference, and " + Name +
                         " returns a value; copy it, then fix again");
  // fmaxf narrows a double and widens a half. In a template, another instance may rely on that.
  const auto *Plain = dyn_cast<CallExpr>(Call);
  bool IsFloatOnly =
      This.Code.text(calleeOf(Call)->getSourceRange()).ends_with("f") ||
      (Plain && Plain->getDirectCallee() && Plain->getDirectCallee()->getName().ends_with("f"));
  auto IsExact = [&](const Expr *Operand) {
    return classify(asWritten(Operand)->getType()) == NumberType::Float;
  };
  auto IsNarrow = [&](const Expr *Operand) {
    return IsExact(Operand) || asWritten(Operand)->getType()->isIntegerType();
  };
  bool Generic = Function->isTemplated() || Function->isTemplateInstantiation();
  if (IsFloatOnly && (Generic || !(IsExact(Operands->Left)
                                       ? IsNarrow(Operands->Right)
                                       : IsExact(Operands->Right) && IsNarrow(Operands->Left))))
    Name += "<float>";

  std::optional<Span> Callee = calleeSpan(Call, This.Code),
                      Whole = This.Code.wholeSpan(Call, Function);
  // MAX(a, b) that expands to a call: the macro may have other users.
  if ((!Callee || Callee->InMacroBody) && Whole && !Whole->InMacroBody)
    if (std::optional<Patch> Remedy =
            callOn(This, *Whole, {}, Name, Operands->Left, Operands->Right, ""))
      return *Remedy;
  return Callee ? Patch::of({This.Code.replace(*Callee, Name, "minmax.h")})
                : Patch::manual(InMacro);
}

static Patch fixFunctor(const Case &This, const Step &Combine) {
  bool Indexed = Combine.Known->Indexed;
  std::string Name = Indexed ? This.runtimeName("ArgMax", "ArgMin", "Number")
                             : This.runtimeName("Maximum", "Minimum", "Number");
  llvm::StringRef Header = Indexed ? "arg.h" : "minmax.h";
  const FunctionDecl *Function = Combine.In->Function;
  SourceRange Written = Combine.Site->getSourceRange();
  bool IsVariable = Combine.Site->getStmtClass() == Stmt::CXXConstructExprClass ||
                    isa<InitListExpr>(Combine.Site);
  if (IsVariable) {
    const auto *Declaration = dyn_cast_or_null<DeclStmt>(This.Code.parent(Combine.Site, Function));
    const auto *Variable = Declaration && Declaration->isSingleDecl()
                               ? dyn_cast<VarDecl>(Declaration->getSingleDecl())
                               : nullptr;
    Written =
        Variable ? Variable->getTypeSourceInfo()->getTypeLoc().getSourceRange() : SourceRange();
  }
  std::optional<Span> At = This.Code.span(Written);
  llvm::StringRef Text = At ? This.Code.text(*At) : "";
  bool NamesIt = llvm::any_of(std::array{"max", "min", "greater", "less"},
                              [&](const char *Word) { return Text.contains_insensitive(Word); });
  if (!At || isa<CallExpr>(Combine.Site) || (takesPolicy(Function) && !NamesIt))
    return Patch::manual("the function object is chosen elsewhere; pass " + Name + " there");
  return Patch::of({This.Code.replace(*At, IsVariable ? Name : Name + "{}", Header)});
}

static Patch fixWholeReduction(const Case &This, const Step &Combine) {
  std::optional<Span> Callee = calleeSpan(Combine.Site, This.Code);
  if (!Callee)
    return Patch::manual(InMacro);
  if (Combine.Known->Does == Role::DescribedReduction)
    return Patch::of({This.Code.replace(*Callee, "infimum::cudnnReduceTensor", "cudnn.h")});
  if (Combine.Known->Arguments.contains('o')) {
    std::string Prefix = isSegmented(Combine) ? "DeviceSegmentedReduce::" : "DeviceReduce::";
    if (Combine.Shape == Step::Form::Search)
      Prefix += "Arg";
    return Patch::of({This.Code.replace(
        *Callee, This.runtimeName(Prefix + "Max", Prefix + "Min", "Number"), "cub.h")});
  }
  std::optional<Span> Last = This.Code.span(writtenArguments(Combine.Site).back());
  if (!Last || Last->InMacroBody != Callee->InMacroBody)
    return Patch::manual(InMacro);
  return Patch::of({This.Code.replace({Last->File, Last->End, Last->End},
                                      ", " + comparatorName(This) + "{}", "arg.h")});
}

Patch fixStep(const Case &This, const Step &Combine) {
  Patch Remedy = isAtomic(Combine) ? fixAtomic(This, Combine) : fixPlainStep(This, Combine);
  // A kernel is no helper: no other code takes over its result as a value.
  Remedy.Shared = !Combine.In->Function->hasAttr<CUDAGlobalAttr>();
  return Remedy;
}

Patch fixPlainStep(const Case &This, const Step &Combine) {
  switch (Combine.Shape) {
  case Step::Form::Choice:
    return fixChoice(This, Combine);
  case Step::Form::Call:
    return fixCall(This, Combine);
  case Step::Form::Functor:
    return fixFunctor(This, Combine);
  default:
    return fixWholeReduction(This, Combine);
  }
}

} // namespace infimum
