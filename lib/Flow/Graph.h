// The value-flow graph of one entry point, with every call to the user's code expanded in place,
// and the storage that its values pass through.
//
//   __shared__ float tile[32];     one cell for `tile`, and one for all of its elements
//   tile[t] = larger(a, b);        a frame for this call of larger(), and a store to that cell
#ifndef INFIMUM_FLOW_GRAPH_H
#define INFIMUM_FLOW_GRAPH_H

#include "Flow/Queries.h"
#include "Flow/Types.h"
#include "Results/Summary.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"
#include <deque>
#include <set>

namespace infimum {

/// Who can reach a cell.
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
  llvm::SmallVector<Cell *, 0> FormerPointees;
  llvm::SmallVector<Cell *, 0> Items; ///< Of an array of untyped pointers: what each leads to.
  llvm::SmallMapVector<const clang::IdentifierInfo *, Cell *, 2> Fields;
  bool Unknown = false;      ///< It holds data that we did not see put there.
  bool Broken = false;       ///< Its declaration or expression did not compile.
  bool IsPunned = false;     ///< It is used as another type than its own.
  bool IsHandedOver = false; ///< Code out of sight may have its address.
  // Of a callable.
  const clang::FunctionDecl *Function = nullptr;
  Frame *Captured = nullptr;
  const clang::Expr *Origin = nullptr;
  const Frame *OriginFrame = nullptr;
  // Kept by Memory.
  unsigned Born = 0;
  unsigned Entered = 0;
  bool Consumed = false;
  bool Cleared = false;   ///< It was filled with zeros, and nothing has read them.
  bool Scattered = false; ///< It was given a constant, or stored to at more than one address.
  const Node *OnlyAddress = nullptr;
  bool Clobbering = false;
  bool Accumulates = false; ///< It is an array that takes the result of some step.
  Node *LastStore = nullptr;
  Node *Given = nullptr;
  // Set by findBoundary().
  llvm::SmallVector<const Port *, 0> Inlets;  ///< Through these, other code may have written it.
  llvm::SmallVector<const Port *, 0> Outlets; ///< Through these, other code may read it.
  llvm::SmallVector<Cell *, 0> Aliases;       ///< Cells that may be the same memory.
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
  const clang::Expr *Site = nullptr; ///< Null unless the call names the function.
  Frame *Caller = nullptr;
  Frame *Captured = nullptr;
  llvm::DenseMap<const clang::Decl *, Ref> Variables;
  Ref ThisObject;
  Cell *Result = nullptr;
  Ref ReturnedReference;
};

/// Memory that is handed to code out of sight, and all that it leads to.
struct Handover {
  Cell *Object = nullptr;
  const Port *To = nullptr; ///< Null if no summary can say what that code does.
  const clang::Expr *Site = nullptr;
  bool Lasting = true;   ///< That code may keep a pointer, and read what is stored later.
  bool IsHidden = false; ///< It did not compile.
};

/// Code that a constant condition keeps from running.
struct SkippedCode {
  const clang::Expr *Condition = nullptr;
  const clang::Stmt *Branch = nullptr;
  const Frame *In = nullptr;
};

/// Owns every node, step, cell and frame. Pointers into it stay valid when it is moved.
struct Graph {
  std::deque<Node> Nodes;
  std::deque<Constant> Constants;
  std::deque<Step> Steps;
  std::deque<Cell> Cells;
  std::deque<Frame> Frames;
  std::deque<Guard> Guards;
  std::vector<Choice> Choices; ///< Those on a floating comparison that are no steps.
  std::vector<Node *> ConstantStores;
  /// For each loop, the conditions that decide whether it goes on.
  llvm::MapVector<const clang::Stmt *, llvm::SmallVector<const Node *, 1>> LoopTests;
  std::vector<SkippedCode> Skipped;
  const clang::FunctionDecl *Entry = nullptr;
  size_t Allowance = 0; ///< The size that the budget allows it.
  /// Where the budget ran out, or a jump could not be followed.
  const clang::Stmt *CutShort = nullptr;

  std::set<Port> Ports;
  std::vector<Handover> Handovers;
  std::vector<std::pair<Cell *, Cell *>> BulkCopies; ///< From, and to.
  /// A cell that is used as several types, and each of its parts.
  std::vector<std::pair<Cell *, Cell *>> Overlaps;
  /// The pointers that were assigned to members, and where.
  llvm::MapVector<Cell *, const clang::Expr *> MemberPointers;
  /// Functions that are named here and may be called out of sight, with the place of the name.
  llvm::MapVector<const clang::FunctionDecl *, const clang::Expr *> Unfollowed;
  /// Calls of names that nothing declares.
  std::vector<std::pair<std::string, const clang::Expr *>> Undeclared;

  size_t size() const { return Nodes.size() + Cells.size(); }
  bool isFull() const { return size() >= Allowance; }
  const Port *port(Port Edge) { return &*Ports.insert(std::move(Edge)).first; }
};

/// Whether this is a kernel or a device function.
bool runsOnDevice(const clang::FunctionDecl *Function);

/// Works out what every node can be.
void inferFacts(Graph &Flow);

/// The first broken invariant of a finished graph, or empty.
std::string verify(const Graph &Flow);

} // namespace infimum

#endif
