// Most of what stands in for PyTorch.
#pragma once
#pragma clang system_header

#include <ATen/ATen.h>
