// The state of the random generator, which a launcher hands to its kernel.
#pragma once

#include "streams.h"

namespace at {

struct PhiloxCudaState {
  uint64_t seed, offset;
};
struct CUDAGeneratorImpl {
  std::mutex mutex_;
  PhiloxCudaState philox_cuda_state(uint64_t count);
  std::pair<uint64_t, uint64_t> philox_engine_inputs(uint64_t count);
};
template <class T> T *get_generator_or_default(const optional<Generator> &, const Generator &);
template <class T> T *check_generator(const optional<Generator> &);

namespace cuda::detail {
const Generator &getDefaultCUDAGenerator(DeviceIndex = -1);
}
namespace cuda::philox {
inline C10_HOST_DEVICE std::tuple<uint64_t, uint64_t> unpack(PhiloxCudaState state) {
  return {state.seed, state.offset};
}
} // namespace cuda::philox

} // namespace at
