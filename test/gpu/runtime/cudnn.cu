// The cuDNN drop-in against the reference, and against cuDNN on ordinary data. It is linked as a
// caller built by a host compiler would link it.

// REQUIRES: cudnn
// RUN: %build -x cu -DINFIMUM_CUDNN_IMPLEMENTATION -c %runtime/infimum/cudnn.h -o %t.definition.o
// RUN: %build -x c++ -c %s -o %t.caller.o
// RUN: %build %t.caller.o %t.definition.o %cudnn -o %t
// RUN: %if gpu %{ %t | FileCheck %s %}

// CHECK: float: {{[1-9][0-9]*}} checked, 0 wrong
// CHECK: double: {{[1-9][0-9]*}} checked, 0 wrong
// CHECK: half: {{[1-9][0-9]*}} checked, 0 wrong
// CHECK: bfloat16: {{[1-9][0-9]*}} checked, 0 wrong
// CHECK: like cuDNN: {{[1-9][0-9]*}} checked, 0 wrong
// CHECK: after an error: 3 checked, 0 wrong

#include <cuda_runtime.h>

#include "descriptors.h"
#include "reference.h"

#include <infimum/cudnn.h>

#include <map>

struct Shape {
  std::vector<int> in, out, in_strides, out_strides;
};

const Shape shapes[] = {
    {{1, 1, 3, 2}, {1, 1, 3, 1}},
    {{1, 1, 1, 100'003}, {1, 1, 1, 1}},
    {{1, 37, 1, 1001}, {1, 37, 1, 1}},
    {{1, 3001, 1, 5}, {1, 1, 1, 5}},
    {{2, 70, 1, 300}, {2, 1, 1, 300}},
    {{5, 6, 7, 8, 9}, {1, 6, 1, 8, 1}},
    {{2, 3, 4, 5}, {2, 3, 4, 5}},
    {{4, 30, 20, 3}, {4, 1, 1, 3}, {4000, 1, 32, 700}, {2, 1, 1, 9}},
};

cudnnHandle_t handle;
constexpr std::size_t workspace_bytes = 1 << 16;

std::size_t span(const std::vector<int> &sizes, const std::vector<int> &strides) {
  std::size_t last = 0;
  for (std::size_t axis = 0; axis < sizes.size(); ++axis)
    last += static_cast<std::size_t>(sizes[axis] - 1) * strides[axis];
  return last + 1;
}

struct Output {
  std::size_t offset;
  std::vector<double> inputs;
};

/// The outputs in row-major order, each with its inputs in row-major order.
template <class T> std::map<int, Output> group(const Shape &shape, const std::vector<T> &data) {
  std::map<int, Output> outputs;
  const std::vector<int> dense = packed_strides(shape.in), dense_out = packed_strides(shape.out);
  for (int i = 0; i < dense[0] * shape.in[0]; ++i) {
    int from = 0, to = 0, number = 0;
    for (std::size_t axis = 0; axis < dense.size(); ++axis) {
      const int at = i / dense[axis] % shape.in[axis];
      from += at * shape.in_strides[axis];
      to += at % shape.out[axis] * shape.out_strides[axis];
      number += at % shape.out[axis] * dense_out[axis];
    }
    outputs[number].offset = to;
    outputs[number].inputs.push_back(wide(data[from]));
  }
  return outputs;
}

template <class T> void check_shape(const Shape &shape, int flavour) {
  const std::vector<T> host = sample<T>(span(shape.in, shape.in_strides), flavour, flavour);
  const std::map<int, Output> outputs = group(shape, host);
  const Buffer<T> in(host);
  const Buffer<char> workspace(workspace_bytes);
  const Scalar<T> one = 1, zero = 0;
  for (int variant = 0; variant < 16; ++variant) {
    const Rule reference = rule(variant % 4);
    const bool indexed = variant & 4, spacious = variant & 8;
    const Buffer<T> out(span(shape.out, shape.out_strides));
    const Buffer<int> indices(outputs.size());
    must(cudaDeviceSynchronize());
    must(infimum::cudnnReduceTensor(
        handle,
        describe<T>(reference.is_max ? CUDNN_REDUCE_TENSOR_MAX : CUDNN_REDUCE_TENSOR_MIN,
                    reference.nan_wins, indexed),
        indices.get(), outputs.size() * sizeof(int), workspace.get(), spacious * workspace_bytes,
        &one, describe<T>(shape.in, shape.in_strides), in.get(), &zero,
        describe<T>(shape.out, shape.out_strides), out.get()));
    const std::vector<T> values = out.read();
    const std::vector<int> places = indices.read();
    for (const auto &[number, output] : outputs) {
      const int place = reference.find(output.inputs);
      tally.expect("value", wide(values[output.offset]),
                   indexed ? output.inputs[place] : reference.reduce(output.inputs));
      if (indexed)
        tally.expect("index", places[number], place);
    }
  }
}

template <class T> void check(const char *name) {
  for (Shape shape : shapes) {
    if (shape.in_strides.empty()) {
      shape.in_strides = packed_strides(shape.in);
      shape.out_strides = packed_strides(shape.out);
    }
    for (int flavour = 0; flavour < flavours; ++flavour)
      check_shape<T>(shape, flavour);
  }
  tally.report(name);
}

/// Scaling, the meaning of an index, other operations and refusals are all cuDNN's.
void check_like_cudnn(const Shape &shape, cudnnReduceTensorOp_t operation) {
  const std::size_t outputs = span(shape.out, packed_strides(shape.out));
  std::vector<float> distinct(span(shape.in, packed_strides(shape.in)));
  for (std::size_t i = 0; i < distinct.size(); ++i)
    distinct[i] = static_cast<float>(i * 7919 % 100'003);
  const Buffer<float> in(distinct);
  const Buffer<char> workspace(1 << 22);
  const float alpha = 2, beta = 0.5;
  const auto run = [&](auto function) {
    const Buffer<float> out(std::vector<float>(outputs, 6));
    const Buffer<int> indices(outputs);
    must(cudaDeviceSynchronize());
    std::vector<double> results{static_cast<double>(function(
        handle, describe<float>(operation, true, operation != CUDNN_REDUCE_TENSOR_ADD),
        indices.get(), outputs * sizeof(int), workspace.get(), 1 << 22, &alpha,
        describe<float>(shape.in), in.get(), &beta, describe<float>(shape.out), out.get()))};
    for (const float value : out.read())
      results.push_back(value);
    for (const int index : indices.read())
      results.push_back(index);
    return results;
  };
  const std::vector<double> ours = run(infimum::cudnnReduceTensor), theirs = run(cudnnReduceTensor);
  for (std::size_t i = 0; i < ours.size(); ++i)
    tally.expect("cuDNN", ours[i], theirs[i]);
}

/// An error that an earlier call left is not the drop-in's, and is still there afterwards.
void check_after_error() {
  const Buffer<float> in{3, 8, -1, 5}, out(1);
  const float one = 1, zero = 0;
  must(cudaDeviceSynchronize());
  const cudaError_t earlier = cudaSetDevice(-1);
  tally.expect("left", earlier != cudaSuccess, true);
  must(infimum::cudnnReduceTensor(handle, describe<float>(CUDNN_REDUCE_TENSOR_MAX), nullptr, 0,
                                  nullptr, 0, &one, describe<float>({1, 1, 1, 4}), in.get(), &zero,
                                  describe<float>({1, 1, 1, 1}), out.get()));
  tally.expect("kept", cudaGetLastError(), earlier);
  tally.expect("value", out.read()[0], 8);
  tally.report("after an error");
}

int main() {
  cudaStream_t stream = nullptr;
  must(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  must(cudnnCreate(&handle));
  must(cudnnSetStream(handle, stream));
  check<float>("float");
  check<double>("double");
  check<__half>("half");
  check<__nv_bfloat16>("bfloat16");
  for (int i = 0; i < 6; ++i)
    check_like_cudnn(shapes[i], i % 2 ? CUDNN_REDUCE_TENSOR_MAX : CUDNN_REDUCE_TENSOR_MIN);
  check_like_cudnn(shapes[0], CUDNN_REDUCE_TENSOR_ADD);
  check_like_cudnn({{1, 1, 4, 4}, {1, 1, 2, 1}}, CUDNN_REDUCE_TENSOR_MAX);
  tally.report("like cuDNN");
  check_after_error();
}
