// Stands in for libcu++'s atomics. The scope and the memory order make no difference in a trial.
#pragma once

#include "libcudacxx.h"
#include <atomic>

namespace cuda {

enum thread_scope {
  thread_scope_system,
  thread_scope_device,
  thread_scope_block,
  thread_scope_thread
};

using ::std::memory_order;
using ::std::memory_order_acq_rel;
using ::std::memory_order_acquire;
using ::std::memory_order_relaxed;
using ::std::memory_order_release;
using ::std::memory_order_seq_cst;

inline __host__ __device__ void atomic_thread_fence(memory_order, thread_scope = {}) {}

#define __INFIMUM_FETCH(name, result)                                                              \
  __host__ __device__ T fetch_##name(T value, memory_order = {}) const {                           \
    const T old = load();                                                                          \
    *__slot() = result;                                                                            \
    return old;                                                                                    \
  }

// The analysis knows the members by the name of this class.
template <class T, class Self> struct __atomic_members {
  using value_type = T;

  __host__ __device__ T load(memory_order = {}) const { return *__slot(); }
  __host__ __device__ operator T() const { return load(); }
  __host__ __device__ void store(T value, memory_order = {}) const { *__slot() = value; }
  __host__ __device__ T exchange(T value, memory_order = {}) const {
    const T old = load();
    store(value);
    return old;
  }
  __host__ __device__ bool compare_exchange_strong(T &expected, T value, memory_order = {},
                                                   memory_order = {}) const {
    return __atomic_compare_exchange(__slot(), &expected, &value, false, __ATOMIC_RELAXED,
                                     __ATOMIC_RELAXED);
  }
  __host__ __device__ bool compare_exchange_weak(T &expected, T value, memory_order = {},
                                                 memory_order = {}) const {
    return compare_exchange_strong(expected, value);
  }
  __INFIMUM_FETCH(add, old + value)
  __INFIMUM_FETCH(sub, old - value)
  __INFIMUM_FETCH(and, old &value)
  __INFIMUM_FETCH(or, old | value)
  __INFIMUM_FETCH(xor, old ^ value)
  __INFIMUM_FETCH(max, old < value ? value : old)
  __INFIMUM_FETCH(min, value < old ? value : old)
  __host__ __device__ T operator+=(T value) const { return fetch_add(value) + value; }
  __host__ __device__ T operator-=(T value) const { return fetch_sub(value) - value; }
  __host__ __device__ T operator++() const { return *this += 1; }
  __host__ __device__ T operator++(int) const { return fetch_add(1); }

private:
  __host__ __device__ T *__slot() const { return &static_cast<const Self *>(this)->__value; }
};

#undef __INFIMUM_FETCH

template <class T, thread_scope Scope = thread_scope_system>
struct atomic : __atomic_members<T, atomic<T, Scope>> {
  mutable T __value;
  atomic() = default;
  __host__ __device__ constexpr atomic(T value) : __value(value) {}
  __host__ __device__ T operator=(T value) { return __value = value; }
};

template <class T, thread_scope Scope = thread_scope_system>
struct atomic_ref : __atomic_members<T, atomic_ref<T, Scope>> {
  T &__value;
  __host__ __device__ explicit atomic_ref(T &value) : __value(value) {}
  __host__ __device__ T operator=(T value) const { return __value = value; }
};

namespace std {
template <class T> using atomic = ::cuda::atomic<T>;
template <class T> using atomic_ref = ::cuda::atomic_ref<T>;
} // namespace std

} // namespace cuda
