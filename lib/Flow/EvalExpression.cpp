#include "Flow/Evaluator.h"
#include "Flow/Syntax.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace infimum {

Node *Evaluator::folded(const Expr *Expression) {
  NumberType Type = classify(Expression->getType());
  Expr::EvalResult Result;
  if (Type == NumberType::None || Expression->isValueDependent() ||
      !Expression->EvaluateAsRValue(Result, Unit.Context) || Result.HasSideEffects)
    return nullptr;
  if (Result.Val.isInt())
    return Build.integer(Expression, Result.Val.getInt());
  if (!Result.Val.isFloat())
    return nullptr;
  // LDBL_MAX stays the finite limit, and LDBL_MIN stays apart from zero.
  llvm::APFloat Value = Result.Val.getFloat();
  bool Inexact = false;
  Value.convert(llvm::APFloat::IEEEdouble(), llvm::APFloat::rmTowardZero, &Inexact);
  if (Value.isZero() && Inexact)
    Value = llvm::APFloat::getSmallest(Value.getSemantics(), Value.isNegative());
  return Build.constant(Type, Expression, Value.convertToDouble());
}

Node *Evaluator::repeated(const Expr *Expression) const {
  for (const Operand &Each : llvm::reverse(Operands))
    if (Each.In == Build.Active && spelledAlike(Each.Spelling, Expression, Unit.Context))
      return Each.Value;
  return nullptr;
}

Node *Evaluator::load(Ref Source, const Expr *Expression) {
  NumberType Type = classify(Expression->getType());
  Node *Value = Mem.read(Source, Type, Expression);
  // *(float *)&bits, or the other member of a union.
  bool Puns = Expression->isGLValue() && Type != NumberType::None && Type != NumberType::Generic &&
              Value->Type != NumberType::None && isFloating(Type) != isFloating(Value->Type);
  return Puns ? Build.reinterpret(Value, Type, nullptr) : Value;
}

Node *Evaluator::value(const Expr *Expression) {
  Node *Again = repeated(Expression);
  return Again ? Again : load(eval(Expression), Expression);
}

static const Expr *wrappedBy(const Expr *Expression) {
  if (const auto *Parens = dyn_cast<ParenExpr>(Expression))
    return Parens->getSubExpr();
  if (const auto *Full = dyn_cast<FullExpr>(Expression))
    return Full->getSubExpr();
  if (const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(Expression))
    return Temporary->getSubExpr();
  if (const auto *Bound = dyn_cast<CXXBindTemporaryExpr>(Expression))
    return Bound->getSubExpr();
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(Expression))
    return Default->getExpr();
  if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(Expression))
    return Default->getExpr();
  if (const auto *Argument = dyn_cast<SubstNonTypeTemplateParmExpr>(Expression))
    return Argument->getReplacement();
  if (const auto *List = dyn_cast<CXXStdInitializerListExpr>(Expression))
    return List->getSubExpr();
  if (const auto *Literal = dyn_cast<CompoundLiteralExpr>(Expression))
    return Literal->getInitializer();
  if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(Expression))
    return Opaque->getSourceExpr();
  return nullptr;
}

static bool isWholeMacro(const Expr *Expression, const ASTContext &Context) {
  return isa<ParenExpr>(Expression) && Expression->getBeginLoc().isMacroID() &&
         Lexer::makeFileCharRange(CharSourceRange::getTokenRange(Expression->getSourceRange()),
                                  Context.getSourceManager(), Context.getLangOpts())
             .isValid();
}

// The x of `(&x)[i]`, where x, y and z are members. Null for other pointers.
static const MemberExpr *firstOfMembers(const Expr *Pointer) {
  const auto *Address = dyn_cast<UnaryOperator>(Pointer->IgnoreParenCasts());
  const auto *Member = Address && Address->getOpcode() == UO_AddrOf
                           ? dyn_cast<MemberExpr>(Address->getSubExpr()->IgnoreParens())
                           : nullptr;
  const auto *Field = Member ? dyn_cast<FieldDecl>(Member->getMemberDecl()) : nullptr;
  return Field && Field->getParent()->getNumFields() > 1 && isFloating(classify(Member->getType()))
             ? Member
             : nullptr;
}

Ref Evaluator::eval(const Expr *Expression) {
  if (const Expr *Inner = wrappedBy(Expression)) {
    Ref Object = eval(Inner);
    if (isa<CXXBindTemporaryExpr>(Expression))
      handOverToDestructors(Object.Object, Expression->getType(), Expression);
    // In #define LOW (-FLT_MAX), only the parentheses are spelled LOW.
    Node *Held = Object.Object->Value;
    bool Respells =
        Held && Held->Value && Inner->isPRValue() && isWholeMacro(Expression, Unit.Context);
    return Respells
               ? Mem.temporary(Build.convert(Held, Held->Type, Expression), Object.Object->Type)
               : Object;
  }
  QualType Type = Expression->getType();
  if (const auto *Cast = dyn_cast<CastExpr>(Expression))
    return evalCast(Cast);
  if (const auto *Name = dyn_cast<DeclRefExpr>(Expression)) {
    const auto *Function = dyn_cast<FunctionDecl>(Name->getDecl());
    if (!Function)
      return variable(Name->getDecl(), Name);
    // What a lambda converts to has an empty body.
    if (const auto *Method = dyn_cast<CXXMethodDecl>(Function);
        Method && Method->isLambdaStaticInvoker())
      Function = Method->getParent()->getLambdaCallOperator();
    Cell *Callable = Mem.allocate(Type);
    Callable->Function = Function;
    if (isUserCode(*Function))
      Flow.Unfollowed.insert({definitionOf(Function) ? definitionOf(Function) : Function, Name});
    Callable->Origin = Name;
    Callable->OriginFrame = Build.Active;
    return {Callable};
  }
  if (const auto *Binary = dyn_cast<BinaryOperator>(Expression))
    return evalBinary(Binary, Binary->getOpcode(), Binary->getLHS(), Binary->getRHS());
  if (const auto *Unary = dyn_cast<UnaryOperator>(Expression))
    return evalUnary(Unary, Unary->getOpcode(), Unary->getSubExpr());
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(Expression)) {
    if (const MemberExpr *First = firstOfMembers(Subscript->getBase())) {
      Ref Owner = First->isArrow() ? Mem.element(eval(First->getBase())) : eval(First->getBase());
      Mem.pun(Owner.Object);
      Ref Member =
          Mem.field(Owner, First->getMemberDecl()->getIdentifier(), First->getMemberDecl());
      return Mem.element(Mem.addressOf(Member), value(Subscript->getIdx()));
    }
    Ref Base = eval(Subscript->getBase());
    return Mem.element(Base, value(Subscript->getIdx()));
  }
  if (const auto *Member = dyn_cast<MemberExpr>(Expression)) {
    const ValueDecl *Declared = Member->getMemberDecl();
    return isa<FieldDecl>(Declared)
               ? member(Member->getBase(), Member->isArrow(), Declared->getIdentifier(), Declared)
               : variable(Declared, Member);
  }
  if (const auto *Member = dyn_cast<CXXDependentScopeMemberExpr>(Expression))
    return member(Member->isImplicitAccess() ? nullptr : Member->getBase(), Member->isArrow(),
                  Member->getMember().getAsIdentifierInfo(), nullptr);
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(Expression))
    return evalOperatorCall(Operator);
  if (const auto *Plain = dyn_cast<CallExpr>(Expression))
    return evalCall(Plain, calleeOf(Plain), argumentsOf(Plain));
  if (const auto *Broken = dyn_cast<RecoveryExpr>(Expression))
    return calleeOf(Broken)
               ? evalCall(Broken, calleeOf(Broken), Broken->subExpressions().drop_front())
               : evalOpaque(Broken, Op::Hidden);
  if (const auto *Builtin = dyn_cast<AtomicExpr>(Expression))
    return evalAtomicBuiltin(Builtin);
  // (f(I), ...) in a template that has no instance.
  if (const auto *Fold = dyn_cast<CXXFoldExpr>(Expression);
      Fold && Fold->getOperator() == BO_Comma && !Fold->getInit()) {
    Ref Last;
    Mem.loop([&] { Last = eval(Fold->getPattern()); });
    return Last;
  }
  if (const auto *Conditional = dyn_cast<ConditionalOperator>(Expression))
    return evalConditional(Conditional);
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(Expression))
    return construct(Construct, Type, argumentsOf(Construct), Construct->getConstructor());
  if (const auto *Construct = dyn_cast<CXXUnresolvedConstructExpr>(Expression))
    return construct(Construct, Type, {Construct->arg_begin(), Construct->getNumArgs()}, nullptr);
  if (const auto *Inherited = dyn_cast<CXXInheritedCtorInitExpr>(Expression))
    return constructInherited(Inherited);
  if (const auto *New = dyn_cast<CXXNewExpr>(Expression))
    return evalNew(New);
  if (isa<CXXThisExpr>(Expression))
    return Mem.addressOf(thisObject(), Type);
  if (isa<InitListExpr, ParenListExpr, ImplicitValueInitExpr>(Expression)) {
    Ref Object{Mem.allocate(Type)};
    Object.Object->Origin = Expression;
    Object.Object->OriginFrame = Build.Active;
    initialize(Object, Expression, Type);
    return Object;
  }
  if (const auto *Lambda = dyn_cast<LambdaExpr>(Expression)) {
    for (const LambdaCapture &Capture : Lambda->explicit_captures())
      if (Lambda->isInitCapture(&Capture))
        declare(cast<VarDecl>(Capture.getCapturedVar()));
    Cell *Closure = Mem.allocate(Type);
    Closure->Captured = Build.Active;
    Closure->Origin = Lambda;
    Closure->OriginFrame = Build.Active;
    return {Closure};
  }
  if (const auto *Block = dyn_cast<StmtExpr>(Expression)) {
    Statements Body(Block->getSubStmt()->body_begin(), Block->getSubStmt()->size());
    const auto *Last = Body.empty() ? nullptr : dyn_cast<Expr>(Body.back());
    execSequence(Body.drop_back(Last ? 1 : 0));
    return Last ? eval(Last) : number(nullptr);
  }
  // threadIdx.x is a property.
  if (const auto *Pseudo = dyn_cast<PseudoObjectExpr>(Expression))
    if (const auto *Property = dyn_cast<MSPropertyRefExpr>(Pseudo->getSyntacticForm()))
      return number(
          Build.pure(Op::Magnitude, classify(Type), Pseudo, {}, Property->getPropertyDecl()));
  if (const auto *Cast = dyn_cast<CXXScalarValueInitExpr>(Expression);
      Cast && classify(Type) != NumberType::None)
    return number(Build.constant(classify(Type), Cast, 0));
  if (Node *Known = folded(Expression))
    return Mem.temporary(Known, Type);
  return evalOpaque(Expression, Op::Escape);
}

Ref Evaluator::evalOpaque(const Expr *Expression, Op Use) {
  llvm::SmallVector<Ref, 4> Parts;
  if (!isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, CXXDeleteExpr>(Expression))
    for (const Stmt *Child : Expression->children())
      if (const auto *Operand = dyn_cast_or_null<Expr>(Child))
        sink(Parts.emplace_back(eval(Operand)), Use, Expression);
  Ref Result =
      madeFrom(Expression->getType(), floatsAmong(Parts), Use == Op::Hidden ? Use : Op::Other);
  // It may name a variable, and other code that did not compile may read what is assigned to that.
  if (Use == Op::Hidden)
    Flow.Handovers.push_back({Result.Object, nullptr, Expression, true, /*IsHidden=*/true});
  return Result;
}

Ref Evaluator::evalCast(const CastExpr *Cast) {
  const Expr *Operand = Cast->getSubExpr();
  NumberType Type = classify(Cast->getType());
  bool IsWritten = isa<ExplicitCastExpr>(Cast);
  switch (Cast->getCastKind()) {
  case CK_ArrayToPointerDecay:
    return Mem.addressOf(Mem.element(eval(Operand)), Cast->getType());
  case CK_LValueToRValueBitCast:
    if (Type != NumberType::None)
      return number(Build.reinterpret(value(Operand), Type, Cast));
    break;
  case CK_IntegralCast:
  case CK_IntegralToBoolean:
    if (Node *Value = value(Operand); !Value->Value || !IsWritten)
      return Mem.temporary(Value, Cast->getType());
    if (Node *Known = folded(Cast))
      return number(Known);
    break;
  case CK_PointerToIntegral: {
    Ref Pointer = eval(Operand);
    Node *Address = Build.make(Op::Data, NumberType::Integer, Cast);
    Addresses.emplace_back(Address, Mem.pointee(Pointer.Object));
    return Mem.temporary(Address, Cast->getType());
  }
  case CK_IntegralToPointer: {
    // Other code may know the same memory by another name.
    Build.make(Op::Escape, NumberType::None, Cast, value(Operand));
    Ref Pointer{Mem.unknown(Cast->getType())};
    Flow.Handovers.push_back({Mem.pointee(Pointer.Object), nullptr, Cast});
    return Pointer;
  }
  case CK_FloatingToBoolean:
    return number(Build.compare(Predicate::NotEqual, Cast, value(Operand),
                                Build.constant(NumberType::Float, Cast, 0)));
  default:
    break;
  }
  bool Converts =
      Cast->isPRValue() && Type != NumberType::None && !Operand->getType()->isPointerType();
  if (Converts && !isa<InitListExpr>(Operand))
    return Mem.temporary(Build.convert(value(Operand), Type, IsWritten ? Cast : nullptr),
                         Cast->getType());
  Ref Object = eval(Operand);
  if (Cast->getCastKind() == CK_BitCast && Cast->getType()->isPointerType() &&
      !Object.Object->Function)
    Mem.viewAs(Mem.pointee(Object.Object), Cast->getType()->getPointeeType());
  else if (Cast->getCastKind() == CK_LValueBitCast)
    Mem.viewAs(Object.Object, Cast->getType());
  if (!IsWritten || !isa<InitListExpr, CXXConstructExpr>(Operand->IgnoreImplicit()))
    return Object;
  // T{} and Max{}: the cast is the whole of the spelling.
  Object.Object->Origin = Cast;
  if (Node *Held = Object.Object->Value; Held && Converts)
    Object.Object->Value = Build.convert(Held, Type, Cast);
  return Object;
}

Ref Evaluator::evalUnary(const Expr *Site, UnaryOperatorKind Kind, const Expr *Operand) {
  NumberType Type = classify(Site->getType());
  switch (Kind) {
  case UO_Deref: {
    Ref Pointer = eval(Operand);
    return Pointer.Object->Function ? Pointer : Mem.element(Pointer);
  }
  case UO_AddrOf:
    return Mem.addressOf(eval(Operand), Site->getType());
  case UO_Extension:
    return eval(Operand);
  case UO_Plus:
    return number(Build.convert(value(Operand), Type, Site));
  case UO_LNot:
    return number(Build.make(Op::Not, NumberType::Integer, Site, value(Operand)));
  case UO_Minus: {
    Node *Value = value(Operand);
    return number(
        Build.arithmetic(Op::Negate, Type == NumberType::None ? Value->Type : Type, Site, Value));
  }
  case UO_PreInc:
  case UO_PreDec:
  case UO_PostInc:
  case UO_PostDec: {
    Ref Target = eval(Operand);
    Ref Before{Mem.allocate(Site->getType())};
    Mem.copy(Before, Target);
    Node *Old = Mem.read(Target);
    Before.Object->Value = Old;
    Mem.write(Target, Build.make(Op::Other, Old->Type, Site, Old));
    return UnaryOperator::isPostfix(Kind) ? Before : Target;
  }
  default:
    if (Node *Known = folded(Site))
      return number(Known);
    return number(Build.make(Op::Other, Type, Site, value(Operand)));
  }
}

static Op operationOf(BinaryOperatorKind Kind) {
  switch (Kind) {
  case BO_Add:
    return Op::Add;
  case BO_Sub:
    return Op::Subtract;
  case BO_Mul:
    return Op::Multiply;
  case BO_Div:
    return Op::Divide;

  default:
    return Op::Other;
  }
}

static std::optional<Predicate> predicateOf(BinaryOperatorKind Kind) {
  switch (Kind) {
  case BO_LT:
    return Predicate::Less;
  case BO_LE:
    return Predicate::LessEqual;
  case BO_GT:
    return Predicate::Greater;
  case BO_GE:
    return Predicate::GreaterEqual;
  case BO_EQ:
    return Predicate::Equal;
  case BO_NE:
    return Predicate::NotEqual;
  default:
    return std::nullopt;
  }
}

// A side that the template's arguments or this call's flags settle is no part of the condition.
Ref Evaluator::evalLogical(const Expr *Site, Op Kind, const Expr *Left, const Expr *Right) {
  bool Decisive = Kind == Op::Or;
  auto Truth = [&] { return number(Build.constant(NumberType::Integer, Site, Decisive)); };
  Node *A = value(Left);
  std::optional<bool> First = settled(Left, A);
  if (First == Decisive) {
    skip(Left, Right);
    return Truth();
  }
  Node *B = value(Right);
  std::optional<bool> Second = settled(Right, B);
  if (Second == Decisive)
    return Truth();
  return number(First ? B : Second ? A : Build.pure(Kind, NumberType::Integer, Site, {A, B}));
}

Ref Evaluator::evalBinary(const Expr *Site, BinaryOperatorKind Kind, const Expr *Left,
                          const Expr *Right) {
  if (Kind == BO_Comma) {
    eval(Left);
    return eval(Right);
  }
  if (Kind == BO_Assign) {
    Ref Target = eval(Left);
    initialize(Target, Right, Left->getType());
    if (isa<MemberExpr>(Left->IgnoreParens()) && Left->getType()->isPointerType())
      Flow.MemberPointers[Target.Object] = Site;
    // args[2] = &out, for cudaLaunchKernel.
    if (Cell *Slots = Target.Object;
        Left->getType()->isVoidPointerType() && Slots->Where == Space::Local && Slots->Pointee)
      Slots->Items.push_back(Slots->Pointee);
    return Target;
  }
  if (BinaryOperator::isPtrMemOp(Kind)) {
    loseMembers(Kind == BO_PtrMemI ? Mem.element(eval(Left)) : eval(Left), Site);
    eval(Right);
    Ref Member = madeFrom(Site->getType(), {}, Op::Escape);
    Flow.Handovers.push_back({Member.Object, nullptr, Site});
    return Member;
  }
  if (BinaryOperator::isLogicalOp(Kind))
    return evalLogical(Site, Kind == BO_LAnd ? Op::And : Op::Or, Left, Right);
  Ref First = eval(Left);
  bool Compound = BinaryOperator::isCompoundAssignmentOp(Kind);
  if (Compound)
    Kind = BinaryOperator::getOpForCompoundAssignment(Kind);
  Node *Again = Compound ? nullptr : repeated(Left);
  Node *A = Again ? Again : load(First, Left);
  Node *B = value(Right);
  if (std::optional<Predicate> Asked = predicateOf(Kind))
    return number(Build.compare(*Asked, Site, A, B));

  Op Operation = operationOf(Kind);
  if ((Kind == BO_And || Kind == BO_Or) && isCondition(A->Kind) && isCondition(B->Kind))
    Operation = Kind == BO_And ? Op::And : Op::Or;
  NumberType Type = Site->isTypeDependent() ? widerOf(A->Type, B->Type) : classify(Site->getType());
  Node *Result =
      A->Value && B->Value && Type == NumberType::Integer && !Compound ? folded(Site) : nullptr;
  if (!Result && Operation == Op::Other)
    Result = Build.pure(Operation, Type, Site, {A, B}, BinaryOperator::getOpcodeStr(Kind).data());
  else if (!Result)
    Result = Build.arithmetic(Operation, Type, Compound ? nullptr : Site, {A, B});
  if (Compound) {
    Mem.write(First, Result);
    return First;
  }
  Ref Object = Mem.temporary(Result, Site->isTypeDependent() ? QualType() : Site->getType());
  if (BinaryOperator::isAdditiveOp(Kind) && !isFloating(Type) &&
      !elementType(First.Object->Type).isNull() && classify(Site->getType()) == NumberType::None) {
    Object.Object->Type = First.Object->Type->isArrayType() ? Site->getType() : First.Object->Type;
    Object.Object->Pointee = Mem.pointee(First.Object);
  }
  return Object;
}

} // namespace infimum
