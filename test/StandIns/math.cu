// The device functions that the interpreter does not have by itself.
// RUN: %interpret %s | FileCheck %s --match-full-lines

#include <cmath>
#include <cstdio>

// The operands are arguments, so that no compiler folds the calls.
__global__ void show(float not_a_number, float x, int i) {
  printf("min max %g %g %u %lld\n", max(not_a_number, x), min(2.0 * x, not_a_number), max(i, 1U),
         min(1LL * i, 3LL));
  // CHECK: min max 2.5 5 4294967288 -8
  printf("bits %x %g %x\n", __float_as_uint(x), __int_as_float(i & 0x7f800000), __double2hiint(x));
  // CHECK: bits 40200000 inf 40040000
  printf("round %d %d %d %d %d %lld\n", __float2int_rn(x), __float2int_ru(x), __float2int_rd(-x),
         __float2int_rz(not_a_number), __float2int_rn(x * 1e20f), llroundf(x));
  // CHECK: round 2 3 -3 0 2147483647 3
  printf("narrow %g %g\n", __double2float_rn(x * 1e300), __double2float_rz(x * 1e300));
  // CHECK: narrow inf 3.40282e+38
  printf("integers %d %d %d %x %d %x %x\n", __popc(i), __clz(-i), __ffs(i), __brev(i),
         __mul24(i, 3), __umulhi(i, 16), __byte_perm(0x03020100, i, 0x4123));
  // CHECK: integers 29 28 4 1fffffff -24 f f8010203
  printf("wide %llx\n", __umul64hi(i, i));
  // CHECK: wide fffffffffffffff0
  printf("classes %d %d %d %d\n", isnan(not_a_number), isinf(x * 3e38f), isfinite(x), signbit(-x));
  // CHECK: classes 1 1 1 1
  int exponent;
  float whole;
  const float fraction = frexpf(x, &exponent), rest = modff(-x, &whole);
  printf("parts %g %d %g %g\n", fraction, exponent, rest, whole);
  // CHECK: parts 0.625 2 -0.5 -2
  printf("arithmetic %g %g %g %g %g\n", __saturatef(not_a_number), __fdividef(5, x),
         __fmul_rn(x, x), sinpif(x), norm3df(x, 0, 6));
  // CHECK: arithmetic 0 2 6.25 1 6.5
}

int main() {
  show<<<1, 1>>>(NAN, 2.5f, -8);
  cudaDeviceSynchronize();
  volatile float not_a_number = NAN;
  printf("host %g %d\n", max(1.0f, not_a_number), min(3, -3));
  // CHECK: host 1 -3
}
