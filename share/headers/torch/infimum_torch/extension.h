// All that <torch/extension.h> gives.
#pragma once

#include "library.h"
#include "pybind.h"

namespace py = pybind11;
