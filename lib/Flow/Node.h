// The parts of a value-flow graph: a node for each value, and an edge to each value that it is made
// from. Nothing here needs Clang's AST, which is only pointed to.
//
//   float m = 0;                             n1 = constant 0
//   for (...)                                n2 = merge n1, n4
//     m = fmaxf(m, x[i]);                    n3 = load x;  n4 = step n2, n3
#ifndef INFIMUM_FLOW_NODE_H
#define INFIMUM_FLOW_NODE_H

#include "Flow/Range.h"
#include "llvm/ADT/SmallVector.h"
#include <optional>
#include <vector>

namespace clang {
class Expr;
class NamedDecl;
class Stmt;
} // namespace clang

namespace infimum {

struct Cell;
struct Frame;
struct KnownCall;
struct Node;
struct Port;
struct Step;

/// What a node does to its inputs.
enum class Op : std::uint8_t {
  Data, ///< A value that the program is given.
  Constant,
  Convert,
  Bits,
  FromBits,
  Lane, ///< The same value in another thread.
  Load,
  Store,
  Merge, ///< One of its inputs, where paths of control meet.
  Step,  ///< The larger or the smaller of its two inputs.
  Add,
  Subtract,
  Multiply,
  Divide,
  Negate,
  Abs,
  Root,
  Exp,
  Log,
  Saturate, ///< It keeps the sign and levels off: tanh, erf, atan.
  Periodic, ///< sin or cos.
  Round,
  Magnitude, ///< Never negative: a square, a norm.
  Widen,     ///< Integer to floating.
  Truncate,  ///< Floating to integer.
  Other,
  Compare,
  And,
  Or,
  Not,
  IsNan,
  IsFinite,
  IsInfinite,
  SignBit,
  Print,
  Escape, ///< Given to code that is out of sight.
  Hidden, ///< Used by code that did not compile.
};

/// Whether the value of an input passes through unchanged.
bool isFlow(Op Kind);
/// Whether it computes a number from numbers.
bool isArithmetic(Op Kind);
/// Whether it stands for several functions, as Periodic does for sin and cos.
inline bool hasVariants(Op Kind) {
  return Kind == Op::Log || Kind == Op::Saturate || Kind == Op::Periodic || Kind == Op::Round;
}
/// Whether it yields true or false.
bool isCondition(Op Kind);
/// Whether it is &&, || or !.
bool isLogical(Op Kind);
/// The name of \p Kind in a dump.
llvm::StringRef opName(Op Kind);

/// What a comparison asks.
enum class Predicate : std::uint8_t { Less, LessEqual, Greater, GreaterEqual, Equal, NotEqual };

inline bool isEquality(Predicate Asked) {
  return Asked == Predicate::Equal || Asked == Predicate::NotEqual;
}
inline bool isOrdering(Predicate Asked) { return !isEquality(Asked); }
/// Whether it is > or >=.
inline bool isGreater(Predicate Asked) {
  return Asked == Predicate::Greater || Asked == Predicate::GreaterEqual;
}
/// Whether it is <= or >=.
inline bool admitsTies(Predicate Asked) {
  return Asked == Predicate::LessEqual || Asked == Predicate::GreaterEqual;
}
/// What holds of two numbers when \p Asked does not.
Predicate negation(Predicate Asked);
/// The operator, such as "<=".
llvm::StringRef operatorText(Predicate Asked);

enum class Direction : std::uint8_t { Max, Min };

inline Direction opposite(Direction Dir) {
  return Dir == Direction::Max ? Direction::Min : Direction::Max;
}
/// "max" or "min".
inline llvm::StringRef directionName(Direction Dir) {
  return Dir == Direction::Max ? "max" : "min";
}

/// What a step does with NaN, as it is written.
enum class NanRule : std::uint8_t {
  Compares, ///< Yields one fixed operand.
  Skips,
  Propagates,
  Tested, ///< The code has a test of its own, whose rule we do not infer.
};

/// One condition on the way to a statement. Guards form a tree.
struct Guard {
  const Guard *Outer = nullptr;
  Node *Condition = nullptr;
  bool Holds = true;
  const clang::Stmt *Site = nullptr;
};

struct Edge {
  Node *From = nullptr;
  const Guard *When = nullptr;
  /// What an array held before it was put to a new use. It is no seed of what comes after.
  bool Stale = false;
};

/// How a constant came by its value.
enum class ConstantOrigin : std::uint8_t {
  Literal,
  UnspecialisedLimit, ///< numeric_limits of a type that it does not know: zero.
  ByteFill,           ///< memset.
  MistakenByteFill,   ///< memset of what was meant as a value.
  TruncatingInteger,  ///< An integer, whose type a library takes for that of its accumulator.
};

inline bool isByteFill(ConstantOrigin Origin) {
  return Origin == ConstantOrigin::ByteFill || Origin == ConstantOrigin::MistakenByteFill;
}

/// A constant, as one expression spells it.
struct Constant {
  double Value = 0;
  std::uint64_t Bits = 0; ///< Of an integer.
  ConstantOrigin Origin = ConstantOrigin::Literal;
  const Node *Inner = nullptr;             ///< The constant that it was made from.
  const clang::NamedDecl *Named = nullptr; ///< The variable or function that holds Inner.
  bool Transformed = false;                ///< It is not Inner, but -Inner, Inner / 2 or the like.
  bool Closed = true;                      ///< Its expression has this value wherever it is run.
  bool Overflowed = false;                 ///< A finite value became infinite on the way.
  llvm::SmallVector<const Node *, 1> Derived; ///< The constants that were made from it.
};

/// One value, or one use of a value.
struct Node {
  Op Kind = Op::Data;
  NumberType Type = NumberType::None;
  unsigned Id = 0; ///< In order of execution.
  llvm::SmallVector<Edge, 2> Inputs;
  llvm::SmallVector<Node *, 2> Users;
  llvm::SmallVector<Cell *, 1> Holders; ///< Where it was assigned or stored.
  const clang::Expr *Source = nullptr;
  const Frame *In = nullptr;
  const Guard *Under = nullptr;
  Node *Identity = nullptr;      ///< Equal for nodes that are known to be one value.
  Node *Address = nullptr;       ///< Of a load or store.
  Cell *Home = nullptr;          ///< Of data, a load, a store, or a merge at the head of a loop.
  const Cell *Through = nullptr; ///< Of a load or store: the local pointer that it goes through.
  Constant *Value = nullptr;
  Step *AsStep = nullptr;
  Predicate Relation = Predicate::Less; ///< Of a comparison.
  const KnownCall *Known = nullptr;     ///< Of a comparison that the runtime makes.
  bool FromMemory = false;              ///< It depends on a load.
  bool Invariant = false;       ///< It is the head of a loop that turned out not to change it.
  bool Opaque = false;          ///< It is data that code out of sight works out.
  const Port *Outlet = nullptr; ///< Of an escape: where a summary can take it up.
  Facts Can;                    ///< Set by inferFacts().

  Node *input(unsigned Index) const { return Inputs[Index].From; }
};

/// Two values, of which a condition picks one.
struct Choice {
  const clang::Stmt *Site = nullptr;
  const Frame *In = nullptr;
  Node *Condition = nullptr;
  Node *Then = nullptr;
  Node *Else = nullptr;
  Node *Result = nullptr;
  const Cell *Target = nullptr; ///< Null for a conditional operator on numbers.
};

/// A loop that retries a compare-and-swap.
struct RetryLoop {
  const clang::Stmt *Loop = nullptr;
  const clang::Expr *Swap = nullptr;
  const KnownCall *Known = nullptr; ///< The row of Swap.
  const Frame *In = nullptr;
  Node *Found = nullptr;   ///< What the swap returns.
  Node *Bailout = nullptr; ///< The comparison that spares a losing value the swap, or null.
};

/// How a step is written.
enum class StepForm : std::uint8_t {
  Choice,     ///< A conditional operator or an if.
  Call,       ///< fmaxf, std::max.
  Functor,    ///< A library's function object.
  DeviceCall, ///< cub::DeviceReduce::Max, cudnnReduceTensor.
  Search,     ///< max_element, cub::DeviceReduce::ArgMax.
  BitsAtomic, ///< An integer atomic, or a warp's integer reduction, on a float's bits.
  Atomic,     ///< A library's float atomic.
};

/// One place where two values are combined into their minimum or maximum.
struct Step {
  StepForm Form = StepForm::Choice;
  Direction Dir = Direction::Max;
  NanRule Rule = NanRule::Compares;
  /// Input 0 is what a comparing step yields when either operand is NaN; input 1 is the other.
  Node *Result = nullptr;
  const clang::Stmt *Site = nullptr;
  const Frame *In = nullptr;
  /// Of a function object, whose Site makes it: the call that gives it its operands.
  const clang::Stmt *Applied = nullptr;
  const KnownCall *Known = nullptr;
  bool Collective = false; ///< It takes in many values, though no loop in the graph feeds it back.
  bool Replaceable = true; ///< The runtime has something that can take its place.
  bool Seeded = false;     ///< It is a search that starts from a finite value and the index 1.
  bool OnWrapper = false;  ///< Its operands are a project's own number class.
  bool SignedBits = false; ///< It is an atomic on a signed integer.
  bool Uncertain = false;  ///< Whether it is a minimum or maximum at all is settled out of sight.
  const Node *TruncatingSeed = nullptr; ///< The seed that makes a library keep it as an integer.
  // Of a choice.
  Choice Picks;
  Node *Comparison = nullptr;
  Node *Core = nullptr;         ///< The comparison, with its tie-break.
  bool Inverted = false;        ///< The condition holds when the comparison does not.
  bool TakesFirst = false;      ///< Another test lets the first element in.
  bool Restarts = false;        ///< The first element is copied to the accumulator before the test.
  bool MayKeepLoser = false;    ///< Other tests can overrule the comparison.
  bool ComparesRounded = false; ///< It compares in a narrower type than it picks.
  Node *Filter = nullptr;       ///< Another test that must hold as well.
  std::vector<Choice> Payloads; ///< Other values that the same comparison picks.
  // Of an atomic.
  std::optional<RetryLoop> Retry;
  const Guard *SignTest = nullptr; ///< What sends each sign to an atomic of its own.

  /// Whether it is one call for a whole reduction.
  bool isLibraryCall() const { return Form == StepForm::DeviceCall; }
  /// Whether it is an atomic, or the heart of a hand-made one.
  bool isAtomic() const {
    return Retry || Form == StepForm::BitsAtomic || Form == StepForm::Atomic;
  }
  /// Whether the user's code names both operands, in a choice or a call.
  bool isWrittenOut() const { return Form == StepForm::Choice || Form == StepForm::Call; }
};

inline bool isLogicalNode(const Node *Value) { return isLogical(Value->Kind); }
inline bool isCopy(const Node *Value) { return isFlow(Value->Kind); }

/// Adds an input to \p To, unless \p From is empty.
void connect(Node *To, Edge From);
/// Makes \p Store store \p Value instead.
void replaceInput(Node *Store, Node *Value);

} // namespace infimum

#endif
