// Clang's CUDA wrapper includes this, though many installations have no cuRAND.
#pragma once
