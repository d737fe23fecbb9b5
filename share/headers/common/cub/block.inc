// CUB's collectives of a thread, a warp and a block. The choice of algorithm is ignored.

enum BlockReduceAlgorithm {
  BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY,
  BLOCK_REDUCE_RAKING,
  BLOCK_REDUCE_WARP_REDUCTIONS
};
enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };
enum {
  BLOCK_LOAD_DIRECT,
  BLOCK_LOAD_VECTORIZE,
  BLOCK_LOAD_TRANSPOSE,
  BLOCK_LOAD_WARP_TRANSPOSE,
  BLOCK_LOAD_STRIPED
};
enum {
  BLOCK_STORE_DIRECT,
  BLOCK_STORE_VECTORIZE,
  BLOCK_STORE_TRANSPOSE,
  BLOCK_STORE_WARP_TRANSPOSE,
  BLOCK_STORE_STRIPED
};

template <class T, int N, class Op> __device__ T ThreadReduce(const T (&items)[N], Op op) {
  return __infimum::fold(items, N, op);
}
template <class T, int N, class Op, class Seed>
__device__ T ThreadReduce(const T (&items)[N], Op op, Seed seed) {
  T total = seed;
  for (const T &item : items)
    total = op(total, item);
  return total;
}

template <int Threads, class T>
__device__ T ShuffleDown(T value, int distance, int last, __infimum::lane_mask mask) {
  const __infimum::warp own(Threads);
  return __infimum::shfl_down(mask, value, own.rank + distance <= last ? distance : 0, Threads);
}
template <int Threads, class T>
__device__ T ShuffleUp(T value, int distance, int first, __infimum::lane_mask mask) {
  const __infimum::warp own(Threads);
  return __infimum::shfl_up(mask, value, own.rank - distance >= first ? distance : 0, Threads);
}
template <int Threads, class T>
__device__ T ShuffleIndex(T value, int source, __infimum::lane_mask mask) {
  return __infimum::shfl(mask, value, source, Threads);
}

#define __INFIMUM_COLLECTIVE(name)                                                                 \
  struct TempStorage {};                                                                           \
  __device__ name() {}                                                                             \
  __device__ name(TempStorage &) {}

#define __INFIMUM_BLOCK_COLLECTIVE(name)                                                           \
  struct TempStorage {};                                                                           \
  __device__ name() { __infimum_needs_block(X, Y * Z); }                                           \
  __device__ name(TempStorage &) : name() {}

#define __INFIMUM_REDUCES(group)                                                                   \
  template <class Op> __device__ T Reduce(T value, Op op) {                                        \
    return group.reduce(value, op, __INT_MAX__);                                                   \
  }                                                                                                \
  template <class Op> __device__ T Reduce(T value, Op op, int valid) {                             \
    return group.reduce(value, op, valid);                                                         \
  }                                                                                                \
  template <int N, class Op> __device__ T Reduce(T(&items)[N], Op op) {                            \
    return Reduce(__infimum::fold(items, N, op), op);                                              \
  }                                                                                                \
  template <int N> __device__ T Sum(T(&items)[N]) { return Reduce(items, __CUB::Sum()); }          \
  __device__ T Sum(T value, int valid = __INT_MAX__) { return Reduce(value, __CUB::Sum(), valid); }

template <class T, int X, BlockReduceAlgorithm = BLOCK_REDUCE_WARP_REDUCTIONS, int Y = 1, int Z = 1>
struct BlockReduce {
  __INFIMUM_BLOCK_COLLECTIVE(BlockReduce)
  __INFIMUM_REDUCES(__infimum::block(X * Y * Z))
};

template <class T, int Threads = __infimum_warp_size> struct WarpReduce {
  __INFIMUM_COLLECTIVE(WarpReduce)
  __INFIMUM_REDUCES(__infimum::warp(Threads))
  __device__ T Max(T value, int valid = __INT_MAX__) { return Reduce(value, __CUB::Max(), valid); }
  __device__ T Min(T value, int valid = __INT_MAX__) { return Reduce(value, __CUB::Min(), valid); }
  template <class Flag, class Op> __device__ T HeadSegmentedReduce(T value, Flag head, Op op) {
    return to_tail(value, __infimum::warp(Threads).ballot(head != 0) >> 1, op);
  }
  template <class Flag, class Op> __device__ T TailSegmentedReduce(T value, Flag tail, Op op) {
    return to_tail(value, __infimum::warp(Threads).ballot(tail != 0), op);
  }

private:
  template <class Op> __device__ T to_tail(T value, __infimum::lane_mask tails, Op op) {
    const __infimum::warp own(Threads);
    tails = (tails | 1ULL << (Threads - 1)) >> own.rank;
    return own.reduce(value, op, own.rank + __builtin_ctzll(tails) + 1);
  }
};

// A thread has one item or an array of them.
template <class T, class Group, int Threads> struct __scans {
  // Without a seed, the first output of an exclusive scan is undefined. Returns the total, which
  // leaves the seed out.
  template <class Op>
  static __device__ T run(bool inclusive, const T *in, T *out, int count, Op &op, const T *seed) {
    const Group group(Threads);
    const T through = group.scan(__infimum::fold(in, count, op), op);
    T before = group.previous(through);
    bool has_before = group.rank > 0;
    if (seed)
      before = has_before ? T(op(*seed, before)) : *seed, has_before = true;
    for (int i = 0; i < count; ++i, has_before = true) {
      const T next = has_before ? T(op(before, in[i])) : in[i];
      out[i] = inclusive ? next : before;
      before = next;
    }
    return group.last(through);
  }
  template <class Op>
  static __device__ T run(bool inclusive, const T &in, T &out, Op op, const T *seed) {
    return run(inclusive, &in, &out, 1, op, seed);
  }
  template <int N, class Op>
  static __device__ T run(bool inclusive, const T (&in)[N], T (&out)[N], Op op, const T *seed) {
    return run(inclusive, in, out, N, op, seed);
  }

  // The first warp asks the caller's functor for the seed, and the first thread's answer counts.
  template <class In, class Out, class Op, class Prefix>
  static __device__ void run_with(bool inclusive, const In &in, Out &out, Op op, Prefix &prefix) {
    const Group group(Threads);
    Out unused;
    T seed = run(true, in, unused, op, nullptr);
    if (group.rank < __infimum_warp_size)
      seed = prefix(seed);
    seed = group.broadcast(seed);
    run(inclusive, in, out, op, &seed);
  }
};

// The first parameter is the length of the arrays, which a caller may spell out.
#define __INFIMUM_SCAN(Scan, Sum_, inclusive)                                                      \
  template <int = 0, class In, class Out, class Op>                                                \
  __device__ void Scan(In &&in, Out &out, Op op) {                                                 \
    Scans::run(inclusive, in, out, op, nullptr);                                                   \
  }                                                                                                \
  template <int = 0, class In, class Out, class Op>                                                \
  __device__ void Scan(In &&in, Out &out, Op op, T &total) {                                       \
    total = Scans::run(inclusive, in, out, op, nullptr);                                           \
  }                                                                                                \
  template <int = 0, class In, class Out, class Op>                                                \
  __device__ void Scan(In &&in, Out &out, T seed, Op op) {                                         \
    Scans::run(inclusive, in, out, op, &seed);                                                     \
  }                                                                                                \
  template <int = 0, class In, class Out, class Op>                                                \
  __device__ void Scan(In &&in, Out &out, T seed, Op op, T &total) {                               \
    total = Scans::run(inclusive, in, out, op, &seed);                                             \
  }                                                                                                \
  template <int = 0, class In, class Out, class Op, class Prefix,                                  \
            class = decltype(__infimum::some<Prefix &>()(__infimum::some<T>()))>                   \
  __device__ void Scan(In &&in, Out &out, Op op, Prefix &prefix) {                                 \
    Scans::run_with(inclusive, in, out, op, prefix);                                               \
  }                                                                                                \
  template <int = 0, class In, class Out> __device__ void Sum_(In &&in, Out &out) {                \
    T total;                                                                                       \
    Sum_(in, out, total);                                                                          \
  }                                                                                                \
  template <int = 0, class In, class Out> __device__ void Sum_(In &&in, Out &out, T &total) {      \
    const T zero = T();                                                                            \
    total = Scans::run(inclusive, in, out, Sum(), inclusive ? nullptr : &zero);                    \
  }                                                                                                \
  template <int = 0, class In, class Out, class Prefix>                                            \
  __device__ void Sum_(In &&in, Out &out, Prefix &prefix) {                                        \
    Scans::run_with(inclusive, in, out, Sum(), prefix);                                            \
  }
#define __INFIMUM_SCANS(group, threads)                                                            \
  typedef __scans<T, __infimum::group, threads> Scans;                                             \
  __INFIMUM_SCAN(InclusiveScan, InclusiveSum, true)                                                \
  __INFIMUM_SCAN(ExclusiveScan, ExclusiveSum, false)

template <class T, int X, BlockScanAlgorithm = BLOCK_SCAN_RAKING, int Y = 1, int Z = 1>
struct BlockScan {
  __INFIMUM_BLOCK_COLLECTIVE(BlockScan)
  __INFIMUM_SCANS(block, X * Y * Z)
};
template <class T, int Threads = __infimum_warp_size> struct WarpScan {
  __INFIMUM_COLLECTIVE(WarpScan)
  __INFIMUM_SCANS(warp, Threads)
  template <class Op> __device__ void Scan(T in, T &inclusive, T &exclusive, Op op) {
    InclusiveScan(in, inclusive, op);
    ExclusiveScan(in, exclusive, op);
  }
  template <class Op> __device__ void Scan(T in, T &inclusive, T &exclusive, T seed, Op op) {
    InclusiveScan(in, inclusive, seed, op);
    ExclusiveScan(in, exclusive, seed, op);
  }
  __device__ T Broadcast(T value, unsigned source) {
    return __infimum::warp(Threads).from(source, value);
  }
};

// Where in a tile the caller's item number i lies.
inline __device__ int __place(bool striped, int i, int per_thread) {
  const int rank = __infimum::rank_in_block();
  return striped ? i * __infimum::block_size() + rank : rank * per_thread + i;
}

template <class T, int X, int N, int Algorithm = BLOCK_LOAD_DIRECT, int... Shape> struct BlockLoad {
  __INFIMUM_COLLECTIVE(BlockLoad)
  template <class In> __device__ void Load(In in, T (&items)[N], int valid = __INT_MAX__) {
    for (int i = 0; i < N; ++i) {
      const int place = __place(Algorithm == BLOCK_LOAD_STRIPED, i, N);
      if (place < valid)
        items[i] = in[place];
    }
  }
  template <class In, class Padding>
  __device__ void Load(In in, T (&items)[N], int valid, Padding padding) {
    for (T &item : items)
      item = padding;
    Load(in, items, valid);
  }
};
template <class T, int X, int N, int Algorithm = BLOCK_STORE_DIRECT, int... Shape>
struct BlockStore {
  __INFIMUM_COLLECTIVE(BlockStore)
  template <class Out> __device__ void Store(Out out, T (&items)[N], int valid = __INT_MAX__) {
    for (int i = 0; i < N; ++i) {
      const int place = __place(Algorithm == BLOCK_STORE_STRIPED, i, N);
      if (place < valid)
        out[place] = items[i];
    }
  }
};

template <class T, int X, int Y = 1, int Z = 1> struct BlockAdjacentDifference {
  __INFIMUM_BLOCK_COLLECTIVE(BlockAdjacentDifference)
  // Without a value before the tile, the first item is copied.
  template <int N, class Out, class Op, class... Before>
  __device__ void SubtractLeft(T (&in)[N], Out (&out)[N], Op op, Before... before_tile) {
    const __infimum::block group(X * Y * Z);
    const T before[] = {group.previous(in[N - 1]), T(before_tile)...};
    for (int i = N - 1; i > 0; --i)
      out[i] = op(in[i], in[i - 1]);
    if (group.rank > 0 || sizeof...(Before))
      out[0] = op(in[0], before[group.rank > 0 ? 0 : sizeof...(Before)]);
    else
      out[0] = in[0];
  }
};

#undef __INFIMUM_SCANS
#undef __INFIMUM_SCAN
#undef __INFIMUM_REDUCES
#undef __INFIMUM_BLOCK_COLLECTIVE
#undef __INFIMUM_COLLECTIVE
