// The drop-in beside cudnnReduceTensor, both with the workspace that cuDNN asks for.

#include "compare.h"
#include "descriptors.h"

#include <infimum/cudnn.h>

struct Shape {
  const char *name;
  std::vector<int> in, out;
};

int main() {
  constexpr std::size_t count = 1 << 24;
  const Pool pool;
  const Buffer<T> out(count);
  const Buffer<int> indices(count);
  const Scalar<T> one = 1, zero = 0;
  cudnnHandle_t handle = nullptr;
  must(cudnnCreate(&handle));
  must(cudnnSetStream(handle, bench_stream()));

  for (const Shape &shape : {Shape{"all", {1, 1, 4096, 4096}, {1, 1, 1, 1}},
                             Shape{"rows", {1, 1, 4096, 4096}, {1, 1, 4096, 1}},
                             Shape{"short rows", {1, 1, 1 << 19, 32}, {1, 1, 1 << 19, 1}},
                             Shape{"columns", {1, 1, 4096, 4096}, {1, 1, 1, 4096}},
                             Shape{"channels", {64, 64, 64, 64}, {1, 64, 1, 1}}})
    for (const bool indexed : {false, true}) {
      const auto operation = describe<T>(CUDNN_REDUCE_TENSOR_MAX, true, indexed);
      const auto from = describe<T>(shape.in), to = describe<T>(shape.out);
      std::size_t bytes = 0;
      // cuDNN does not reduce every type.
      if (cudnnGetReductionWorkspaceSize(handle, operation, from, to, &bytes) != 0)
        continue;
      const Buffer<char> workspace(bytes);
      const auto call = [&](auto function, int launch) {
        return function(handle, operation, indices.get(), count * sizeof(int), workspace.get(),
                        bytes, &one, from, pool.part(launch, count), &zero, to, out.get());
      };
      if (call(cudnnReduceTensor, 0) != CUDNN_STATUS_SUCCESS)
        continue;
      compare(
          std::string("cuDNN ") + shape.name + (indexed ? " with indices" : ""), count * sizeof(T),
          [&](int launch) { must(call(cudnnReduceTensor, launch)); },
          [&](int launch) { must(call(infimum::cudnnReduceTensor, launch)); });
    }
}
