// Replaces a hand-made float atomic by the runtime's, or mends its retry loop in place.
#include "Flow/KnownCalls.h"
#include "Flow/Syntax.h"
#include "Fixes/Fixes.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace infimum {

std::vector<const Node *> floatExitTests(const RetryLoop &Retry) {
  std::vector<const Node *> Tests;
  for (const Node *Found : downstream(Retry.Found, passesOn))
    for (const Node *User : Found->Users)
      if (User->Kind == Op::Compare && BinaryOperator::isEqualityOp(User->Relation) &&
          isFloating(Found->Type) && User->In == Retry.In && !llvm::is_contained(Tests, User) &&
          contains(Retry.Loop, [&](const Stmt *Each) { return Each == User->Source; }))
        Tests.push_back(User);
  return Tests;
}

const Step *signTwin(const Reduction &Whole, const Step &Combine) {
  for (const Step *Other : Whole.Steps)
    if (Other != &Combine && Combine.SignTest && Other->SignTest &&
        Other->SignTest->Condition == Combine.SignTest->Condition)
      return Other;
  return nullptr;
}

static std::string atomicName(const Case &This) {
  return This.runtimeName("atomic_maximum", "atomic_minimum", "_number");
}

static bool callsOnly(const Stmt *Code, llvm::function_ref<bool(const KnownCall &)> Allowed) {
  return !contains(Code, [&](const Stmt *Each) {
    const auto *Call = dyn_cast<CallExpr>(Each);
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    const KnownCall *Known = Callee ? findKnownCall(libraryName(*Callee)) : nullptr;
    return Call && (Known ? !Allowed(*Known) : mayHaveEffects(Call));
  });
}

// Whether Code does nothing that outlasts it, beyond its atomic and its own variables.
static bool doesNothingElse(const Stmt *Code) {
  bool Assigns = contains(Code, [](const Stmt *Each) {
    const auto *Binary = dyn_cast<BinaryOperator>(Each);
    const auto *Unary = dyn_cast<UnaryOperator>(Each);
    const auto *Name = Binary && Binary->isAssignmentOp()
                           ? dyn_cast<DeclRefExpr>(asWritten(Binary->getLHS()))
                           : nullptr;
    const auto *Variable = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
    return (Unary && Unary->isIncrementDecrementOp()) ||
           (Binary && Binary->isAssignmentOp() && !(Variable && Variable->hasLocalStorage()));
  });
  return !Assigns && callsOnly(Code, [](const KnownCall &Known) {
    return Known.Does != Role::Store &&
           (Known.Does <= Role::Functor || Known.Does == Role::Atomic ||
            Known.Does == Role::CompareAndSwap);
  });
}

// A function of an address and a value that is nothing but the atomic: its body becomes one call.
static std::optional<Patch> replaceHelper(const Case &This, const Step &Combine, const Frame &In) {
  const FunctionDecl *Helper = In.Function;
  if (Helper->getNumParams() != 2 || !isFloating(classify(Helper->getParamDecl(1)->getType())) ||
      !isFloating(classify(elementType(Helper->getParamDecl(0)->getType()))) ||
      !doesNothingElse(Helper->getBody()))
    return std::nullopt;
  const Node *Given = In.Variables.lookup(Helper->getParamDecl(1)).Object->Value;
  bool Returns = !Helper->getReturnType()->isVoidType();
  const auto *Body = dyn_cast<CompoundStmt>(Helper->getBody());
  if (!Given || !Body || (Returns && !isFloating(classify(Helper->getReturnType()))) ||
      llvm::none_of(Combine.Result->Inputs,
                    [&](const Edge &Operand) { return sameValue(Operand.From, Given); }))
    return std::nullopt;
  std::optional<Span> Inside =
      This.Code.span({Body->body_front()->getBeginLoc(), Body->body_back()->getEndLoc()});
  std::string Call = (Returns ? "return " : "") + atomicName(This) + "(" +
                     Helper->getParamDecl(0)->getNameAsString() + ", " +
                     Helper->getParamDecl(1)->getNameAsString() + ");";
  if (!Inside)
    return std::nullopt;
  Span Whole =
      This.Code.text(*Inside).ends_with(";") ? *Inside : throughSemicolon(*Inside, This.Code);
  auto Edits = This.Code.splice(Whole, {}, Call, "atomic.h");
  return Edits ? std::optional(Patch::of(std::move(*Edits))) : std::nullopt;
}

// The runtime's call for the atomic at Site, given the float that it is meant to combine.
static std::string callFor(const Case &This, const Expr *Site, llvm::StringRef Given,
                           const Span &At) {
  const Expr *Address = withoutCasts(writtenArguments(Site).front());
  std::string Slot = This.Code.textFor(Address->getSourceRange(), At).str();
  if (Slot.empty() || Given.empty())
    return "";
  if (!isFloating(classify(elementType(Address->getType())))) {
    if (This.Whole.Type != NumberType::Float && This.Whole.Type != NumberType::Double)
      return "";
    Slot = ("reinterpret_cast<" + typeName(This.Whole.Type) + " *>(" + Slot + ")").str();
  }
  return (atomicName(This) + "(" + Slot + ", " + Given + ")").str();
}

// The x of __float_as_int(x) or *(int *)&x.
static const Expr *floatIn(const Expr *Bits) {
  Bits = withoutCasts(Bits);
  if (auto Arguments = writtenArguments(Bits); Arguments.size() == 1)
    return isFloating(classify(Arguments.front()->getType())) ? Arguments.front() : nullptr;
  const auto *Read = dyn_cast<UnaryOperator>(Bits);
  const auto *Address = Read && Read->getOpcode() == UO_Deref
                            ? dyn_cast<UnaryOperator>(withoutCasts(Read->getSubExpr()))
                            : nullptr;
  if (Address && Address->getOpcode() == UO_AddrOf)
    return Address->getSubExpr();
  return isFloating(classify(Bits->getType())) ? Bits : nullptr;
}

static std::string floatText(const Case &This, const Expr *Bits, const Span &At) {
  const Expr *Value = floatIn(Bits);
  llvm::StringRef Text = This.Code.textFor(Value ? Value : Bits, At);
  if (Value || Text.empty())
    return Text.str();
  return ((This.Whole.Type == NumberType::Float ? "__int_as_float(" : "__longlong_as_double(") +
          Text + ")")
      .str();
}

static Patch fixBitsAtomic(const Case &This, const Step &Combine) {
  Spelling &Code = This.Code;
  const FunctionDecl *Function = Combine.In->Function;
  const auto *Call = cast<Expr>(Combine.Site);
  const Stmt *Replaced = signTwin(This.Whole, Combine) ? Combine.SignTest->Site : Call;
  auto ParentOf = [&](const Stmt *Inner) {
    do
      Inner = Code.parent(Inner, Function);
    while (isa_and_nonnull<ParenExpr, ImplicitCastExpr, FullExpr>(Inner));
    return Inner;
  };
  // The old value comes back as a float now, so a cast of the old bits goes too.
  const auto *Outer = dyn_cast_or_null<CallExpr>(ParentOf(Replaced));
  if (Outer && Outer->getNumArgs() == 1 && isFloating(classify(Outer->getType())))
    Replaced = Outer;
  const auto *Yields = dyn_cast<Expr>(Replaced);
  const auto *If = dyn_cast<IfStmt>(Replaced);
  bool Fits =
      Yields ? isFloating(classify(Yields->getType())) ||
                   !isa_and_nonnull<Expr, DeclStmt, ReturnStmt>(ParentOf(Replaced))
             : If && llvm::all_of(std::array{If->getThen(), If->getElse()}, [](const Stmt *Branch) {
                 return isa_and_nonnull<CallExpr>(onlyStatement(Branch));
               });
  std::optional<Span> At = Code.span(Replaced);
  std::string Text =
      Fits && At ? callFor(This, Call, floatText(This, writtenArguments(Call).back(), *At), *At)
                 : "";
  auto Edits = Text.empty() ? std::nullopt
                            : Code.splice(If ? throughSemicolon(*At, Code) : *At, {},
                                          If ? Text + ";" : Text, "atomic.h");
  return Edits ? Patch::of(std::move(*Edits))
               : Patch::manual("call " + atomicName(This) + " on the float itself");
}

// while (v > old) { ... }: nothing short of the runtime's atomic orders the zeros.
static Patch replaceLoop(const Case &This, const Step &Combine) {
  const RetryLoop &Retry = *Combine.Retry;
  Spelling &Code = This.Code;
  llvm::SmallPtrSet<const ValueDecl *, 4> Assigned;
  contains(Retry.Loop, [&](const Stmt *Each) {
    if (auto Assignment = assignmentIn(Each))
      if (const auto *Name = dyn_cast<DeclRefExpr>(asWritten(Assignment->Left)))
        Assigned.insert(Name->getDecl());
    return false;
  });
  bool UsedAfter = contains(Retry.In->Function->getBody(), [&](const Stmt *Each) {
    const auto *Name = dyn_cast<DeclRefExpr>(Each);
    return Name && Assigned.contains(Name->getDecl()) &&
           Code.Sources.isBeforeInTranslationUnit(Retry.Loop->getEndLoc(), Name->getLocation());
  });
  auto Operands = operandsOf(Retry.Bailout->Source);
  std::optional<Span> At = Code.span(Retry.Loop);
  std::string Text;
  if (Operands && At && !UsedAfter && Retry.Bailout->In == Retry.In &&
      doesNothingElse(Retry.Loop)) {
    bool HeldIsLeft = downstream(Retry.Found, passesOn).contains(Retry.Bailout->input(0));
    Text = callFor(This, Retry.Swap,
                   Code.textFor(HeldIsLeft ? Operands->Right : Operands->Left, *At), *At);
  }
  auto Edits = Text.empty() ? std::nullopt
                            : Code.splice(throughSemicolon(*At, Code), {}, Text + ";", "atomic.h");
  return Edits ? Patch::of(std::move(*Edits))
               : Patch::manual("replace the loop by a call of " + atomicName(This));
}

// NaN equals nothing, so a loop that compares floats never ends once the slot holds one.
static Patch compareBits(const Case &This, const Node &Test) {
  NumberType Type = Test.input(0)->Type;
  llvm::StringRef AsBits = Type == NumberType::Float    ? "__float_as_int("
                           : Type == NumberType::Double ? "__double_as_longlong("
                                                        : "";
  auto Operands = operandsOf(Test.Source);
  std::optional<Span> Whole =
      Operands && !AsBits.empty() ? This.Code.span(Test.Source) : std::nullopt;
  auto Left = Whole ? This.Code.spanWithin(Operands->Left->getSourceRange(), *Whole) : std::nullopt;
  auto Right =
      Whole ? This.Code.spanWithin(Operands->Right->getSourceRange(), *Whole) : std::nullopt;
  std::string Between = (") " + BinaryOperator::getOpcodeStr(Test.Relation) + " " + AsBits).str();
  auto Edits = Left && Right
                   ? This.Code.splice(*Whole, {{AsBits.str(), *Left}, {Between, *Right}}, ")", "")
                   : std::nullopt;
  return Edits ? Patch::of(std::move(*Edits))
               : Patch::manual("replace the loop by a call of " + atomicName(This));
}

Patch fixAtomic(const Case &This, const Step &Combine) {
  const Expr *Call = Combine.Retry ? Combine.Retry->Swap : cast<Expr>(Combine.Site);
  std::optional<Span> Callee = calleeSpan(Call, This.Code);
  if (!Callee)
    return Patch::manual(InMacro);
  bool IsSystemWide = This.Code.text(*Callee).ends_with("_system");
  if (Combine.Shape == Step::Form::Atomic && !IsSystemWide)
    return Patch::of({This.Code.replace(*Callee, atomicName(This), "atomic.h")});
  if (!IsSystemWide)
    if (std::optional<Patch> Remedy =
            replaceHelper(This, Combine, Combine.Retry ? *Combine.Retry->In : *Combine.In))
      return *Remedy;
  if (IsSystemWide && (!Combine.Retry || Combine.Retry->Bailout))
    return Patch::manual(
        "the runtime's atomics have device scope; retry atomicCAS_system on the bits of " +
        This.runtimeName("maximum", "minimum", "_number"));
  if (!Combine.Retry)
    return fixBitsAtomic(This, Combine);
  if (Combine.Retry->Bailout)
    return replaceLoop(This, Combine);
  bool Follows = Combine.Rule == (This.Propagates ? NanRule::Propagates : NanRule::Skips) ||
                 Combine.Rule == NanRule::Tested;
  Patch Remedy = Follows ? Patch() : fixPlainStep(This, Combine);
  for (const Node *Test : floatExitTests(*Combine.Retry))
    Remedy.add(compareBits(This, *Test));
  return Remedy;
}

} // namespace infimum
