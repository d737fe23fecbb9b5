// All that stands in for cooperative groups.
#pragma once
#pragma clang system_header

#include <cooperative_groups.h>
