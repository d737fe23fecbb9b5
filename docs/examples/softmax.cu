// The same seed as in max_pool.cu, but here it is right: from -inf, a fully masked row would
// compute -inf - -inf, which is NaN. `--show-kept` says so.
#include <cfloat>

__global__ void softmax(const float *logits, float *out, int columns) {
  const float *row = logits + blockIdx.x * columns;

  float shift = -FLT_MAX;
  for (int i = 0; i < columns; ++i)
    shift = fmaxf(shift, row[i]);

  float sum = 0;
  for (int i = 0; i < columns; ++i)
    sum += expf(row[i] - shift);
  for (int i = threadIdx.x; i < columns; i += blockDim.x)
    out[blockIdx.x * columns + i] = sum > 0 ? expf(row[i] - shift) / sum : 0;
}
