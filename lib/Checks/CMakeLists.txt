infimum_add_library(infimum_checks
  ArgIndex.cpp Assess.cpp Case.cpp Examples.cpp FiniteSeed.cpp FloatAtomic.cpp LibrarySeed.cpp
  NanDrop.cpp NanOrder.cpp Unparsed.cpp Verdict.cpp WrongSeed.cpp ZeroOrder.cpp
  LINKS infimum_fixes infimum_model infimum_results)
