// What nvcc accepts and Clang rejects parses, with a toolkit and without.
// RUN: cd %S && %summary %s | %{exactly}
// RUN: cd %S && %summary %s --cuda-path=none | %{exactly}
// CHECK: file dialect.cu complete

static_assert(__CUDACC_VER_MAJOR__ >= 11);

int host(int a, long b, float x) {
  const int narrowed[] = {b};
  return min(a, narrowed[0]) + max(b, b) + isfinite(x);
}

__global__ void kernel(float *p, int *count) {
  __stcs(p, __ldcs(p + 1));
  __nv_atomic_fetch_add(count, 1, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
  assert(*count > 0);
}
