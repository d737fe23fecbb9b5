// The headers compile under NVRTC, which has no standard library and cannot hide a macro.

// REQUIRES: nvrtc
// RUN: %clangxx %s -I%cuda/include -L%cuda/lib64 -Wl,-rpath,%cuda/lib64 -lnvrtc -o %t
// RUN: %t -std=c++11 -arch=compute_80 -I%runtime -I%S/Inputs -I%cuda/include | FileCheck %s

// CHECK-NOT: warning
// CHECK: max.NaN.f32

#include <nvrtc.h>

#include <cstdio>
#include <string>

int main(int argc, char **argv) {
  const char *source = "#include <cuda_bf16.h>\n"
                       "#define T float\n"
                       "#define max(a, b) 7\n"
                       "#include <infimum/arg.h>\n"
                       "static_assert(infimum::maximum<T>(1, max(1, 2)) == 7, \"\");\n"
                       "#undef T\n"
                       "#define BFLOAT __nv_bfloat16\n"
                       "#include <operands.h>\n";
  nvrtcProgram program = nullptr;
  nvrtcCreateProgram(&program, source, "operands.cu", 0, nullptr, nullptr);
  const bool compiled = nvrtcCompileProgram(program, argc - 1, argv + 1) == NVRTC_SUCCESS;
  const auto print = [&](auto get_size, auto get_text) {
    std::size_t size = 0;
    get_size(program, &size);
    std::string text(size, '\0');
    get_text(program, text.data());
    std::puts(text.c_str());
  };
  print(nvrtcGetProgramLogSize, nvrtcGetProgramLog);
  if (!compiled)
    return 1;
  print(nvrtcGetPTXSize, nvrtcGetPTX);
}
