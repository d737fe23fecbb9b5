// Finds what a call calls, and evaluates the user's functions in place.
#include "Flow/Evaluator.h"
#include "Flow/Syntax.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace infimum {

llvm::SmallVector<Ref, 4> Evaluator::evalArguments(llvm::ArrayRef<const Expr *> Arguments) {
  llvm::SmallVector<Ref, 4> Values;
  for (const Expr *Argument : Arguments) {
    Node *Again = repeated(Argument);
    Values.push_back(Again ? number(Again) : eval(Argument));
  }
  return Values;
}

static bool accepts(const FunctionDecl *Function, size_t Count) {
  return Function && Count >= Function->getMinRequiredArguments() &&
         (Count <= Function->getNumParams() || Function->isVariadic());
}

// Picks among the candidates of a name that Clang has not resolved: a library's function first,
// then a template, then the overload for a floating type.
template <typename Range> static const FunctionDecl *likeliest(Range &&Candidates, size_t Count) {
  const FunctionDecl *Best = nullptr;
  int BestRank = -1;
  for (const NamedDecl *Candidate : Candidates) {
    const FunctionDecl *Function = Candidate->getUnderlyingDecl()->getAsFunction();
    if (!Function)
      continue;
    bool IsKnown = findKnownCall(libraryName(*Function));
    if (!IsKnown && !accepts(Function, Count))
      continue;
    QualType First = Function->param_empty() ? QualType() : Function->getParamDecl(0)->getType();
    bool Floating = isFloating(classify(First)) || isFloating(classify(elementType(First)));
    int Rank =
        (IsKnown ? 8 : 0) + (Floating ? 2 : 0) + (Function->isTemplated() != IsKnown ? 1 : 0);
    if (Rank > BestRank) {
      Best = Function;
      BestRank = Rank;
    }
  }
  return Best;
}

void Evaluator::resolve(Call &Made, const Expr *Callee) {
  auto ObjectOf = [&](const Expr *Base, bool IsArrow) {
    return !Base ? thisObject() : IsArrow ? Mem.element(eval(Base)) : eval(Base);
  };
  auto LookIn = [&](QualType Type, DeclarationName Name) {
    Made.Name = Name.getAsString();
    const CXXRecordDecl *Class = classOf(Type);
    if (Class && !isUserCode(*Class))
      Made.Known = findKnownCall(libraryName(*Class) + "::" + Made.Name);
    else if (Class)
      Made.Callee = likeliest(Class->lookup(Name), Made.Arguments.size());
    else if (const KnownCall *Known = findKnownCall(Made.Name);
             Known && Known->Kind != CallKind::Step)
      Made.Known = Known;
  };
  if (const auto *Name = dyn_cast<DeclRefExpr>(Callee)) {
    Made.Callee = dyn_cast<FunctionDecl>(Name->getDecl());
  } else if (const auto *Member = dyn_cast<MemberExpr>(Callee)) {
    Made.Callee = dyn_cast<FunctionDecl>(Member->getMemberDecl());
    if (Made.Callee)
      Made.Object = ObjectOf(Member->getBase(), Member->isArrow());
  } else if (const auto *Overloads = dyn_cast<OverloadExpr>(Callee)) {
    if (const auto *Member = dyn_cast<UnresolvedMemberExpr>(Overloads))
      Made.Object =
          ObjectOf(Member->isImplicitAccess() ? nullptr : Member->getBase(), Member->isArrow());
    Made.Name = Overloads->getName().getAsString();
    Made.Callee = likeliest(Overloads->decls(), Made.Arguments.size());
    if (Overloads->getNumDecls() == 0)
      Made.Known = findKnownCall(Made.Name);
  } else if (const auto *Member = dyn_cast<CXXDependentScopeMemberExpr>(Callee)) {
    Made.Object =
        ObjectOf(Member->isImplicitAccess() ? nullptr : Member->getBase(), Member->isArrow());
    LookIn(Made.Object.Object->Type, Member->getMember());
  } else if (const auto *Name = dyn_cast<DependentScopeDeclRefExpr>(Callee)) {
    NestedNameSpecifier Scope = Name->getQualifier();
    bool IsType = Scope.getKind() == NestedNameSpecifier::Kind::Type;
    LookIn(IsType ? QualType(Scope.getAsType(), 0) : QualType(), Name->getDeclName());
  }
  if (Made.Callee) {
    Made.Name = Made.Callee->getNameAsString();
    Made.Known = findKnownCall(libraryName(*Made.Callee));
  }
}

Ref Evaluator::evalCall(const Expr *Site, const Expr *Callee,
                        llvm::ArrayRef<const Expr *> Arguments) {
  Call Made{.Site = Site, .Arguments = Arguments};
  resolve(Made, Callee);
  if (Made.Name.empty()) {
    Ref Callable = eval(Callee);
    return invoke(Callable, evalArguments(Arguments), Site);
  }
  if (const auto *Conversion = dyn_cast_or_null<CXXConversionDecl>(Made.Callee);
      Conversion && (classify(Made.Object.Object->Type) != NumberType::None ||
                     classify(Conversion->getFunctionObjectParameterType()) != NumberType::None))
    return number(Build.convert(Mem.read(Made.Object), classify(Site->getType()), nullptr));
  return dispatch(Made);
}

Ref Evaluator::evalOperatorCall(const CXXOperatorCallExpr *Operator) {
  llvm::ArrayRef<const Expr *> Arguments = argumentsOf(Operator);
  const FunctionDecl *Callee = Operator->getDirectCallee();
  OverloadedOperatorKind Kind = Operator->getOperator();
  bool OnNumbers = llvm::all_of(
      Arguments, [](const Expr *Each) { return classify(Each->getType()) != NumberType::None; });
  bool IsUsers = Callee && isUserCode(*Callee) && !Callee->isImplicit() && !Callee->isDefaulted();
  if ((IsUsers && !OnNumbers) || (IsUsers && Kind == OO_Call)) {
    Call Made{.Site = Operator, .Arguments = Arguments, .Callee = Callee};
    if (isa<CXXMethodDecl>(Callee)) {
      Made.Object = eval(Arguments.front());
      Made.Arguments = Arguments.drop_front();
    }
    return dispatch(Made);
  }
  if (std::optional<Ref> Result = evalTensorOperator(Operator))
    return *Result;
  // Libraries' classes, and operands that are still unknown, behave as the built-in operators do.
  if (Kind == OO_Call) {
    Ref Callable = eval(Arguments.front());
    return invoke(Callable, evalArguments(Arguments.drop_front()), Operator);
  }
  if (Kind == OO_Subscript && Arguments.size() == 2) {
    Ref Container = eval(Arguments[0]);
    return lookUp(Container, value(Arguments[1]), Operator);
  }
  if (Kind == OO_Arrow)
    return eval(Arguments.front());
  if (Kind == OO_LessLess && !OnNumbers && !Operator->isTypeDependent()) {
    eval(Arguments[0]);
    sink(eval(Arguments[1]), Op::Print, Operator);
    return {Mem.unknown(Operator->getType())};
  }
  // These work on all the elements.
  if (Kind != OO_Equal && Kind != OO_Amp &&
      llvm::any_of(Arguments, [](const Expr *Each) { return ownsElements(Each->getType()); }))
    return evalOpaque(Operator, Op::Escape);
  if (Kind == OO_PlusPlus || Kind == OO_MinusMinus || Arguments.size() == 1)
    return Kind == OO_Coawait || Kind == OO_Subscript
               ? evalOpaque(Operator, Op::Escape)
               : evalUnary(Operator,
                           UnaryOperator::getOverloadedOpcode(Kind, Arguments.size() == 2),
                           Arguments[0]);
  // The library compares what is inside a tuple or an optional.
  bool LooksInside = Kind != OO_Equal && llvm::any_of(Arguments, [](const Expr *Each) {
                       return isHolder(Each->getType()) || !tupleParts(Each->getType()).empty();
                     });
  if (Operator->isInfixBinaryOp() && !LooksInside)
    return evalBinary(Operator, BinaryOperator::getOverloadedOpcode(Kind), Arguments[0],
                      Arguments[1]);
  return evalOpaque(Operator, Op::Escape);
}

static bool holdsOnlyIntegers(QualType Type) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  return Type->isIntegralOrEnumerationType() ||
         (Class && Class->hasDefinition() && Class->getNumBases() == 0 &&
          classify(Type) == NumberType::None &&
          llvm::all_of(Class->fields(),
                       [](const FieldDecl *Each) { return holdsOnlyIntegers(Each->getType()); }));
}

// A table of sizes for each GPU, say. It can touch no seed, step or use.
static bool isLargeIntegerTable(const FunctionDecl *Definition, const UnitState &Unit) {
  const auto *Method = dyn_cast<CXXMethodDecl>(Definition);
  return Unit.Cost.lookup(Definition) >= Budget::LargeFunction && Definition->isConstexpr() &&
         (!Method || Method->isStatic()) && holdsOnlyIntegers(Definition->getReturnType()) &&
         llvm::all_of(Definition->parameters(),
                      [](const ParmVarDecl *Each) { return holdsOnlyIntegers(Each->getType()); });
}

Ref Evaluator::dispatch(const Call &Made) {
  llvm::SmallVector<Ref, 4> Arguments = evalArguments(Made.Arguments);
  if (std::optional<Ref> Result = callOnTensors(Made, Arguments))
    return *Result;
  if (std::optional<Ref> Result = Made.Known ? callKnown(Made, Arguments) : std::nullopt) {
    // What the library writes through an iterator of the user's goes to that class's operators.
    for (Ref Each : Arguments)
      if (Made.Known->Arguments.contains('o') && isUsersIterator(Each.Object->Type))
        Flow.Handovers.push_back({Mem.pointee(Each.Object), nullptr, Made.Site});
    return *Result;
  }
  // Which override runs is not known, so this follows one and counts the others as out of sight.
  if (const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Made.Callee);
      Method && Method->isVirtual()) {
    Flow.Unfollowed.insert({Method->getCanonicalDecl(), Made.Site});
    for (Ref Each : Arguments)
      sink(Each, Op::Escape, Made.Site);
  }
  if (!Made.Callee || !isUserCode(*Made.Callee))
    return callUnseen(Made, Arguments,
                      isa<RecoveryExpr>(Made.Site) ? Op::Hidden
                      : Made.Callee                ? Op::Other
                                                   : Op::Escape);
  const FunctionDecl *Definition = definitionOf(Made.Callee);
  if (Definition && isLargeIntegerTable(Definition, Unit)) {
    Node *Known = folded(Made.Site);
    return Known ? number(Known) : Ref{Mem.unknown(Definition->getReturnType())};
  }
  if (!Definition || !mayEnter(Definition, Made.Site))
    return callUnseen(Made, Arguments, Op::Escape);

  Ref Result = enter(Definition, Made.Object, Arguments, Made.Site);
  Node *Returned = Result.Object->Value;
  if (!Returned || !Returned->Value || Result.Object->Where != Space::Register)
    return Result;
  // A constant that the function spells out, or that it makes of constant arguments alone.
  if (Arguments.empty() && Returned->Value->Closed && Returned->In &&
      Returned->In->Function == Definition)
    return Mem.temporary(Build.rename(Returned, Made.Site, Definition), Result.Object->Type);
  const Node *Given = Arguments.size() == 1 ? Arguments.front().Object->Value : nullptr;
  bool Converts = false;
  for (const Node *Link = Returned; Link && Given; Link = Link->Value->Inner)
    Converts |= Link == Given && Link->Value->Closed && isSpelledInside(Link, Made.Site);
  return Converts ? Mem.temporary(Build.rename(Returned, Made.Site, nullptr), Result.Object->Type)
                  : Result;
}

Ref Evaluator::invoke(Ref Callable, llvm::ArrayRef<Ref> Arguments, const Expr *Site) {
  const FunctionDecl *Function = Callable.Object->Function;
  const CXXRecordDecl *Class = classOf(Callable.Object->Type);
  const NamedDecl *Named = Function ? static_cast<const NamedDecl *>(Function) : Class;
  const KnownCall *Known = Named ? findKnownCall(libraryName(*Named)) : nullptr;
  if (Known && Arguments.size() == 2 &&
      (Known->Kind == CallKind::Functor || Known->Kind == CallKind::Step ||
       Known->Kind == CallKind::Order))
    return applyFunctor(*Known, Callable, Arguments[0], Arguments[1], Site);
  if (!Function)
    Function = callOperatorOf(Callable.Object->Type);
  const FunctionDecl *Definition =
      Function && isUserCode(*Function) ? definitionOf(Function) : nullptr;
  if (Definition && mayEnter(Definition, Site)) {
    Flow.Unfollowed.erase(Definition);
    return enter(Definition, Callable, Arguments);
  }
  Call Made{.Site = Site, .Callee = Function, .Known = Known};
  if (Known && Known->Kind == CallKind::Compute)
    if (std::optional<Ref> Result = callNumeric(Made, Arguments))
      return *Result;
  return callUnseen(Made, Arguments, Function && !isUserCode(*Function) ? Op::Other : Op::Escape);
}

// Summaries go by a function's name, so the instances of a large template that differ only in
// sizes and flags need not each have one. The template itself has the branches of all of them.
static bool isCoveredByOtherInstance(const FunctionDecl *Definition, UnitState &Unit) {
  // The template itself is entered for each instance that the parse has left without a body.
  if (Unit.IsSummarising && Definition->isTemplated() &&
      Unit.Cost.lookup(Definition) >= Budget::LargeInstance) {
    Unit.NeedSummary.insert(Definition);
    return true;
  }
  const TemplateArgumentList *Arguments = Definition->getTemplateSpecializationArgs();
  if (!Unit.IsSummarising || !Arguments || !Definition->isTemplateInstantiation())
    return false;
  std::vector<NumberType> Types;
  for (const TemplateArgument &Each : Arguments->asArray())
    if (Each.getKind() == TemplateArgument::Type && classify(Each.getAsType()) != NumberType::None)
      Types.push_back(classify(Each.getAsType()));
    else if (Each.getKind() != TemplateArgument::Integral)
      return false;
  const FunctionDecl *Pattern = definitionOf(Definition->getTemplateInstantiationPattern());
  const FunctionDecl *First =
      Unit.FirstInstances.try_emplace({Pattern, Types}, Definition).first->second;
  if (First == Definition || !Pattern || Unit.Cost.lookup(First) < Budget::LargeInstance)
    return false;
  Unit.NeedSummary.insert(First);
  Unit.NeedSummary.insert(Pattern);
  return true;
}

bool Evaluator::mayEnter(const FunctionDecl *Definition, const Expr *Site) {
  if (isCoveredByOtherInstance(Definition, Unit))
    return false;
  unsigned Depth = 0;
  bool Recurses = false;
  for (const Frame *Open = Build.Active; Open; Open = Open->Caller, ++Depth)
    Recurses |= Open->Function == Definition;
  bool Affordable = Depth < Budget::Depth && !Flow.isFull();
  if (!Affordable && !Flow.CutShort)
    Flow.CutShort = Site;
  if (Affordable && !Recurses &&
      Budget::isWorthExpanding(Unit.Cost.lookup(Definition), TimesEntered[Definition]++))
    return true;
  Unit.NeedSummary.insert(Definition);
  return false;
}

Ref Evaluator::enter(const FunctionDecl *Definition, Ref Object, llvm::ArrayRef<Ref> Arguments,
                     const Expr *Site) {
  Frame &Called = Flow.Frames.emplace_back();
  Called.Site = Site;
  Called.Function = Definition;
  Called.Caller = Build.Active;
  const auto *Method = dyn_cast<CXXMethodDecl>(Definition);
  if (Method && Method->getParent()->isLambda())
    Called.Captured = Object.Object ? Object.Object->Captured : nullptr;
  else
    Called.ThisObject = Object;
  Called.Result =
      Mem.allocate(Definition->getReturnType().getNonReferenceType().getUnqualifiedType(),
                   Space::Register, Definition);
  if (Build.Active)
    Unit.Called.insert(Definition);

  size_t Before = Flow.Nodes.size();
  for (auto [Index, Parameter] : llvm::enumerate(Definition->parameters())) {
    Ref &Bound = Called.Variables[Parameter];
    if (Index >= Arguments.size()) {
      Bound = {Mem.unknown(Parameter->getType(), Parameter)};
    } else if (classify(Parameter->getType()) == NumberType::Integer &&
               Arguments[Index].Object->Value &&
               Arguments[Index].Object->Value->Type == NumberType::Generic &&
               !Arguments[Index].Object->Value->Value) {
      // In any instance that gets here, the argument is an integer.
      Bound = {Mem.unknown(Parameter->getType(), Parameter)};
      sink(Arguments[Index], Op::Escape, Site);
    } else if (Parameter->getType()->isReferenceType()) {
      Bound = Arguments[Index];
    } else {
      Bound = {Mem.allocate(Parameter->getType(), Space::Register, Parameter)};
      Mem.copy(Bound, Arguments[Index]);
    }
  }
  // No name leads to the arguments of `...`.
  for (Ref Each : Arguments.drop_front(std::min(Arguments.size(), Definition->param_size())))
    sink(Each, Op::Escape, Site);
  llvm::SaveAndRestore Calling(Build.Active, &Called);
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Definition))
    initializeMembers(thisObject(), Constructor->getParent(), Constructor);
  size_t OuterGotos = Gotos.size();
  exec(Definition->getBody());
  Mem.land(&Called);
  // A goto into the middle of a block that was passed over, or back into one.
  for (const GotoStmt *Goto : llvm::drop_begin(Gotos, OuterGotos))
    if (Mem.isAwaited(Goto->getLabel())) {
      Flow.CutShort = Goto;
      Mem.land(Goto->getLabel());
    }
  Gotos.resize(OuterGotos);
  Unit.Cost[Definition] = Flow.Nodes.size() - Before;
  return Called.ReturnedReference.Object ? Called.ReturnedReference : Ref{Called.Result};
}

} // namespace infimum
