#!/bin/bash
# Runs the runtime's GPU tests with CUDA 12's compiler and CCCL, and then with CCCL 3.2. Both come
# from conda-forge, through micromamba. Without a GPU the tests only compile, and count as skipped.
#
# Usage: test/gpu/other-cccl.sh [BUILD]
set -euo pipefail

build=$(realpath "${1:-build}")
tools=$(sed -n 's/.*llvm_tools = r"\(.*\)"/\1/p' "$build/test/lit.site.cfg.py")
cuda12=$build/toolkits/cuda-12.6
cccl3=$build/toolkits/cccl-3.2

install() {
  [[ -d $1 ]] || micromamba create --yes --quiet --channel conda-forge --prefix "$@"
}

install "$cuda12" cuda-version=12.6 cuda-nvcc-tools cuda-nvcc-dev_linux-64 cuda-nvvm-impl \
  cuda-cudart-dev cuda-cudart-static cuda-cccl
install "$cccl3" --no-deps cccl=3.2

PATH=$tools:$PATH
lit -v "-Dnvcc=$cuda12/bin/nvcc" "$build/test/gpu/runtime"
lit -v "-Dcccl=$cccl3/include/cccl" "$build/test/gpu/runtime"
