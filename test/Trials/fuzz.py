"""Have random kernels tried, wild pointers and endless loops included, and fail if a trial crashes or hangs."""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

KERNELS_IN_A_FILE = 30
HEADER = """#include <cfloat>
#include <cstdio>
#include <cstring>
#include <cuda_fp16.h>
struct Node { Node *next; float value; short tag[3]; union { int bits; float real; }; bool flag : 1; };
typedef float Lanes __attribute__((ext_vector_type(4)));
__constant__ float table[8];
__device__ int counter = 1;
__device__ int recurse(int k) { return k == 7 ? 0 : 1 + recurse(k + 2); }
"""
# I stands for any integer, F for a float, P for a pointer to floats, and S for a statement.
GRAMMAR = {
    "I": ["n", "k", "0", "-1", "31", "2147483647", "(int)threadIdx.x", "(int)blockDim.y", "ids[$I]", "($I + $I)",
          "($I * $I)", "($I / $I)", "($I % $I)", "($I << $I)", "($I >> $I)", "(int)$F", "__float_as_int($F)",
          "__popc($I)", "recurse($I)", "(int)__ballot_sync($I, $I)", "node->tag[$I]", "node->flag", "node->bits",
          "__syncthreads_count($I)", "(int)(size_t)$P", "(int)((__int128)$I * $I >> 70)", "((char *)raw)[$I]"],
    "F": ["m", "1.5f", "NAN", "$P[$I]", "($F - $F)", "($F / $F)", "fmodf($F, $F)", "powf($F, $F)", "ldexpf($F, $I)",
          "(float)$I", "__int_as_float($I)", "__shfl_down_sync($I, $F, $I, $I)", "__shfl_sync(~0u, $F, $I)",
          "node->next->next->value", "node[$I].real", "__half2float(((__half *)raw)[$I])", "(Lanes($F) * 2)[$I]",
          "(float)*(double *)$P", "((float4 *)$P)->z", "atomicAdd($P, $F)", "call($F)"],
    "P": ["x", "out", "tile", "dynamic", "local", "table", "(float *)raw", "($P + $I)", "(float *)(size_t)$I",
          "(*(float **)$P)", "(&node->value)", "(float *)malloc($I)", "(float *)((char *)$P + 1)", "(float *)recurse"],
    "S": ["k = $I;", "$P[$I] = $F;", "if ($I) { $S } else { $S }", "for (int j = 0; j < $I; ++j) { $S }",
          "while ($I) { $S }", "__syncthreads();", "__syncwarp($I);", "if ($I) return;", "memcpy($P, $P, $I);",
          "memset($P, $I, $I);", "free($P);", "node = node->next;", "*node = node[$I];", "atomicCAS(ids, $I, $I);",
          "((volatile float *)$P)[$I] = $F;", 'printf("%s %n %999999999d %*f %", $P, &k, $I, $F);',
          "switch ($I) { case 1: $S case 3: $S break; default: $S }", "((void (*)(int))$P)($I);", "counter += $I;",
          'asm("mov.b64 {%0, %0}, {,,}; lop3.b32 %0; shfl; cvt %0; setp.lt; st.f32;" : "+r"(k));',
          'asm("again: @%0 bra again; redux.sync.max.s32 %0, %0, %1;" : "+r"(k) : "r"($I));',
          'asm volatile("atom.max.s32 %0, [%1+4], 3;" : "=r"(k) : "l"($P));'],
}  # fmt: skip


def expand(symbol: str, depth: int, rng: random.Random) -> str:
    choices = [each for each in GRAMMAR[symbol] if depth > 0 or "$" not in each]
    first, *rest = rng.choice(choices).split("$")
    return first + "".join(expand(part[0], depth - 1, rng) + part[1:] for part in rest)


def kernel(number: int, rng: random.Random) -> str:
    before, after = (" ".join(expand("S", 3, rng) for _ in range(rng.randrange(3))) for _ in range(2))
    return f"""__global__ void kernel{number}(float *x, int n, int *ids, Node *node, void *raw, float *out, float *top,
                                              const float *data, float (*call)(float)) {{
  __shared__ float tile[64]; extern __shared__ float dynamic[]; float local[4]; int k = 1;
  float m = 1, best = -FLT_MAX;
  {before}
  for (int i = 0; i < n; ++i) best = best > data[i] ? best : data[i];
  *top = best;
  {after}
}}
"""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--infimum", required=True)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=int, default=0, help="go on with further seeds for this long")
    args = parser.parse_args()
    endings: Counter[str] = Counter()
    deadline, seed = time.monotonic() + args.seconds, args.seed
    with tempfile.TemporaryDirectory() as folder:
        while seed == args.seed or time.monotonic() < deadline:
            rng = random.Random(seed)
            source = Path(folder, "fuzz.cu")
            source.write_text(HEADER + "".join(kernel(number, rng) for number in range(KERNELS_IN_A_FILE)))
            command = [args.infimum, "check", "--cuda-path=none", "--format=json", "--timeout=120", source]
            report = json.loads(subprocess.run(command, capture_output=True, text=True).stdout)
            reasons = [each["trial"]["why_not_tried"] or "tried" for each in report["findings"]]
            if not reasons or any(each.startswith("the trial failed") for each in reasons):
                print(f"FAIL with --seed {seed}: {reasons[:1] or report['files']}\n{source.read_text()}")
                return 1
            endings.update(each.split("'")[0] for each in reasons)
            seed += 1
    for reason, count in endings.most_common():
        print(f"{count:6} {reason}")
    print(f"{(seed - args.seed) * KERNELS_IN_A_FILE} kernels, and no trial crashed")
    return 0


if __name__ == "__main__":
    sys.exit(main())
