// PyTorch's limits and atomics, and what its functions do to the elements of a tensor.
// RUN: %{describe} model verdicts | %{match}

#include <ATen/cuda/Atomic.cuh>
#include <ATen/cuda/NumericLimits.cuh>
#include <ATen/cuda/detail/IndexUtils.cuh>
#include <THC/THC.h>
#include <torch/extension.h>

template <class T> __global__ void fold(const T *x, T *y) {
  for (int i = 0; i < 9; ++i) *y = fmax(*y, x[i]);
}
#define FOLD(x, y) fold<<<1, 1>>>(x.data_ptr<float>(), y.data_ptr<float>())

// apply() runs forward(), so its caller uses the result.
struct Peak : torch::autograd::Function<Peak> {
  static at::Tensor forward(torch::autograd::AutogradContext *, at::Tensor x) {
    at::Tensor y = at::full({1}, -FLT_MAX);
    FOLD(x, y);
    return y;
  }
};
void applied(at::Tensor x, at::Tensor &z) {
  z = x - Peak::apply(x);
}
// CHECK: forward verdicts: finite-seed unsafe by rule unfollowed

// ROW: at::numeric_limits::lower_bound gpuAtomicMax
__global__ void bound_below(const float *x, float *y) {
  *y = at::numeric_limits<float>::lower_bound();
  gpuAtomicMax(y, x[threadIdx.x]);
}
// CHECK: bound_below model: max reduction; seed -inf (identity); step atomic (propagates NaN)

// ROW: at::numeric_limits::upper_bound gpuAtomicMin
__global__ void bound_above(const at::Half *x, at::Half *y) {
  *y = at::numeric_limits<at::Half>::upper_bound();
  gpuAtomicMin(y, x[threadIdx.x]);
}
// CHECK: bound_above model: min reduction; seed inf (identity); step atomic (propagates NaN)

// The runtime knows these types, so the fix needs no care.
__global__ void small_type(const at::BFloat16 *x, at::BFloat16 *y) {
  at::BFloat16 m = at::numeric_limits<at::BFloat16>::max();
  for (int i = 0; i < 9; ++i) m = m < x[i] ? m : x[i];
  *y = m;
}
// CHECK: small_type model: min reduction; seed 3.3895314e+38 (limit); step choice (NaN by order)
// CHECK: small_type verdicts: finite-seed safe; nan-order safe

__global__ void from_bits(const at::Half *x, at::Half *y) {
  at::Half m(0xfbff, at::Half::from_bits());
  for (int i = 0; i < 9; ++i) m = fmaxf(m, x[i]);
  *y = m;
}
// CHECK: from_bits model: max reduction; seed -65504 (limit); step call (skips NaN)
// CHECK: from_bits verdicts: finite-seed safe

__global__ void old_numerics(const float *x, float *y) {
  float m = THCNumerics<float>::min();
  for (int i = 0; i < 9; ++i)
    if (THCNumerics<float>::gt(x[i], m)) m = x[i];
  *y = m;
}
// CHECK: old_numerics model: max reduction; seed -3.4028235e+38 (limit); step choice (skips NaN)
// CHECK: old_numerics verdicts: finite-seed safe; zero-order safe

void made_full(at::Tensor x, at::Tensor &y) {
  y = at::full({1}, -FLT_MAX, x.options());
  FOLD(x, y);
}
// CHECK: made_full model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: made_full verdicts: finite-seed safe

void made_of_zeros(at::Tensor x, at::Tensor &y) {
  y = torch::zeros_like(x);
  FOLD(x, y);
}
// CHECK: made_of_zeros model: max reduction; seed 0 (zero); step call (skips NaN)
// CHECK: made_of_zeros verdicts: wrong-seed manual by rule tensor-factory

void made_empty(at::Tensor x, at::Tensor &y) {
  y = x.new_empty({1});
  FOLD(x, y);
}
// CHECK: made_empty model: max reduction; step call (skips NaN)

// A view has the same elements, and a question about the shape reads none.
void filled_through_a_view(at::Tensor x, at::Tensor y) {
  y.view({-1}).fill_(-FLT_MAX);
  FOLD(x, y.contiguous());
  TORCH_CHECK(y.is_cuda() && y.sizes() == x.sizes());
}
// CHECK: filled_through_a_view model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: filled_through_a_view verdicts: finite-seed safe

void filled_before_a_loop(at::Tensor x, at::Tensor y) {
  y.zero_();
  for (int i = 0; i < x.size(0); ++i) y.data_ptr<float>()[0] = fmaxf(y.data_ptr<float>()[0], x.data_ptr<float>()[i]);
}
// CHECK: filled_before_a_loop model: max reduction; seed 0 (zero); step call (skips NaN)
// CHECK: filled_before_a_loop verdicts: wrong-seed manual by rule tensor-factory

void overwritten(at::Tensor x, at::Tensor y, at::Tensor first) {
  y.zero_();
  y.copy_(first);
  FOLD(x, y);
}
// CHECK: overwritten model: max reduction; step call (skips NaN)

void shifted_in_place(at::Tensor x, at::Tensor y, at::Tensor first) {
  y.zero_();
  y += first;
  FOLD(x, y);
}
// CHECK: shifted_in_place model: max reduction; step call (skips NaN)

void partly_filled(at::Tensor x, at::Tensor y) {
  y.select(0, 1).fill_(0);
  FOLD(x, y);
}
// CHECK: partly_filled model: max reduction; step call (skips NaN)

// What the library does with the result is out of sight.
void used_by_an_operator(at::Tensor x, at::Tensor &z) {
  at::Tensor y = at::full({1}, -FLT_MAX, x.options());
  FOLD(x, y);
  z = x - y;
}
// CHECK: used_by_an_operator model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: used_by_an_operator verdicts: finite-seed unsafe by rule unfollowed

void used_by_a_function(at::Tensor x, at::Tensor &z) {
  at::Tensor y = at::full({1}, -FLT_MAX, x.options());
  FOLD(x, y);
  z = at::exp(y);
}
// CHECK: used_by_a_function model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: used_by_a_function verdicts: finite-seed unsafe by rule unfollowed

void used_through_an_earlier_part(at::Tensor x, at::Tensor y, at::Tensor &z) {
  at::Tensor part = y[0];
  float *peak = y.data_ptr<float>();
  *peak = -FLT_MAX;
  FOLD(x, y);
  z = x.sub(part);
}
// CHECK: used_through_an_earlier_part model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: used_through_an_earlier_part verdicts: finite-seed unsafe by rule unfollowed

// Each type of a dispatch has a reduction of its own, and the integers have none.
template <class T> __global__ void fold_rows(at::PackedTensorAccessor32<T, 2> x, at::PackedTensorAccessor32<T, 2> y) {
  auto row = y[blockIdx.x];
  for (int i = 0; i < x.size(1); ++i) row[0] = max(row[0], x[blockIdx.x][i]);
}
void dispatched(at::Tensor x, at::Tensor y) {
  AT_DISPATCH_ALL_TYPES_AND(at::kHalf, x.scalar_type(), "dispatched", [&] {
    y.fill_(std::numeric_limits<scalar_t>::lowest());
    fold_rows<<<1, 1>>>(x.packed_accessor32<scalar_t, 2>(), y.packed_accessor32<scalar_t, 2>());
  });
}
// CHECK: dispatched model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN); max reduction; seed -1.7976931348623157e+308 (limit); step call (skips NaN); max reduction; seed -65504 (limit); step call (skips NaN)
// CHECK: dispatched verdicts: finite-seed safe; finite-seed safe; finite-seed safe

// An integer tensor cannot hold the infinity that would take this seed's place.
void filled_for_all_types(at::Tensor x, at::Tensor y) {
  y.fill_(-1e9f);
  AT_DISPATCH_ALL_TYPES(x.scalar_type(), "filled_for_all_types", [&] {
    fold_rows<<<1, 1>>>(x.packed_accessor32<scalar_t, 2>(), y.packed_accessor32<scalar_t, 2>());
  });
}
// CHECK: filled_for_all_types model: max reduction; seed -1e+09 (hand-picked); step call (skips NaN); max reduction; seed -1e+09 (hand-picked); step call (skips NaN)
// CHECK: filled_for_all_types verdicts: wrong-seed manual by rule tensor-factory; wrong-seed manual by rule tensor-factory

__global__ void fold_info(const float *x, at::cuda::detail::TensorInfo<float, int> y) {
  for (int i = 0; i < 9; ++i) y.data[0] = fmaxf(y.data[0], x[i]);
}
void through_tensor_info(const float *x, at::Tensor y) {
  y.fill_(-FLT_MAX);
  fold_info<<<1, 1>>>(x, at::cuda::detail::getTensorInfo<float, int>(y));
}
// CHECK: through_tensor_info verdicts: finite-seed safe

void through_a_blob(const float *x, float *y) {
  at::from_blob(y, {1}).fill_(-FLT_MAX);
  fold<<<1, 1>>>(x, y);
}
// CHECK: through_a_blob verdicts: finite-seed safe

// With nothing to convert, to() returns its object.
void used_through_its_source(at::Tensor x, at::Tensor y, int *z) {
  at::Tensor same = y.to(at::kFloat);
  same.fill_(-FLT_MAX);
  FOLD(x, same);
  *z = *y.data_ptr<float>();
}
// CHECK: used_through_its_source verdicts: finite-seed unsafe by rule truncated

void used_through_the_whole(at::Tensor x, at::Tensor y, at::Tensor &z) {
  float *peak = y.unbind(0)[1].data_ptr<float>();
  *peak = -FLT_MAX;
  fold<<<1, 1>>>(x.data_ptr<float>(), peak);
  z = x - y;
}
// CHECK: used_through_the_whole verdicts: finite-seed unsafe by rule unfollowed

void assigned_to_a_part(at::Tensor x, at::Tensor z) {
  at::Tensor y = at::full({1}, -FLT_MAX);
  FOLD(x, y);
  z[0] = y;
}
// CHECK: assigned_to_a_part verdicts: finite-seed unsafe by rule unfollowed

void read_with_no_type(at::Tensor x, at::Tensor y, int *z) {
  AT_DISPATCH_ALL_TYPES(x.scalar_type(), "read_with_no_type", [&] {
    y.fill_(std::numeric_limits<scalar_t>::lowest());
    fold_rows<<<1, 1>>>(x.packed_accessor32<scalar_t, 2>(), y.packed_accessor32<scalar_t, 2>());
  });
  *z = *static_cast<float *>(y.data_ptr());
}
// CHECK: read_with_no_type verdicts: finite-seed unsafe by rule changes-value; finite-seed unsafe by rule changes-value

void read_as_an_integer(at::Tensor x, at::Tensor y, int *z) {
  y.fill_(-FLT_MAX);
  FOLD(x, y);
  *z = y.item<int>();
}
// CHECK: read_as_an_integer verdicts: finite-seed unsafe by rule unfollowed

void read_as_bits(at::Tensor x, at::Tensor y, int *z) {
  *y.data_ptr<float>() = -FLT_MAX;
  FOLD(x, y);
  *z = *y.view(at::kInt).data_ptr<int>() >> 23;
}
// CHECK: read_as_bits verdicts: finite-seed unsafe {{.*}}

void kept_in_an_optional(at::Tensor x, at::Tensor y, at::Tensor &z) {
  y.fill_(-FLT_MAX);
  FOLD(x, y);
  const c10::optional<at::Tensor> peak = y;
  z = x - *peak;
}
// CHECK: kept_in_an_optional verdicts: finite-seed unsafe by rule unfollowed

void one_of_two(at::Tensor x, at::Tensor y, at::Tensor &z) {
  y.fill_(-FLT_MAX);
  FOLD(x, y);
  at::Tensor either = y;
  if (x.dim() > 1) either = x;
  const at::Tensor copy = either;
  z = copy.exp();
}
// CHECK: one_of_two verdicts: finite-seed unsafe {{.*}}

void start_elsewhere(const at::Tensor &y);
void started_out_of_sight(at::Tensor x, at::Tensor y) {
  y.zero_();
  start_elsewhere(y);
  FOLD(x, y);
}
// CHECK: started_out_of_sight model: max reduction; step call (skips NaN)

void bound_to_python(at::Tensor x, at::Tensor y) {
  y.fill_(-FLT_MAX);
  FOLD(x, y);
}
PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("peak", &bound_to_python, py::arg("x"), py::arg("y")); }
TORCH_LIBRARY_IMPL(peaks, CUDA, m) { m.impl("peak", TORCH_FN(bound_to_python)); }
// CHECK: bound_to_python model: max reduction; seed -3.4028235e+38 (limit); step call (skips NaN)
// CHECK: bound_to_python verdicts: finite-seed safe
