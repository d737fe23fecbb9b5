// All that stands in for Thrust.
#pragma once
#pragma clang system_header

#include <thrust/reduce.h>
