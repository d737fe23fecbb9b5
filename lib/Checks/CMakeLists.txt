infimum_add_library(infimum_checks
  ArgIndex.cpp Assess.cpp AtomicFix.cpp Case.cpp ConditionFix.cpp Examples.cpp Finding.cpp
  FiniteSeed.cpp FloatAtomic.cpp LibrarySeed.cpp NanDrop.cpp NanOrder.cpp Reconcile.cpp SeedFix.cpp
  Spelling.cpp StepFix.cpp Unparsed.cpp Verdict.cpp WrongSeed.cpp ZeroOrder.cpp
  LINKS infimum_analysis)
