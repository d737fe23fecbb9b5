infimum_add_library(infimum_trial
  Arithmetic.cpp Boundary.cpp Builtins.cpp Constants.cpp Decode.cpp GpuBuiltins.cpp Invocation.cpp
  Lowering.cpp Machine.cpp Mathematics.cpp Memory.cpp Print.cpp Program.cpp Ptx.cpp Recipe.cpp
  Shape.cpp Threads.cpp Value.cpp
  LINKS infimum_flow infimum_support)
