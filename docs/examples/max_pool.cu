// Max pooling over one plane. A fully masked window should give -inf, but gives -FLT_MAX.
#include <cfloat>

__global__ void max_pool(const float *in, float *out, int width, int window) {
  const int column = blockIdx.x * blockDim.x + threadIdx.x;
  const int row = blockIdx.y;
  const int out_width = width / window;
  if (column >= out_width)
    return;

  float best = -FLT_MAX;
  for (int dy = 0; dy < window; ++dy)
    for (int dx = 0; dx < window; ++dx) {
      const float value = in[(row * window + dy) * width + column * window + dx];
      best = best > value ? best : value;
    }
  out[row * out_width + column] = best;
}
