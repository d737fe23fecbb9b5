// All that <ATen/ATen.h> gives.
#pragma once

#include "arguments.h"
#include "dispatch.h"
#include "functions.h"

namespace at {

struct Generator {
  std::mutex &mutex();
  template <class T> T *get() const;
};

struct Context {
  void alertNotDeterministic(std::string_view) const {}
  bool deterministicAlgorithms() const { return false; }
};
inline Context &globalContext() {
  static Context only;
  return only;
}

namespace internal {
constexpr int64_t GRAIN_SIZE = 32768;
}
inline int get_num_threads() { return 1; }
inline int get_thread_num() { return 0; }
template <class Body>
void parallel_for(int64_t first, int64_t last, int64_t grain, const Body &body) {
  body(first, last);
}

} // namespace at
