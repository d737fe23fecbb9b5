// What older toolkits had still parses, with a toolkit and without.
// RUN: cd %S && %summary %s | %{exactly}
// RUN: cd %S && %summary %s --cuda-path=none | %{exactly}
// CHECK: found removed-from-cuda.cu:[[@LINE+9]] finite-seed {{.*}}
// CHECK: file removed-from-cuda.cu complete

#include <cfloat>

texture<float, 2> image;
texture<uchar4, 1, cudaReadModeElementType> colours;

__global__ void brightest(int width, float *out) {
  float m = -FLT_MAX;
  for (int x = 0; x < width; ++x)
    m = fmaxf(m, tex2D(image, x, blockIdx.x));
  out[tex1Dfetch(colours, 0).x] = m;
}

void launch(cudaArray *pixels, float *out) {
  image.filterMode = cudaFilterModePoint;
  cudaBindTextureToArray(image, pixels);
  brightest<<<1, 1>>>(8, out);
  cudaThreadSynchronize();
  cudaUnbindTexture(image);
}
