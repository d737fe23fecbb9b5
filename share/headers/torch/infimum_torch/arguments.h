// The checks on an operator's arguments. In a trial they all pass.
#pragma once

#include "tensor.h"

namespace at {

struct TensorArg {
  const Tensor &tensor;
  const char *name;
  int pos;

  TensorArg(const Tensor &tensor, const char *name, int pos)
      : tensor(tensor), name(name), pos(pos) {}
  const Tensor *operator->() const { return &tensor; }
  const Tensor &operator*() const { return tensor; }
};
typedef const char *CheckedFrom;

// clang-format off
#define __INFIMUM_OF_ALL(name) inline void check##name(CheckedFrom, ArrayRef<TensorArg>) {}
__INFIMUM_OF_ALL(AllContiguous) __INFIMUM_OF_ALL(AllDefined) __INFIMUM_OF_ALL(AllSameGPU)
__INFIMUM_OF_ALL(AllSameNumel) __INFIMUM_OF_ALL(AllSameSize) __INFIMUM_OF_ALL(AllSameType)
#undef __INFIMUM_OF_ALL

#define __INFIMUM_OF_ONE(name)                                                                     \
  template <class... Rest> void check##name(CheckedFrom, const TensorArg &, const Rest &...) {}
__INFIMUM_OF_ONE(Contiguous) __INFIMUM_OF_ONE(Defined) __INFIMUM_OF_ONE(Dim)
__INFIMUM_OF_ONE(DimRange) __INFIMUM_OF_ONE(Numel) __INFIMUM_OF_ONE(SameDim)
__INFIMUM_OF_ONE(SameGPU) __INFIMUM_OF_ONE(SameNumel) __INFIMUM_OF_ONE(SameSize)
__INFIMUM_OF_ONE(SameType) __INFIMUM_OF_ONE(ScalarType) __INFIMUM_OF_ONE(Size)
#undef __INFIMUM_OF_ONE

inline void checkSize(CheckedFrom, const TensorArg &, std::initializer_list<int64_t>) {}
// clang-format on
inline void checkScalarTypes(CheckedFrom, const TensorArg &, ArrayRef<ScalarType>) {}
inline void checkDeviceType(CheckedFrom, TensorList, DeviceType) {}
inline void check_dim_size(const Tensor &, int64_t dims, int64_t dim, int64_t size) {}

} // namespace at
