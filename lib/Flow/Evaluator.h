// Runs the user's code symbolically, once, to build a Graph. Each Eval*.cpp file holds the members
// for one kind of construct.
//
//   `m = m > x ? m : x` forks on the comparison, and joins m and x again as one step.
#ifndef INFIMUM_FLOW_EVALUATOR_H
#define INFIMUM_FLOW_EVALUATOR_H

#include "Flow/Budget.h"
#include "Flow/Inventory.h"
#include "Flow/KnownCalls.h"
#include "Flow/Memory.h"
#include "Flow/Tensors.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/Stmt.h"

namespace infimum {

/// What the evaluations of one translation unit share.
struct UnitState {
  clang::ASTContext &Context;
  const Inventory &Contents;
  unsigned CcclVersion = 0;
  /// The functions evaluated so far, with the number of nodes that the last call made.
  llvm::DenseMap<const clang::FunctionDecl *, size_t> Cost{};
  Budget Work{};
  /// Those that a call reaches through their summary, not by expansion.
  llvm::SetVector<const clang::FunctionDecl *> NeedSummary{};
  /// Those that were evaluated on behalf of a caller.
  llvm::SetVector<const clang::FunctionDecl *> Called{};
  /// Whether the checks are done, and evaluation only serves summaries.
  bool IsSummarising = false;
  /// The first instance that it has met of each template, for each list of floating types.
  std::map<std::pair<const clang::FunctionDecl *, std::vector<NumberType>>,
           const clang::FunctionDecl *>
      FirstInstances = {};
};

class Evaluator {
public:
  Evaluator(UnitState &Unit, Graph &Flow) : Unit(Unit), Flow(Flow), Build(Flow), Mem(Build) {}

  /// Evaluates \p Entry with unknown arguments. Unless \p Alone, a method comes with the others of
  /// its class that nothing calls.
  void run(const clang::FunctionDecl *Entry, bool Alone);

private:
  using Statements = llvm::ArrayRef<clang::Stmt *>;
  using Action = llvm::function_ref<void()>;

  // EvalStatement.cpp
  void exec(const clang::Stmt *Statement);
  void execSequence(Statements Sequence);
  void execIf(const clang::IfStmt *If, Statements Rest);
  void execSwitch(const clang::SwitchStmt *Switch);
  void execCases(const clang::Expr *Subject, Node *Value, Statements Body, size_t From);
  void execLoop(const clang::Stmt *Loop, const clang::Expr *Condition, Action Body);
  void execLabelled(const clang::LabelStmt *Label, Statements Rest);
  void execBreakable(const clang::Stmt *Statement, Action Body);
  void execJump(const clang::Stmt *Jump);
  bool leavesLoop(const clang::Stmt *Branch) const;
  void execReturn(const clang::Expr *Returned);

  // EvalAssembly.cpp
  class AssemblyRun;
  void execAssembly(const clang::GCCAsmStmt *Assembly);

  // EvalVariable.cpp
  void declare(const clang::VarDecl *Variable);
  void bind(const clang::VarDecl *Variable, Ref Object);
  Ref variable(const clang::ValueDecl *Declared, const clang::Expr *Name);
  Ref global(const clang::VarDecl *Variable);
  void joinDynamicShared(Cell *Elements);
  Ref member(const clang::Expr *Base, bool IsArrow, const clang::IdentifierInfo *Name,
             const clang::ValueDecl *Declared);
  Ref thisObject();

  // EvalObject.cpp
  void initialize(Ref Target, const clang::Expr *Source, clang::QualType Type);
  void initializeList(Ref Target, llvm::ArrayRef<const clang::Expr *> Items,
                      const clang::Expr *List);
  void initializeMember(Ref Object, const clang::FieldDecl &Field, const clang::Expr *Source);
  void initializeMembers(Ref Object, const clang::CXXRecordDecl *Class,
                         const clang::CXXConstructorDecl *Constructor);
  void zeroFill(Ref Target, const clang::Expr *Source);
  Ref construct(const clang::Expr *Site, clang::QualType Type,
                llvm::ArrayRef<const clang::Expr *> Arguments,
                const clang::CXXConstructorDecl *Constructor);
  Ref constructInherited(const clang::CXXInheritedCtorInitExpr *Site);
  Ref evalNew(const clang::CXXNewExpr *New);

  // EvalExpression.cpp
  Ref eval(const clang::Expr *Expression);
  Node *value(const clang::Expr *Expression);
  Node *load(Ref Source, const clang::Expr *Expression);
  Node *repeated(const clang::Expr *Expression) const;
  Ref evalCast(const clang::CastExpr *Cast);
  Ref evalUnary(const clang::Expr *Site, clang::UnaryOperatorKind Kind, const clang::Expr *Operand);
  Ref evalBinary(const clang::Expr *Site, clang::BinaryOperatorKind Kind, const clang::Expr *Left,
                 const clang::Expr *Right);
  Ref evalLogical(const clang::Expr *Site, Op Kind, const clang::Expr *Left,
                  const clang::Expr *Right);
  Ref evalOpaque(const clang::Expr *Expression, Op Use);
  Node *folded(const clang::Expr *Expression);
  Ref number(Node *Value) { return Mem.temporary(Value); }

  // EvalChoice.cpp
  void fork(const clang::Stmt *Site, Node *Condition, Action Then, Action Else,
            bool RepeatsOperands = false, bool MayBeStep = true);
  std::optional<bool> settled(const clang::Expr *Condition, const Node *Value) const;
  void skip(const clang::Expr *Condition, const clang::Stmt *Branch);
  Ref evalConditional(const clang::AbstractConditionalOperator *Conditional);
  void joinStores(const Choice &Pick, const Memory::Effects &Then, const Memory::Effects &Else);
  Node *recognize(Choice Pick);
  void recognizeSearch(Choice Index);
  void attachPayloads();

  // EvalCall.cpp
  struct Call {
    const clang::Expr *Site = nullptr;
    llvm::ArrayRef<const clang::Expr *> Arguments = {};
    Ref Object = {};
    const clang::FunctionDecl *Callee = nullptr;
    const KnownCall *Known = nullptr;
    std::string Name = {};
  };
  Ref evalCall(const clang::Expr *Site, const clang::Expr *Callee,
               llvm::ArrayRef<const clang::Expr *> Arguments);
  Ref evalOperatorCall(const clang::CXXOperatorCallExpr *Operator);
  void resolve(Call &Made, const clang::Expr *Callee);
  Ref dispatch(const Call &Made);
  Ref invoke(Ref Callable, llvm::ArrayRef<Ref> Arguments, const clang::Expr *Site);
  Ref enter(const clang::FunctionDecl *Definition, Ref Object, llvm::ArrayRef<Ref> Arguments,
            const clang::Expr *Site = nullptr);

  llvm::SmallVector<Ref, 4> evalArguments(llvm::ArrayRef<const clang::Expr *> Arguments);
  bool mayEnter(const clang::FunctionDecl *Definition, const clang::Expr *Site);

  // EvalUnseen.cpp
  Ref callUnseen(const Call &Made, llvm::ArrayRef<Ref> Arguments, Op Use);
  void handOver(const Call &Made, Ref Argument, unsigned Slot, Op Use);
  llvm::SmallVector<Node *, 4> floatsAmong(llvm::ArrayRef<Ref> Operands);
  /// What code out of sight makes of \p Given: data, which may be one of them.
  /// \p Use is how that code takes its operands, where Other stands for a library.
  Ref madeFrom(clang::QualType Type, llvm::ArrayRef<Node *> Given, Op Use);
  void linkOutputs(const Call &Made, llvm::ArrayRef<Ref> Arguments);
  void handOverAddresses();
  void handOverToDestructors(Cell *Object, clang::QualType Type, const clang::Expr *Site);
  /// Gives up on the members of \p Object, which \p Site reaches by other means than their names.
  void loseMembers(Ref Object, const clang::Expr *Site);
  void sink(Ref Object, Op Use, const clang::Expr *Site, const Port *Outlet = nullptr);

  // EvalCallback.cpp
  /// Runs \p Callable, if it is the user's, as code out of sight would.
  void callBack(Ref Callable, const clang::Expr *Site);
  /// The same, for code that stores \p Callable and may run it at any later time.
  /// Returns whether it is the user's, and may read a float.
  bool keepCallable(Ref Callable, const clang::Expr *Site);
  /// Keeps each lambda among \p Parts, unless it has been called back.
  void keepLambdasAmong(llvm::ArrayRef<Cell *> Parts);

  // EvalEntry.cpp
  void enterFromOutside(const clang::FunctionDecl *Entry, Ref Object);
  void runClass(const clang::CXXRecordDecl *Class,
                llvm::ArrayRef<const clang::FunctionDecl *> Methods);

  // EvalLibrary.cpp: each returns nothing if the call does not fit its row.
  std::optional<Ref> callKnown(const Call &Made, llvm::ArrayRef<Ref> Arguments);
  std::optional<Ref> callNumeric(const Call &Made, llvm::ArrayRef<Ref> Arguments);
  std::optional<Ref> callLimit(const Call &Made);
  std::optional<Ref> callMemory(const Call &Made, llvm::ArrayRef<Ref> Arguments);
  std::optional<Ref> callLaunch(const Call &Made, llvm::ArrayRef<Ref> Arguments);
  Node *power(const clang::Expr *Site, NumberType Type, Node *Base, Node *Exponent,
              const KnownCall &Known);
  Ref pack(const clang::Expr *Site, llvm::ArrayRef<Node *> Parts);
  Ref otherLane(Ref Source, const clang::Expr *Site);

  // EvalContainer.cpp
  std::optional<Ref> callContainer(const Call &Made, llvm::ArrayRef<Ref> Arguments);
  /// Initialises a pair, tuple or optional from its parts, or from another of its kind.
  void fillContainer(Ref Object, llvm::ArrayRef<Ref> Parts);
  void copyConverting(Ref Target, Ref Source);

  // EvalElements.cpp
  /// Runs what of the user's a \p Type with no arguments runs, though the AST has no such call.
  void constructByDefault(Ref Object, clang::QualType Type, const clang::Expr *Site);
  void runConstructor(Ref Object, const clang::FunctionDecl &Constructor,
                      llvm::ArrayRef<Ref> Arguments, const clang::Expr *Site);
  /// \p Original, or what its class's own copy constructor makes of it.
  Ref copyByLibrary(Ref Original, const clang::Expr *Site);
  /// Gives all \p Elements the value of \p Source, or with \p KeepsOld only some.
  void fillElements(Cell *Elements, Ref Source, bool KeepsOld);
  /// Copies the elements that \p Source leads to, by assignment and not as bytes.
  void copyElements(Cell *Elements, Ref Source, const clang::Expr *Site);
  /// Makes one more of \p Elements from \p Arguments. Returns whether the user's code does that.
  bool addElement(Cell *Elements, llvm::ArrayRef<Ref> Arguments, const clang::Expr *Site);
  /// An element of a library's container. A map's operator makes one for a new key.
  Ref lookUp(Ref Container, Node *Key, const clang::Expr *Site);
  std::optional<Ref> callMaker(const Call &Made, llvm::ArrayRef<Ref> Arguments);

  // EvalCollective.cpp
  /// The first of the row's alternatives that \p Arguments fit, or empty.
  static llvm::StringRef signatureOf(const KnownCall &Known, llvm::ArrayRef<Ref> Arguments);
  std::optional<Ref> callSearches(const Call &Made, llvm::ArrayRef<Ref> Arguments);
  NanRule ruleOf(const KnownCall &Known) const;
  std::optional<Ref> callCollective(const Call &Made, llvm::ArrayRef<Ref> Arguments);
  std::optional<Ref> callWholeReduction(const Call &Made, llvm::ArrayRef<Ref> Arguments);
  Ref applyFunctor(const KnownCall &Known, Ref Callable, Ref Left, Ref Right,
                   const clang::Expr *Site);

  // EvalTensor.cpp: each returns nothing, and evaluates nothing, if no tensor takes part.
  std::optional<Ref> callOnTensors(const Call &Made, llvm::ArrayRef<Ref> Arguments);
  std::optional<Ref> callThroughTorch(const Call &Made, llvm::ArrayRef<Ref> Arguments);
  std::optional<Ref> evalTensorOperator(const clang::CXXOperatorCallExpr *Operator);

  // EvalAtomic.cpp
  std::optional<Ref> callAtomic(const Call &Made, llvm::ArrayRef<Ref> Arguments);
  Ref evalAtomicBuiltin(const clang::AtomicExpr *Builtin);
  /// Combines \p Given, a float or its bits, into \p Slot. Without a slot, it combines those of all
  /// threads. Null if \p Given is neither.
  Step *combineAcrossThreads(const clang::Expr *Site, const KnownCall &Known, Ref Slot,
                             Node *Given);
  std::optional<Ref> callCompareAndSwap(const Call &Made, llvm::ArrayRef<Ref> Arguments);

  UnitState &Unit;
  Graph &Flow;
  Builder Build;
  Memory Mem;
  Tensors AllTensors{Build, Mem};
  llvm::DenseMap<const clang::VarDecl *, Cell *> Globals;
  llvm::SmallPtrSet<const clang::CXXRecordDecl *, 4> Constructing; ///< In constructByDefault().
  /// The bodies that callBack() has seen, each with the frame that it captures.
  llvm::DenseSet<std::pair<const clang::FunctionDecl *, const Frame *>> CalledBack;
  llvm::SmallPtrSet<const Cell *, 4> LostVariables;    ///< Those that variable() has handed over.
  llvm::DenseMap<const Frame *, Cell *> DynamicShared; ///< The first array, for each kernel.
  llvm::DenseMap<const clang::FunctionDecl *, unsigned> TimesEntered;

  struct OpenLoop {
    const clang::Stmt *Loop;
    const Frame *In;
    const Guard *Under;
  };
  std::vector<OpenLoop> Loops;
  /// The loops and switches around the present statement.
  std::vector<const clang::Stmt *> Breakable;
  /// The gotos that have been met.
  std::vector<const clang::GotoStmt *> Gotos;

  /// Each pointer that was cast to an integer, and the memory that it led to.
  std::vector<std::pair<const Node *, Cell *>> Addresses;

  /// An operand of the enclosing condition, which a branch may spell again to mean the same value.
  struct Operand {
    const clang::Expr *Spelling;
    Node *Value;
    const Frame *In;
  };
  std::vector<Operand> Operands;
};

/// The arguments of a call, constructor or list, as a range.
template <typename T> llvm::ArrayRef<const clang::Expr *> argumentsOf(const T *Call) {
  return {Call->getArgs(), Call->getNumArgs()};
}

} // namespace infimum

#endif
