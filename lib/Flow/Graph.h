// The value-flow graph of one entry point, with every call to the user's code expanded in place.
#ifndef INFIMUM_FLOW_GRAPH_H
#define INFIMUM_FLOW_GRAPH_H

#include "Flow/Numbers.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SetVector.h"
#include <deque>
#include <map>
#include <optional>

namespace infimum {

struct Cell;
struct Frame;
struct KnownCall;
struct Node;
struct Step;

enum class Op : std::uint8_t {
  Data, ///< A value that the program is given.
  Constant,
  // The value passes through unchanged.
  Convert,
  Bits,
  FromBits,
  Lane, ///< The same value in another thread.
  Load,
  Store,
  Merge,
  // One of two values passes through.
  Step,
  // Arithmetic.
  Add,
  Subtract,
  Multiply,
  Divide,
  Negate,
  Abs,
  Root,
  Exp,
  Magnitude, ///< Never negative: a square, a norm.
  Widen,     ///< Integer to floating.
  Truncate,  ///< Floating to integer.
  Other,
  // Conditions.
  Compare,
  And,
  Or,
  Not,
  IsNan,
  IsInfinite,
  SignBit,
  // The value leaves our sight.
  Print,
  Escape,
  Hidden, ///< Used by code that did not compile, or that is too large to follow.
};

inline bool isFlow(Op Kind) { return Kind >= Op::Convert && Kind <= Op::Merge; }
inline bool isArithmetic(Op Kind) { return Kind >= Op::Add && Kind <= Op::Other; }

enum class Direction : std::uint8_t { Max, Min };

inline Direction opposite(Direction Way) {
  return Way == Direction::Max ? Direction::Min : Direction::Max;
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

/// A constant, as one expression spells it.
struct Constant {
  enum class Kind : std::uint8_t {
    Literal,
    UnspecialisedLimit, ///< numeric_limits of a type that it does not know: zero.
    ByteFill,           ///< memset.
    MistakenByteFill,   ///< memset of what was meant as a value.
  };
  double Value = 0;
  std::uint64_t Bits = 0; ///< Of an integer.
  Kind Origin = Kind::Literal;
  const Node *Inner = nullptr;             ///< The constant that it was made from.
  const clang::NamedDecl *Named = nullptr; ///< The variable or function that holds Inner.
  bool Transformed = false;                ///< It is not Inner, but -Inner, Inner / 2 or the like.
  bool Closed = true;                      ///< Its expression has this value wherever it is run.
  bool Overflowed = false;                 ///< A finite value became infinite on the way.
};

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
  Step *Combine = nullptr;
  clang::BinaryOperatorKind Relation = clang::BO_LT; ///< Of a comparison.
  const KnownCall *Known = nullptr;                  ///< Of a comparison that the runtime makes.
  bool FromMemory = false;                           ///< It depends on a load.
  bool Invariant = false; ///< It is the head of a loop that turned out not to change it.
  // Set by inferFacts().
  bool MayBeSpecial = false; ///< Data can make it infinite, NaN or -0.
  bool MayBeNan = false;
  bool MayBeNegative = false;

  Node *input(unsigned Index) const { return Inputs[Index].From; }
};

enum class Space : std::uint8_t {
  Register, ///< A scalar, whose assignments replace each other.
  Local,    ///< An array of one thread.
  Shared,
  Global, ///< Other code can read and write it.
};

/// A variable, a field, or all the elements of an array.
struct Cell {
  Space Where = Space::Register;
  clang::QualType Type;
  const clang::ValueDecl *Declared = nullptr;
  Node *Value = nullptr;
  Cell *Pointee = nullptr;
  llvm::SmallMapVector<const clang::IdentifierInfo *, Cell *, 2> Fields;
  bool Unknown = false; ///< It holds data that we did not see put there.
  // Of a callable.
  const clang::FunctionDecl *Function = nullptr;
  Frame *Captured = nullptr;
  const clang::Expr *Origin = nullptr;
  const Frame *OriginFrame = nullptr;
  // Kept by Memory.
  unsigned Born = 0;
  unsigned Entered = 0;
  bool Consumed = false;
  bool Computed = false;
  bool Accumulates = false; ///< It is an array that takes the result of some step.
  Node *LastStore = nullptr;
  Node *Given = nullptr;
};

/// What an expression refers to. A temporary is a cell of its own.
struct Ref {
  Cell *Object = nullptr;
  Node *Address = nullptr;
  const Cell *Through = nullptr;
};

/// One call of one function.
struct Frame {
  const clang::FunctionDecl *Function = nullptr;
  Frame *Caller = nullptr;
  Frame *Captured = nullptr;
  llvm::DenseMap<const clang::Decl *, Ref> Variables;
  Ref This;
  Cell *Result = nullptr;
  Ref ReturnedReference;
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
  const Frame *In = nullptr;
  Node *Found = nullptr;   ///< What the swap returns.
  Node *Bailout = nullptr; ///< The comparison that spares a losing value the swap, or null.
};

/// One place where two values are combined into their minimum or maximum.
struct Step {
  enum class Form : std::uint8_t {
    Choice,     ///< A conditional operator or an if.
    Call,       ///< fmaxf, std::max.
    Functor,    ///< A library's function object.
    DeviceCall, ///< cub::DeviceReduce::Max, cudnnReduceTensor.
    Search,     ///< max_element, cub::DeviceReduce::ArgMax.
    BitsAtomic, ///< An integer atomic on a float's bits.
    Atomic,     ///< A library's float atomic.
  };
  Form Shape = Form::Choice;
  Direction Way = Direction::Max;
  NanRule Rule = NanRule::Compares;
  /// Input 0 is what a comparing step yields when either operand is NaN; input 1 is the other.
  Node *Result = nullptr;
  const clang::Stmt *Site = nullptr;
  const Frame *In = nullptr;
  const KnownCall *Known = nullptr;
  bool Collective = false; ///< A library applies it to many values.
  bool OnWrapper = false;  ///< Its operands are a project's own number class.
  bool Uncertain = false;  ///< Whether it is a minimum or maximum at all is settled out of sight.
  // Of a choice.
  Choice Picks;
  Node *Comparison = nullptr;
  Node *Core = nullptr;       ///< The comparison, with its tie-break.
  bool Inverted = false;      ///< The condition holds when the comparison does not.
  bool TakesFirst = false;    ///< Another test lets the first element in.
  Node *Filter = nullptr;     ///< Another test that must hold as well.
  std::vector<Choice> Riders; ///< Other values that the same comparison picks.
  // Of an atomic.
  std::optional<RetryLoop> Retry;
  const Guard *SignTest = nullptr; ///< What sends each sign to an atomic of its own.
};

/// Owns everything above. Pointers into it stay valid when it is moved.
struct Graph {
  std::deque<Node> Nodes;
  std::deque<Constant> Constants;
  std::deque<Step> Steps;
  std::deque<Cell> Cells;
  std::deque<Frame> Frames;
  std::deque<Guard> Guards;
  std::vector<Choice> Choices; ///< Those on a floating comparison that are no steps.
  std::vector<Node *> ConstantStores;
  const clang::FunctionDecl *Entry = nullptr;

  size_t size() const { return Nodes.size() + Cells.size(); }
};

inline bool isLogical(const Node *Value) {
  return Value->Kind >= Op::And && Value->Kind <= Op::Not;
}
inline bool isCopy(const Node *Value) { return isFlow(Value->Kind); }

void connect(Node *To, Edge From);
/// Whether this is a kernel or a device function, or a call of one.
bool runsOnDevice(const clang::FunctionDecl *Function);
inline bool runsOnDevice(const Frame *In) { return In && runsOnDevice(In->Function); }

/// The node that \p Value merely copies. Only final once the graph is complete.
const Node *root(const Node *Value);
/// The constant that \p Value is on every path, or null.
const Constant *constantOf(const Node *Value);
/// Whether both are known to have one value.
bool sameValue(const Node *A, const Node *B);
/// Whether \p Inner is \p Outer or lies under it.
bool isWithin(const Guard *Inner, const Guard *Outer);
/// Whether the two paths cannot both be taken.
bool contradict(const Guard *A, const Guard *B);
/// Whether \p Comparison is <, <=, > or >= on floating operands.
bool isFloatOrdering(const Node *Comparison);

/// \p Start and what it reaches over the users that \p Follow accepts.
llvm::SetVector<const Node *>
downstream(llvm::ArrayRef<const Node *> Start,
           llvm::function_ref<bool(const Node *From, const Node *User)> Follow);
/// \p Start and what it reaches over live inputs, going past only the nodes that \p Enter accepts.
llvm::SetVector<const Node *> upstream(llvm::ArrayRef<const Node *> Start,
                                       llvm::function_ref<bool(const Node *)> Enter);
/// Whether \p User passes \p From on unchanged, other than as the former content of an array.
bool passesOn(const Node *From, const Node *User);

/// Works out the MayBe fields of every node.
void inferFacts(Graph &Flow);

} // namespace infimum

#endif
