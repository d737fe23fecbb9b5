// All that stands in for CUB.
#pragma once
#pragma clang system_header

#include <cub/cub.cuh>
