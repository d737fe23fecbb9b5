// The memory of PyTorch's tensors, whose element type is not known until a pointer is asked for.
//
//   auto out = torch::full({n}, -FLT_MAX);     a fill, of no type yet
//   kernel(out.data_ptr<scalar_t>());          a cell for each scalar_t, which starts from the fill
#ifndef INFIMUM_FLOW_TENSORS_H
#define INFIMUM_FLOW_TENSORS_H

#include "Flow/Memory.h"

namespace infimum {

/// Whether \p Type is at::Tensor, or a reference to one.
bool isTensor(clang::QualType Type);
/// Whether \p Type is at::Scalar, the box in which the library takes any number.
bool isTensorScalar(clang::QualType Type);
/// Whether \p Type is one of the accessors, which give a tensor a subscript for each dimension.
bool isTensorAccessor(clang::QualType Type);

/// Whether the constant \p Fill also starts a tensor of integers, which cannot hold an infinity.
bool fillsIntegerTensor(const Node &Fill);

/// A tensor has one element type in any run, so each type that a dispatch tries gets a cell of its
/// own. The cells passed here are those of the handles.
class Tensors {
public:
  Tensors(Builder &Build, Memory &Mem) : Build(Build), Mem(Mem) {}

  /// A handle of \p Type to new elements.
  Ref make(clang::QualType Type);
  /// The elements as \p Type. If that is null, as the type that was last asked for.
  Cell *elements(Cell *Tensor, clang::QualType Type, const clang::Expr *Site);
  /// Notes that the library reads the elements at \p Site, whoever wrote them. \p Object may be
  /// anything, and is passed over unless it is a tensor.
  void use(Ref Object, const clang::Expr *Site);
  /// Gives every element \p Value.
  void fill(Cell *Tensor, Node *Value);
  /// Notes that the library has changed the elements, so that an earlier fill is no seed.
  void change(Cell *Tensor);
  /// Notes that some handle leads to only a part of the elements. Fills then say nothing.
  void divide(Cell *Tensor);
  /// Whether divide() was called for these elements.
  bool isDivided(Cell *Tensor) { return storageOf(Tensor).IsDivided; }

private:
  struct View {
    Cell *Elements;
    const Guard *Under; ///< Where it was last asked for.
  };
  struct Storage {
    llvm::SmallVector<View, 1> Views; ///< The last was asked for last.
    Node *Fill = nullptr;
    const Guard *FilledUnder = nullptr;
    Node *Filled = nullptr; ///< What the fill left in the first cell, before that had a type.
    bool IsDivided = false;
  };
  Storage &storageOf(Cell *Tensor) { return Storages[Mem.pointee(Tensor)]; }

  Builder &Build;
  Memory &Mem;
  llvm::DenseMap<const Cell *, Storage> Storages;
};

} // namespace infimum

#endif
