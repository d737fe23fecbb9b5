// The runtime API, atomics and the C library.
// RUN: %interpret %s | FileCheck %s --match-full-lines

#include <cstdio>
#include <cstdlib>
#include <cstring>

__constant__ float table[4];
__device__ int total;

__global__ void add_table(float *x) {
  x[threadIdx.x] += table[threadIdx.x];
  atomicAdd(&total, 1);
}

struct Counters {
  int largest, least, swapped;
  unsigned wrapped, bits;
  float sum;
};

__global__ void count(Counters *c) {
  const int i = threadIdx.x;
  atomicMax(&c->largest, i - 3);
  atomicMin(&c->least, i - 3);
  atomicCAS(&c->swapped, 0, 7);
  atomicInc(&c->wrapped, 4);
  atomicOr(&c->bits, 1U << i);
  atomicAdd(&c->sum, 0.5f);
}

int main() {
  float *x;
  cudaMallocManaged(&x, 4 * sizeof(float));
  cudaMemset(x, 0, 4 * sizeof(float));
  const float two[] = {5, 6};
  cudaMemcpyToSymbol(table, two, sizeof two, sizeof(float));
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  add_table<<<1, 4, 0, stream>>>(x);
  void *arguments[] = {&x};
  cudaLaunchKernel((const void *)add_table, 1, 2, arguments, 0, stream);
  const cudaLaunchConfig_t one_thread = {1, 1, 0, stream, nullptr, 0};
  cudaLaunchKernelEx(&one_thread, add_table, x);
  cudaStreamSynchronize(stream);
  int threads;
  cudaMemcpyFromSymbol(&threads, total, sizeof threads);
  printf("launch %g %g %g %g, %d threads\n", x[0], x[1], x[2], x[3], threads);
  // CHECK: launch 0 10 6 0, 7 threads

  const int rows[2][3] = {{1, 2, 3}, {4, 5, 6}};
  int *pitched, corner[2][2];
  size_t pitch;
  cudaMallocPitch(&pitched, &pitch, sizeof rows[0], 2);
  cudaMemcpy2D(pitched, pitch, rows, sizeof rows[0], sizeof rows[0], 2, cudaMemcpyHostToDevice);
  cudaMemcpy2D(corner, sizeof corner[0], pitched + 1, pitch, sizeof corner[0], 2,
               cudaMemcpyDeviceToHost);
  printf("rows %d %d %d %d\n", corner[0][0], corner[0][1], corner[1][0], corner[1][1]);
  // CHECK: rows 2 3 5 6

  Counters *c;
  cudaMallocManaged(&c, sizeof *c);
  *c = {};
  count<<<1, 8>>>(c);
  cudaDeviceSynchronize();
  printf("atomics %d %d %d %u %u %g\n", c->largest, c->least, c->swapped, c->wrapped, c->bits,
         c->sum);
  // CHECK: atomics 4 -3 7 3 255 4

  cudaDeviceProp gpu;
  int warp;
  cudaGetDeviceProperties(&gpu, 0);
  cudaDeviceGetAttribute(&warp, cudaDevAttrWarpSize, 0);
  printf("device %d %d %zu\n", warp, gpu.maxThreadsPerBlock, gpu.sharedMemPerBlock);
  // CHECK: device 32 1024 49152

  const int first = rand();
  srand(42);
  printf("rand %d %d\n", first, rand());
  // CHECK: rand 1804289383 71876166
  char text[] = " -12x";
  printf("text %zu %d %d\n", strlen(text), atoi(text), strcmp(text, " -13") < 0);
  // CHECK: text 5 -12 1

  cudaFree(x);
  printf("%s\n", cudaGetErrorString(cudaGetLastError()));
  // CHECK: no error
}
