// From cuDNN's descriptors to launches. The kernel and its launchers are static, since each file
// can be built for other GPUs.

#ifndef INFIMUM_DETAIL_CUDNN_DISPATCH_H
#define INFIMUM_DETAIL_CUDNN_DISPATCH_H

#include "cudnn_kernel.h"

#include <cstddef>
#include <cstdint>

namespace infimum {
namespace detail {
namespace tensor {

/// The arguments of cudnnReduceTensor.
struct Call {
  cudnnHandle_t handle;
  cudnnReduceTensorDescriptor_t operation;
  void *indices;
  std::size_t indices_bytes;
  void *workspace;
  std::size_t workspace_bytes;
  const void *alpha;
  cudnnTensorDescriptor_t in_tensor;
  const void *in;
  const void *beta;
  cudnnTensorDescriptor_t out_tensor;
  void *out;
};

struct Layout {
  cudnnDataType_t type;
  int rank;
  int sizes[max_rank];
  int strides[max_rank];

  /// Whether `tensor` describes floating-point data.
  bool read(cudnnTensorDescriptor_t tensor) {
    return cudnnGetTensorNdDescriptor(tensor, max_rank, &type, &rank, sizes, strides) ==
               CUDNN_STATUS_SUCCESS &&
           rank > 0 &&
           (type == CUDNN_DATA_FLOAT || type == CUDNN_DATA_DOUBLE || type == CUDNN_DATA_HALF ||
            type == CUDNN_DATA_BFLOAT16);
  }
};

/// What the descriptors say.
struct Problem {
  cudaStream_t stream;
  Layout in, out;
  Axes kept, reduced, stored;
  bool is_max, nan_wins, indexed;
};

/// Whether the tensors fit each other. If so, sorts their axes into kept and reduced ones.
inline bool read_shapes(const Call &call, Problem &problem) {
  Layout &in = problem.in;
  Layout &out = problem.out;
  if (!in.read(call.in_tensor) || !out.read(call.out_tensor) || in.rank != out.rank ||
      (in.type == CUDNN_DATA_DOUBLE) != (out.type == CUDNN_DATA_DOUBLE))
    return false;
  for (int axis = 0; axis < in.rank; ++axis) {
    const bool kept = out.sizes[axis] == in.sizes[axis];
    Axes &axes = kept ? problem.kept : problem.reduced;
    if (in.sizes[axis] < 1 || (!kept && out.sizes[axis] != 1) ||
        static_cast<long long>(axes.count) * in.sizes[axis] > min_identity<int>())
      return false;
    axes.append(static_cast<unsigned>(in.sizes[axis]), in.strides[axis]);
    problem.stored.append(static_cast<unsigned>(out.sizes[axis]), out.strides[axis]);
  }
  return true;
}

/// Whether the call is a well-formed floating-point MIN or MAX.
inline bool read_problem(const Call &call, Problem &problem) {
  cudnnReduceTensorOp_t operation;
  cudnnDataType_t compute_type;
  cudnnNanPropagation_t nan;
  cudnnReduceTensorIndices_t indices;
  cudnnIndicesType_t index_type;
  if (call.handle == nullptr || call.operation == nullptr || call.alpha == nullptr ||
      call.beta == nullptr || call.in == nullptr || call.out == nullptr ||
      cudnnGetStream(call.handle, &problem.stream) != CUDNN_STATUS_SUCCESS ||
      cudnnGetReduceTensorDescriptor(call.operation, &operation, &compute_type, &nan, &indices,
                                     &index_type) != CUDNN_STATUS_SUCCESS)
    return false;
  problem.is_max = operation == CUDNN_REDUCE_TENSOR_MAX;
  problem.nan_wins = nan == CUDNN_PROPAGATE_NAN;
  problem.indexed = indices == CUDNN_REDUCE_TENSOR_FLATTENED_INDICES;
  return (problem.is_max || operation == CUDNN_REDUCE_TENSOR_MIN) && read_shapes(call, problem) &&
         (!problem.indexed || (index_type == CUDNN_32BIT_INDICES && call.indices != nullptr &&
                               call.indices_bytes / sizeof(unsigned) >= problem.kept.count));
}

/// Enough threads to fill a large GPU.
constexpr unsigned wanted_threads = 1024 * threads;
constexpr unsigned items_per_thread = 8;

/// Chooses how a block's threads divide the work, so that neighbours read neighbouring elements.
template <class Wide> void choose_lanes(Pass<Wide> &pass) {
  pass.lanes_adjacent = pass.reduced.least_stride() < pass.kept.least_stride();
  const unsigned share = pass.reduced.count / items_per_thread;
  const unsigned to_fill = wanted_threads / pass.kept.count;
  const unsigned wanted = pass.lanes_adjacent ? minimum(share, maximum(to_fill, 32U))
                                              : minimum(minimum(share, to_fill),
                                                        threads / minimum(pass.kept.count, 32U));
  pass.lanes = 1;
  while (2 * pass.lanes <= minimum(wanted, threads))
    pass.lanes *= 2;
}

/// Whether the launch succeeded. An error that an earlier call left is neither read nor cleared.
template <class T, class Wide>
static bool launch(const Problem &problem, const T *in, Pass<Wide> pass, unsigned splits) {
  const auto kernel = problem.nan_wins
                          ? (problem.indexed ? reduce_kernel<MaxRule, true, T, Wide>
                                             : reduce_kernel<MaxRule, false, T, Wide>)
                          : (problem.indexed ? reduce_kernel<MaxNumberRule, true, T, Wide>
                                             : reduce_kernel<MaxNumberRule, false, T, Wide>);
  const unsigned outputs = threads / pass.lanes;
  const dim3 grid((pass.kept.count + outputs - 1) / outputs, splits);
  void *arguments[] = {static_cast<void *>(&in), &pass};
  return cudaLaunchKernel(reinterpret_cast<const void *>(kernel), grid, dim3(threads), arguments, 0,
                          problem.stream) == cudaSuccess;
}

/// Whether every launch succeeded.
template <class T> static bool run(const Call &call, const Problem &problem) {
  using Wide = Compared<T, T>;
  Pass<Wide> pass{};
  pass.kept = problem.kept;
  pass.reduced = problem.reduced;
  pass.stored = problem.stored;
  pass.input_sign = pass.output_sign = problem.is_max ? 1 : -1;
  pass.indices = problem.indexed ? static_cast<unsigned *>(call.indices) : nullptr;
  pass.alpha = *static_cast<const Wide *>(call.alpha);
  pass.beta = *static_cast<const Wide *>(call.beta);
  pass.out_type = problem.out.type;
  pass.out = call.out;
  choose_lanes(pass);

  // With few outputs, several blocks share each one, as far as the workspace allows.
  const std::size_t outputs = pass.kept.count;
  const bool usable = call.workspace != nullptr &&
                      reinterpret_cast<std::uintptr_t>(call.workspace) % sizeof(Wide) == 0;
  const std::size_t slot_bytes = sizeof(Wide) + (problem.indexed ? sizeof(unsigned) : 0);
  const std::size_t room = usable ? call.workspace_bytes / slot_bytes / outputs : 0;
  const auto splits =
      static_cast<unsigned>(minimum(minimum(room, wanted_threads / (outputs * pass.lanes)),
                                    pass.reduced.count / (pass.lanes * items_per_thread)));
  if (splits < 2)
    return launch(problem, static_cast<const T *>(call.in), pass, 1);

  Pass<Wide> first = pass;
  first.partials = static_cast<Wide *>(call.workspace);
  if (problem.indexed)
    first.indices = reinterpret_cast<unsigned *>(first.partials + outputs * splits);

  pass.kept = pass.reduced = Axes{};
  pass.kept.append(first.kept.count, splits);
  pass.reduced.append(splits, 1);
  pass.input_sign = 1;
  pass.input_indices = first.indices;
  choose_lanes(pass);
  return launch(problem, static_cast<const T *>(call.in), first, splits) &&
         launch(problem, first.partials, pass, 1);
}

static inline cudnnStatus_t reduce(const Call &call) {
  Problem problem{};
  // cuDNN also words the refusal of a malformed call.
  if (!read_problem(call, problem))
    return ::cudnnReduceTensor(call.handle, call.operation, call.indices, call.indices_bytes,
                               call.workspace, call.workspace_bytes, call.alpha, call.in_tensor,
                               call.in, call.beta, call.out_tensor, call.out);
  const cudnnDataType_t type = problem.in.type;
  const bool launched = type == CUDNN_DATA_DOUBLE     ? run<double>(call, problem)
                        : type == CUDNN_DATA_HALF     ? run<__half>(call, problem)
                        : type == CUDNN_DATA_BFLOAT16 ? run<__nv_bfloat16>(call, problem)
                                                      : run<float>(call, problem);
  return launched ? CUDNN_STATUS_SUCCESS : CUDNN_STATUS_EXECUTION_FAILED;
}

} // namespace tensor
} // namespace detail
} // namespace infimum

#endif // INFIMUM_DETAIL_CUDNN_DISPATCH_H
