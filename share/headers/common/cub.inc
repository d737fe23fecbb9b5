// The parts of CUB that reductions use. hipCUB has the same ones, in the namespace __CUB.

#include "toolkit.h"
#include <iterator>
#include <limits>

namespace __CUB {

template <class Key, class Value> struct KeyValuePair {
  Key key;
  Value value;
  KeyValuePair() = default;
  __host__ __device__ KeyValuePair(const Key &key, const Value &value) : key(key), value(value) {}
};

#define __INFIMUM_FUNCTOR(name)                                                                    \
  struct name {                                                                                    \
    template <class T> __host__ __device__ T operator()(const T &, const T &) const {}             \
  };
__INFIMUM_FUNCTOR(Sum)
__INFIMUM_FUNCTOR(Max)
__INFIMUM_FUNCTOR(Min)
__INFIMUM_FUNCTOR(ArgMax)
__INFIMUM_FUNCTOR(ArgMin)
#undef __INFIMUM_FUNCTOR

template <class T> struct FpLimits {
  static __host__ __device__ T Max() {}
  static __host__ __device__ T Lowest() {}
};
template <class T> struct BaseTraits {
  static __host__ __device__ T Max() {}
  static __host__ __device__ T Lowest() {}
};
template <class T> struct NumericTraits : BaseTraits<T> {};
template <class T> struct Traits : NumericTraits<T> {};

enum BlockReduceAlgorithm {
  BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY,
  BLOCK_REDUCE_RAKING,
  BLOCK_REDUCE_WARP_REDUCTIONS
};
enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };
enum { BLOCK_LOAD_DIRECT, BLOCK_LOAD_VECTORIZE, BLOCK_LOAD_TRANSPOSE, BLOCK_LOAD_WARP_TRANSPOSE };
enum { BLOCK_STORE_DIRECT, BLOCK_STORE_VECTORIZE, BLOCK_STORE_TRANSPOSE, BLOCK_STORE_WARP_TRANSPOSE };

#define __INFIMUM_COLLECTIVE(name)                                                                 \
  struct TempStorage {};                                                                           \
  __device__ name() {}                                                                             \
  __device__ name(TempStorage &) {}
#define __INFIMUM_REDUCES                                                                          \
  template <class Op> __device__ T Reduce(T, Op) {}                                                \
  template <class Op> __device__ T Reduce(T, Op, int) {}                                           \
  template <int N, class Op> __device__ T Reduce(T (&)[N], Op) {}                                  \
  template <int N> __device__ T Sum(T (&)[N]) {}                                                   \
  __device__ T Sum(T, int = 0) {}
#define __INFIMUM_SCAN(name)                                                                       \
  template <class In, class Out, class... Rest> __device__ void name(In &&, Out &, Rest...) {}
#define __INFIMUM_SCANS                                                                            \
  __INFIMUM_SCAN(InclusiveScan)                                                                    \
  __INFIMUM_SCAN(ExclusiveScan) __INFIMUM_SCAN(InclusiveSum) __INFIMUM_SCAN(ExclusiveSum)

template <class T, int X, BlockReduceAlgorithm = BLOCK_REDUCE_WARP_REDUCTIONS, int Y = 1, int Z = 1>
struct BlockReduce {
  __INFIMUM_COLLECTIVE(BlockReduce)
  __INFIMUM_REDUCES
};
template <class T, int Threads = 32> struct WarpReduce {
  __INFIMUM_COLLECTIVE(WarpReduce)
  __INFIMUM_REDUCES
  template <class Flag, class Op> __device__ T HeadSegmentedReduce(T, Flag, Op) {}
  template <class Flag, class Op> __device__ T TailSegmentedReduce(T, Flag, Op) {}
};
template <class T, int X, BlockScanAlgorithm = BLOCK_SCAN_RAKING, int Y = 1, int Z = 1>
struct BlockScan {
  __INFIMUM_COLLECTIVE(BlockScan)
  __INFIMUM_SCANS
};
template <class T, int Threads = 32> struct WarpScan {
  __INFIMUM_COLLECTIVE(WarpScan)
  __INFIMUM_SCANS
};
template <class T, int X, int N, int... Tuning> struct BlockLoad {
  __INFIMUM_COLLECTIVE(BlockLoad)
  template <class In, class... Rest> __device__ void Load(In, T (&)[N], Rest...) {}
};
template <class T, int X, int N, int... Tuning> struct BlockStore {
  __INFIMUM_COLLECTIVE(BlockStore)
  template <class Out, class... Rest> __device__ void Store(Out, T (&)[N], Rest...) {}
};
#undef __INFIMUM_SCANS
#undef __INFIMUM_SCAN
#undef __INFIMUM_REDUCES
#undef __INFIMUM_COLLECTIVE

template <int Threads, class T, class... Rest> __device__ T ShuffleDown(T, Rest...) {}
template <int Threads, class T, class... Rest> __device__ T ShuffleUp(T, Rest...) {}
template <int Threads, class T, class... Rest> __device__ T ShuffleIndex(T, Rest...) {}
template <class T, int N, class Op> __device__ T ThreadReduce(const T (&)[N], Op) {}

#define __INFIMUM_PASS(name)                                                                       \
  template <class... Rest> static __infimum_error name(void *, size_t &, Rest...) {}
#define __INFIMUM_REDUCTIONS                                                                       \
  __INFIMUM_PASS(Reduce)                                                                           \
  __INFIMUM_PASS(Sum)                                                                              \
  __INFIMUM_PASS(Min) __INFIMUM_PASS(Max) __INFIMUM_PASS(ArgMin) __INFIMUM_PASS(ArgMax)

struct DeviceReduce {
  __INFIMUM_REDUCTIONS
  __INFIMUM_PASS(TransformReduce)
  __INFIMUM_PASS(ReduceByKey)
};
struct DeviceSegmentedReduce {
  __INFIMUM_REDUCTIONS
};
struct DeviceScan {
  __INFIMUM_PASS(InclusiveScan)
  __INFIMUM_PASS(ExclusiveScan)
  __INFIMUM_PASS(InclusiveSum)
  __INFIMUM_PASS(ExclusiveSum)
};
struct DeviceRadixSort {
  __INFIMUM_PASS(SortKeys)
  __INFIMUM_PASS(SortPairs)
  __INFIMUM_PASS(SortKeysDescending)
  __INFIMUM_PASS(SortPairsDescending)
};
#undef __INFIMUM_REDUCTIONS
#undef __INFIMUM_PASS

} // namespace __CUB
