// Stands in for the parts of Thrust and rocThrust that reductions use.
#pragma once

#include "toolkit.h"

#include "functors.h"
#include "iterators.h"
#include "ranges.h"
#include "thrust/version.h"
#include <functional>
#include <iterator>
#include <new>
#include <tuple>
#include <vector>

namespace thrust {

using std::distance;
using std::divides;
using std::equal_to;
using std::get;
using std::greater;
using std::greater_equal;
using std::less;
using std::less_equal;
using std::logical_and;
using std::logical_or;
using std::make_pair;
using std::make_tuple;
using std::minus;
using std::modulus;
using std::multiplies;
using std::negate;
using std::not_equal_to;
using std::pair;
using std::plus;
using std::swap;
using std::tie;
using std::tuple;
__INFIMUM_MIN_MAX_FUNCTORS
template <class T> __host__ __device__ T min(const T &a, const T &b) { return b < a ? b : a; }
template <class T> __host__ __device__ T max(const T &a, const T &b) { return a < b ? b : a; }

// The host combines values from left to right, and the device as a tree.
struct execution_policy {
  bool __on_device;
  __host__ __device__ execution_policy on(__infimum_stream) const { return *this; }
};
constexpr execution_policy device{true}, host{false}, seq{false};
namespace cuda {
constexpr execution_policy par{true}, par_nosync{true};
}
namespace hip = cuda;

} // namespace thrust

#include "thrust/iterators.h"
#include "thrust/vectors.h"

#include "thrust/algorithms.h"
