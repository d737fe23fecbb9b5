// A result is followed through memory that is used as several types, or by several names.
// RUN: %exits 1 %list check --no-trials --level=warning %s -- > %t.report
// RUN: %{findings}

#include <cfloat>
#include <cmath>
#include <thrust/execution_policy.h>
#include <thrust/for_each.h>

#define FOLD(m) for (int i = 0; i < n; ++i) m = fmaxf(m, x[i])

struct alignas(16) Four { float each[4]; };
struct Pair { float top, sum; };

__global__ void only_stored(const float *x, int n, float *out) {
  Four m;
  for (float &each : m.each) each = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:37: warning:
  FOLD(m.each[i % 4]);
  *reinterpret_cast<Four *>(out) = m;
}

__global__ void packed_by_cast(const float *x, int n, float4 *out) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning:
  FOLD(m);
  float4 all = {};
  reinterpret_cast<float *>(&all)[threadIdx.x] = m;
  *out = all;
}

__global__ void as_struct(const float *x, int n, float *all, float *out) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(m);
  all[threadIdx.x] = m;
  const Four loaded = *reinterpret_cast<const Four *>(all);
  *out = n * loaded.each[1];
}

__global__ void as_integers(const float *x, int n, float *all, float *out) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(m);
  all[threadIdx.x] = m;
  uint4 raw = *reinterpret_cast<const uint4 *>(all);
  *out = n * reinterpret_cast<float *>(&raw)[threadIdx.x];
}

__global__ void by_member_after_cast(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(m);
  float4 all = {};
  reinterpret_cast<float *>(&all)[threadIdx.x] = out[1] = m;
  *out = n * all.z;
}

__global__ void by_union(const float *x, int n, float *out) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(m);
  union { float4 whole; float each[4]; } both;
  both.each[threadIdx.x] = out[1] = m;
  *out = n * both.whole.z;
}

__global__ void as_other_struct(const float *x, int n, void *scratch, float *out) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(m);
  static_cast<Pair *>(scratch)[threadIdx.x] = Pair{m, 1};
  *out = n * static_cast<float2 *>(scratch)->x;
}

__device__ float first_shared() {
  extern __shared__ char bytes[];
  return *reinterpret_cast<float *>(bytes);
}
__global__ void by_other_name(const float *x, int n, float *out) {
  extern __shared__ float tops[];
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(m);
  tops[threadIdx.x] = out[1] = m;
  *out = n * first_shared();
}

__global__ void by_ptx_load(const float *x, int n, float *all, float *out) {
  float m = -FLT_MAX, loaded;
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(m);
  all[threadIdx.x] = m;
  asm("ld.global.f32 %0, [%1];" : "=f"(loaded) : "l"(all));
  *out = n * loaded;
}

__global__ void by_ptx_address(const float *x, int n, float *out) {
  __shared__ float tops[32];
  const unsigned address = __cvta_generic_to_shared(tops);
  float m = -FLT_MAX, loaded;
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: note: unsafe fix: the result goes at puns.cu:[[@LINE-3]]
  FOLD(m);
  tops[threadIdx.x] = out[1] = m;
  asm("ld.shared.f32 %0, [%1];" : "=f"(loaded) : "r"(address));
  *out = n * loaded;
}

struct Fill {
  __device__ void operator()(float &out) const {
    out = -FLT_MAX;
    // CHECK: :[[@LINE-1]]:11: warning:
    // CHECK: note: unsafe fix: the result goes
    FOLD(out);
  }
  const float *x;
  int n;
};
void by_callback(const float *x, int n, float *all) { thrust::for_each(thrust::device, all, all + 4, Fill{x, n}); }

// One function writes by a member, and another reads by it, or by one that leads to the same place.
struct State { float *direct, *all, *high, *apart; };
void carve(State *state) { state->high = state->all + 1; }
float weigh(const State *state, int n) { return n * *state->direct + n * state->all[1]; }

__global__ void by_member(const float *x, int n, State *state) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(m);
  *state->direct = m;
}

__global__ void by_other_member(const float *x, int n, State *state) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: note: unsafe fix: an infinite result may give NaN
  FOLD(m);
  *state->high = m;
}

__global__ void by_unread_member(const float *x, int n, State *state) {
  float m = -FLT_MAX;
  // CHECK: :[[@LINE-1]]:13: warning:
  FOLD(m);
  *state->apart = m;
}
