// Device memory and error checks for the GPU tests and benchmarks.

#ifndef INFIMUM_TEST_DEVICE_H
#define INFIMUM_TEST_DEVICE_H

#include <cstdio>
#include <cstdlib>
#include <vector>

/// Ends the program unless a CUDA or cuDNN call succeeded. Both spell success as zero.
template <class Status> void must(Status status) {
  if (status == Status{})
    return;
  std::fprintf(stderr, "call failed with status %d\n", static_cast<int>(status));
  std::exit(2);
}

template <class T> class Buffer {
public:
  /// Holds a pattern that no test expects as a result.
  explicit Buffer(std::size_t size) : count(size) {
    must(cudaMalloc(&items, size * sizeof(T) + 1));
    must(cudaMemset(items, 0x5a, size * sizeof(T)));
  }
  Buffer(const std::vector<T> &host) : Buffer(host.size()) {
    must(cudaMemcpy(items, host.data(), count * sizeof(T), cudaMemcpyHostToDevice));
  }
  Buffer(std::initializer_list<T> host) : Buffer(std::vector<T>(host)) {}
  Buffer(const Buffer &) = delete;
  Buffer &operator=(const Buffer &) = delete;
  ~Buffer() { cudaFree(items); }

  T *get() const { return items; }

  std::vector<T> read() const {
    std::vector<T> host(count);
    must(cudaGetLastError());
    must(cudaDeviceSynchronize());
    must(cudaMemcpy(host.data(), items, count * sizeof(T), cudaMemcpyDeviceToHost));
    return host;
  }

private:
  T *items = nullptr;
  std::size_t count;
};

/// Makes both calls of CUB's protocol.
template <class Call> void with_scratch(Call call) {
  std::size_t bytes = 0;
  must(call(nullptr, bytes));
  const Buffer<char> scratch(bytes);
  must(call(scratch.get(), bytes));
  must(cudaDeviceSynchronize());
}

/// SplitMix64: random bits for each number, the same on host and device.
__host__ __device__ inline unsigned long long scramble(unsigned long long x) {
  x = (x + 1) * 0x9e3779b97f4a7c15;
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

#endif // INFIMUM_TEST_DEVICE_H
