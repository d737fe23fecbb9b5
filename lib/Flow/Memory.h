// What each cell holds as evaluation passes through branches and loops.
//
//   After `m = 0; if (c) m = x;` the cell of m holds a merge of 0 and x.
#ifndef INFIMUM_FLOW_MEMORY_H
#define INFIMUM_FLOW_MEMORY_H

#include "Flow/Builder.h"

namespace infimum {

/// Whether \p Object is declared as an array, and not as a pointer to one.
inline bool isArray(const Cell *Object) {
  return !Object->Type.isNull() && Object->Type->isArrayType();
}

/// Scalars are tracked exactly. An array is one cell, to which each store adds a possible value.
class Memory {
public:
  explicit Memory(Builder &Build) : Build(Build) {}

  Cell *allocate(clang::QualType Type, Space Where = Space::Register,
                 const clang::ValueDecl *Declared = nullptr);
  /// A cell that holds data from out of sight.
  Cell *unknown(clang::QualType Type, const clang::ValueDecl *Declared = nullptr);
  Ref temporary(Node *Value, clang::QualType Type = {});
  /// A pointer to \p Target.
  Ref addressOf(Ref Target, clang::QualType Type = {});

  /// The elements that a pointer, array or container leads to.
  Cell *pointee(Cell *Pointer);
  /// What \p Pointer leads to at \p Index, which may be null.
  Ref element(Ref Pointer, Node *Index = nullptr);
  Ref field(Ref Object, const clang::IdentifierInfo *Name, const clang::ValueDecl *Declared);
  /// A part of a pair or tuple. \p Type is its type, for when that of the whole is not known.
  Ref part(Ref Tuple, unsigned Index, clang::QualType Type = {});
  /// Makes a part of \p Tuple a reference to \p Target.
  void bindPart(Ref Tuple, unsigned Index, Ref Target);

  /// The value of \p Source, which an expression of \p Type reads. Never null.
  Node *read(Ref Source, NumberType Type = NumberType::None, const clang::Expr *Site = nullptr);
  /// Like read(), for a visitor of zip(). The constants in an array that is copied as a whole are
  /// not read as data.
  Node *readCopied(Ref Source);
  void write(Ref Target, Node *Value);
  /// Gives \p Value to some elements, so that what they held may still be there.
  void add(Cell *Elements, Node *Value);
  /// Gives every element \p Value, so that what they held is gone.
  void overwrite(Cell *Elements, Node *Value);
  /// Makes \p Pointer lead to \p Target.
  void point(Cell *Pointer, Cell *Target);
  /// Notes that code out of sight may have written \p Target, perhaps with one of \p Given.
  void clobber(Cell *Target, llvm::ArrayRef<Node *> Given);
  /// Copies all the elements of \p Source, as memcpy does.
  void transfer(Cell *Target, Cell *Source);
  /// Once evaluation ends, takes arrays that only ever held constants to be sample input, and
  /// integers in an accumulator to be the bits of a seed.
  void finish();
  /// Calls \p Visit with each pair of matching numbers in two objects, and shares their pointers.
  void zip(Ref Target, Ref Source, llvm::function_ref<void(Ref, Ref)> Visit);
  void copy(Ref Target, Ref Source);

  /// Notes that a cast makes the code use \p Object as a \p Type.
  void viewAs(Cell *Object, clang::QualType Type);
  /// Notes that the parts of \p Object are reached by other means than their names.
  void pun(Cell *Object);

  /// A path that has jumped away. Evaluation goes on through the code that it skips, and what that
  /// overwrites is put back where it lands.
  struct Jump {
    const void *Target = nullptr;
    unsigned BornBefore = 0; ///< Younger cells are out of scope at the target.
    llvm::SmallMapVector<Cell *, Node *, 2> Overwritten = {};
  };
  /// Notes a jump to \p Target. Only cells older than \p Oldest matter there, if that is given.
  void jump(const void *Target, const Cell *Oldest = nullptr);
  /// Joins the paths that jumped to \p Target with the present one.
  void land(const void *Target);
  /// Whether a path that jumped to \p Target has not landed.
  bool isAwaited(const void *Target) const;

  /// What one branch of a condition did.
  struct Effects {
    llvm::SmallMapVector<Cell *, Node *, 4> Assigned;
    llvm::SmallVector<Node *, 2> Stores;
    const Guard *Under = nullptr;
    std::vector<Jump> Jumps; ///< Those that leave the branch.
  };
  /// Once the branches of a condition are joined, goes on with the jumps out of \p Done.
  void resume(Effects &Done);
  /// Runs \p Body under a guard, and then undoes its assignments.
  Effects branch(Node *Condition, bool Holds, const clang::Stmt *Site,
                 llvm::function_ref<void()> Body);
  /// Runs \p Body once, and feeds what it leaves in each cell back to its start.
  void loop(llvm::function_ref<void()> Body);

private:
  void aliasViews();
  void zipIntoMembers(Ref Target, Ref Source, llvm::function_ref<void(Ref, Ref)> Visit);
  void enterLoops(Cell *Target);
  void assign(Cell *Target, Node *Value);
  void store(Ref Target, Node *Value, bool Replaces);
  bool replacesForBranch(Ref Target, const Node *Value) const;
  void zipParts(Ref Target, Ref Source, llvm::ArrayRef<clang::QualType> Types,
                llvm::function_ref<void(Ref, Ref)> Visit);
  const clang::IdentifierInfo *partName(unsigned Index) const;
  Node *given(Cell *Target, NumberType Type);

  struct OpenBranch {
    unsigned Start;
    size_t OuterJumps; ///< How many jumps were under way at its start.
    llvm::SmallMapVector<Cell *, Node *, 4> Before;
    llvm::SmallVector<Node *, 2> Stores;
    /// What arrays held before the branch put them to a use of its own.
    llvm::SmallMapVector<Cell *, Node *, 1> SetAside = {};
  };
  struct OpenLoop {
    unsigned Start;
    std::vector<Node *> Heads;
  };

  Builder &Build;
  std::vector<OpenBranch> Branches;
  std::vector<OpenLoop> Loops;
  std::vector<Jump> Jumps;
  llvm::SmallVector<const Cell *, 8> Copying; ///< The objects that zip() is inside.
  llvm::DenseMap<const Cell *, clang::QualType> FirstViews;
  llvm::SetVector<Cell *> Punned;
  unsigned Clock = 0;
};

} // namespace infimum

#endif
