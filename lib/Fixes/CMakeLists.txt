infimum_add_library(infimum_fixes
  AtomicFix.cpp ConditionFix.cpp Fixer.cpp IndexText.cpp LimitTestFix.cpp SeedFix.cpp Splice.cpp
  StepFix.cpp
  LINKS infimum_flow infimum_model infimum_results infimum_support)
