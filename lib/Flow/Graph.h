// The value-flow graph of one entry point, with every call to the user's code expanded in place,
// and the storage that its values pass through.
//
//   __shared__ float tile[32];     one cell for `tile`, and one for all of its elements
//   tile[t] = larger(a, b);        a frame for this call of larger(), and a store to that cell
#ifndef INFIMUM_FLOW_GRAPH_H
#define INFIMUM_FLOW_GRAPH_H

#include "Flow/Queries.h"
#include "Flow/Types.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"
#include <deque>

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
  Ref ThisObject;
  Cell *Result = nullptr;
  Ref ReturnedReference;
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
  const clang::FunctionDecl *Entry = nullptr;

  size_t size() const { return Nodes.size() + Cells.size(); }
};

/// Whether this is a kernel or a device function.
bool runsOnDevice(const clang::FunctionDecl *Function);

/// Works out the MayBe fields of every node.
void inferFacts(Graph &Flow);

/// The first broken invariant of a finished graph, or empty.
std::string verify(const Graph &Flow);

} // namespace infimum

#endif
