infimum_add_library(infimum_trial
  Arithmetic.cpp Bench.cpp Boundary.cpp Builtins.cpp Comparison.cpp Constants.cpp Decode.cpp
  Dossier.cpp Experiments.cpp Finder.cpp GpuBuiltins.cpp Invocation.cpp Lowering.cpp Machine.cpp
  Mathematics.cpp Memory.cpp Print.cpp Program.cpp Ptx.cpp Recipe.cpp Shape.cpp Steering.cpp
  TestWriter.cpp Threads.cpp Trials.cpp Value.cpp Wording.cpp
  LINKS infimum_flow infimum_model infimum_parse infimum_results infimum_support)
