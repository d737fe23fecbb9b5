#include "Flow/Transfer.h"
#include "Flow/Queries.h"

namespace infimum {

// A rising function, which is NaN below zero.
static Range onPositives(const Range &A, double (*Apply)(double)) {
  Range Domain = A.meet(Range::between(0, Infinity));
  double Low =
      Domain.Low == 0 && !Domain.MayBeZero ? std::numeric_limits<double>::denorm_min() : Domain.Low;
  Range Result = Domain.hasNumbers() ? Range::between(Apply(Low), Apply(Domain.High)) : Range();
  return Result.withNanIf(A.MayBeNan || A.mayBeNegative());
}

// The base is not known, so only what holds for 2, e and 10 alike.
static Range exponential(const Range &A, NumberType Type) {
  constexpr double Saturated = 2000;
  if (!A.hasNumbers())
    return A;
  bool Overflows = A.High > std::log10(largest(Type));
  double High = A.High < -Saturated ? 0 : A.High <= 0 ? 1 : Overflows ? Infinity : largest(Type);
  double Low = A.Low > Saturated ? Infinity : A.Low >= 0 ? 1 : 0;
  return Range::between(Low, High).withNanIf(A.MayBeNan);
}

// The bases differ by a factor of less than four.
static Range logarithm(const Range &A) {
  return onPositives(A, [](double X) { return std::log2(X); }) * Range::between(0.25, 1);
}

static Range magnitude(llvm::ArrayRef<Range> Operands, NumberType Type) {
  if (Operands.empty())
    return absolute(Range::finite(NumberType::Integer));
  Range All;
  for (const Range &Each : Operands)
    All = All.join(Each);
  return Range::between(0, All.mayBeInfinite() ? Infinity : largest(Type)).withNanIf(All.MayBeNan);
}

static Range apply(const Node &Operation, llvm::ArrayRef<Range> Operands) {
  Range A = Operands.empty() ? Range() : Operands.front(),
        B = Operands.empty() ? Range() : Operands.back();
  switch (Operation.Kind) {
  case Op::Add:
    return A + B;
  case Op::Subtract:
    return A + -B;
  case Op::Multiply:
    if (Operands.size() == 2 && sameValue(Operation.input(0), Operation.input(1)))
      return (absolute(A) * absolute(A)).withoutNan().withNanIf(A.MayBeNan);
    return A * B;
  case Op::Divide:
    return isFloating(Operation.Type) ? A / B : Range::finite(NumberType::Integer);
  case Op::Negate:
    return -A;
  case Op::Abs:
    return absolute(A);
  case Op::Root:
    return onPositives(A, [](double X) { return std::sqrt(X); });
  case Op::Exp:
    return exponential(B, Operation.Type);
  case Op::Log:
    return logarithm(A);
  case Op::Magnitude:
    return magnitude(Operands, Operation.Type);
  case Op::Saturate:
    return Range::between(A.mayBeNegative() ? -2 : 0, A.mayBePositive() ? 2 : 0)
        .withNanIf(A.MayBeNan);
  case Op::Periodic:
    return Range::between(-1, 1).withNanIf(A.mayBeSpecial());
  case Op::Round:
    return Range::between(std::floor(A.Low), std::ceil(A.High)).withNanIf(A.MayBeNan);
  case Op::Widen:
    return A.meet(Range::finite(NumberType::Integer));
  default:
    if (Operation.Type == NumberType::Integer)
      return Range::finite(NumberType::Integer);
    // Nothing is known of where it is defined.
    return llvm::any_of(Operands, std::mem_fn(&Range::isEmpty)) ? Range() : Range::anything();
  }
}

Range convertTo(NumberType Type, const Range &Values) {
  if (!isFloating(Type) || !Values.hasNumbers())
    return Values;
  if (Values.Low == Values.High)
    return Range::of(roundTo(Type, Values.Low)).withNanIf(Values.MayBeNan);
  double Limit = largest(Type);
  auto Clamp = [&](double End) { return std::isinf(End) ? End : std::clamp(End, -Limit, Limit); };
  return {Clamp(Values.Low), Clamp(Values.High), Values.MayBeZero, Values.MayBeNan};
}

Range overflowedIn(NumberType Type, Range Values) {
  if (const double Limit = largest(Type); Values.hasNumbers()) {
    Values.Low = Values.Low < -Limit ? -Infinity : Values.Low;
    Values.High = Values.High > Limit ? Infinity : Values.High;
  }
  return Values;
}

Range transfer(const Node &Operation, llvm::ArrayRef<Range> Operands) {
  assert(isArithmetic(Operation.Kind) && Operands.size() == Operation.Inputs.size());
  const Range Exact = apply(Operation, Operands);
  // Ordinary data make a half overflow, as 300 * 300 does. Those that a wider type cannot hold are
  // taken not to occur.
  const bool Overflows = Operation.Type == NumberType::Half && Operation.Kind == Op::Multiply;
  return convertTo(Operation.Type, Overflows ? overflowedIn(Operation.Type, Exact) : Exact);
}

// `x > m || isnan(m)`, and nothing else, gives NaN only if both are NaN.
static bool skipsByOwnTest(const Step &TheStep) {
  const Node *Condition = TheStep.Rule == NanRule::Tested ? TheStep.Picks.Condition : nullptr;
  while (Condition && Condition->Kind == Op::Not)
    Condition = Condition->input(0);
  if (!Condition || Condition->Kind != Op::Or || TheStep.MayKeepLoser)
    return false;
  const bool ComparesFirst = Condition->input(0) == TheStep.Comparison;
  const Node *Test = Condition->input(ComparesFirst);
  return Condition->input(!ComparesFirst) == TheStep.Comparison && Test->Kind == Op::IsNan &&
         sameValue(Test->input(0), TheStep.Result->input(0));
}

Range transfer(const Step &TheStep, const Range &Kept, const Range &Other) {
  // A library may hand over the operands in either order.
  bool FixedOrder = TheStep.Rule == NanRule::Compares && !TheStep.Collective && !TheStep.TakesFirst;
  bool Nan = FixedOrder ? Kept.MayBeNan
             : TheStep.Rule == NanRule::Skips || skipsByOwnTest(TheStep)
                 ? Kept.MayBeNan && Other.MayBeNan
                 : Kept.MayBeNan || Other.MayBeNan;
  Range Either = Kept.join(Other).withoutNan();
  // An operand that is sure to be a number bounds the result.
  if (!TheStep.MayKeepLoser)
    for (const Range &Each : {Kept, Other})
      if (Each.hasNumbers() && !Each.MayBeNan)
        Either = Either.meet(TheStep.Dir == Direction::Max ? Range::between(Each.Low, Infinity)
                                                           : Range::between(-Infinity, Each.High));
  return Either.withNanIf(Nan);
}

std::optional<bool> answer(Predicate Asked, const Range &Left, const Range &Right) {
  if (isEquality(Asked)) {
    bool Equal = Left.isOneNumber() && Left == Right;
    if (!Equal && Left.meet(Right).hasNumbers())
      return std::nullopt;
    return Equal == (Asked == Predicate::Equal);
  }
  const Range &Small = isGreater(Asked) ? Right : Left, &Large = isGreater(Asked) ? Left : Right;
  if (admitsTies(Asked) ? Small.High <= Large.Low : Small.High < Large.Low)
    return true;
  if (admitsTies(Asked) ? Small.Low > Large.High : Small.Low >= Large.High)
    return false;
  return std::nullopt;
}

// The numbers x for which `x Asked Bound` holds, or `Bound Asked x` if they are on the right.
static Range satisfying(Predicate Asked, double Bound, bool OnLeft) {
  if (isEquality(Asked))
    return Asked == Predicate::Equal ? Range::of(Bound) : Range{-Infinity, Infinity, Bound != 0};
  Range Side = isGreater(Asked) == OnLeft ? Range::between(Bound, Infinity)
                                          : Range::between(-Infinity, Bound);
  Side.MayBeZero &= Bound != 0 || admitsTies(Asked);
  return Side;
}

static Range allowedByComparison(const Node &Test, bool Holds, const Node *Value) {
  for (unsigned Side : {0U, 1U}) {
    const Node *Tested = root(Test.input(Side));
    bool IsMagnitude = Tested->Kind == Op::Abs && sameValue(Tested->input(0), Value);
    if (!IsMagnitude && !sameValue(Tested, Value))
      continue;
    const Constant *Bound = Test.input(1 - Side)->Value;
    Range Numbers =
        Bound && !std::isnan(Bound->Value)
            ? satisfying(Holds ? Test.Relation : negation(Test.Relation), Bound->Value, Side == 0)
            : Range::anything().withoutNan();
    if (IsMagnitude)
      Numbers = {-Numbers.High, Numbers.High, Numbers.MayBeZero};
    // Of the comparisons, only != holds for NaN.
    return Numbers.withNanIf(Holds == (Test.Relation == Predicate::NotEqual));
  }
  return Range::anything();
}

Range allowedBy(const Node *Condition, bool Holds, const Node *Value) {
  auto Tests = [&] { return sameValue(Condition->input(0), Value); };
  Range Finite = Range::finite(NumberType::Double);
  switch (Condition->Kind) {
  case Op::Not:
    return allowedBy(Condition->input(0), !Holds, Value);
  case Op::And:
  case Op::Or: {
    Range A = allowedBy(Condition->input(0), Holds, Value),
          B = allowedBy(Condition->input(1), Holds, Value);
    return (Condition->Kind == Op::And) == Holds ? A.meet(B) : A.join(B);
  }
  case Op::Compare:
    return allowedByComparison(*Condition, Holds, Value);
  case Op::IsNan:
    return !Holds && Tests() ? Range::anything().withoutNan() : Range::anything();
  case Op::IsFinite:
    return Holds && Tests() ? Finite : Range::anything();
  case Op::IsInfinite:
    return !Holds && Tests() ? Finite.withNanIf(true) : Range::anything();
  default:
    return Range::anything();
  }
}

Range allowedUnder(const Node *Value, const Guard *Under) {
  Range Allowed = Range::anything();
  for (; Under; Under = Under->Outer)
    Allowed = Allowed.meet(allowedBy(Under->Condition, Under->Holds, Value));
  return Allowed;
}

Facts narrow(Facts Known, const Range &Allowed) {
  for (Range *Each : {&Known.Any, &Known.Finite, &Known.Assumed})
    *Each = Each->meet(Allowed);
  return Known;
}

Facts factsUnder(const Node *Value, const Guard *Under) {
  return Value->Value ? Value->Can : narrow(Value->Can, allowedUnder(Value, Under));
}

} // namespace infimum
