// CUB's functors, limits and iterators.

struct NullType {};

template <class KeyT, class ValueT> struct KeyValuePair {
  typedef KeyT Key;
  typedef ValueT Value;
  Key key;
  Value value;
  KeyValuePair() = default;
  __host__ __device__ KeyValuePair(const Key &key, const Value &value) : key(key), value(value) {}
};

#define __INFIMUM_FUNCTOR(name, result)                                                            \
  struct name {                                                                                    \
    template <class T> __host__ __device__ T operator()(const T &a, const T &b) const {            \
      return result;                                                                               \
    }                                                                                              \
    template <class A, class B>                                                                    \
    __host__ __device__ __infimum::common<A, B> operator()(const A &a, const B &b) const {         \
      return result;                                                                               \
    }                                                                                              \
  };
__INFIMUM_FUNCTOR(Sum, a + b)
__INFIMUM_FUNCTOR(Max, a < b ? b : a)
__INFIMUM_FUNCTOR(Min, a < b ? a : b)
__INFIMUM_FUNCTOR(ArgMax, b.value > a.value || (a.value == b.value && b.key < a.key) ? b : a)
__INFIMUM_FUNCTOR(ArgMin, b.value < a.value || (a.value == b.value && b.key < a.key) ? b : a)
#undef __INFIMUM_FUNCTOR

struct Equality {
  template <class A, class B> __host__ __device__ bool operator()(const A &a, const B &b) const {
    return a == b;
  }
};

// The seeds of the device-wide calls come from here, since projects specialise these.
template <class T> struct FpLimits {
  static __host__ __device__ T Max() { return __infimum::limits<T>::max(); }
  static __host__ __device__ T Lowest() { return __infimum::limits<T>::lowest(); }
};
template <class T> struct BaseTraits {
  static __host__ __device__ T Max() { return FpLimits<T>::Max(); }
  static __host__ __device__ T Lowest() { return FpLimits<T>::Lowest(); }
};
template <class T> struct NumericTraits : BaseTraits<T> {};
template <class T> struct Traits : NumericTraits<T> {};

template <class T, class Offset = ptrdiff_t>
using CountingInputIterator = __infimum::counting_iterator<T>;
template <class T, class Offset = ptrdiff_t>
using ConstantInputIterator = __infimum::constant_iterator<T>;
template <class T, class F, class It, class Offset = ptrdiff_t>
using TransformInputIterator = __infimum::transform_iterator<F, It, T>;

template <class It, class Offset = ptrdiff_t, class T = __infimum::value_of<It>>
struct ArgIndexInputIterator
    : __infimum::iterator<ArgIndexInputIterator<It, Offset, T>, KeyValuePair<Offset, T>,
                          KeyValuePair<Offset, T>> {
  It __base;
  Offset __index;
  __host__ __device__ ArgIndexInputIterator(It base, Offset first = 0)
      : __base(base), __index(first) {}
  __host__ __device__ KeyValuePair<Offset, T> __read(ptrdiff_t i) const {
    return {Offset(__index + i), __base[__index + i]};
  }
  __host__ __device__ void __advance(ptrdiff_t steps) { __index += steps; }
  __host__ __device__ ptrdiff_t __position() const { return __index; }
};
