infimum_add_library(infimum_fixes
  AtomicFix.cpp ConditionFix.cpp SeedFix.cpp Spelling.cpp StepFix.cpp
  LINKS infimum_flow infimum_model infimum_results)
