#!/usr/bin/env bash
# Writes the CUDA test $1 as HIP, with the header that it includes, into the folder $2.
set -euo pipefail
mkdir -p "$2"
as_hip() {
  echo '#include <hip/hip_runtime.h>'
  sed -E 's|<cub/(.*)\.cuh>|<hipcub/\1.hpp>|; s|\bcub::|hipcub::|g; s|<cuda/std/|<|; s|cuda::std::|std::|g
          s|<cuda_(fp16\|bf16)\.h>|<hip/hip_\1.h>|; s|__nv_bfloat|__hip_bfloat|g; s|\bcuda([A-Z])|hip\1|g' "$1"
}
as_hip "$1" >"$2/test.hip"
as_hip "$(dirname "$0")/device.h" >"$2/device.h"
