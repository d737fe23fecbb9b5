infimum_add_library(infimum_checks NO_AST
  ArgIndex.cpp CheckContext.cpp Examples.cpp FiniteSeed.cpp FloatAtomic.cpp Judge.cpp Kept.cpp
  LibrarySeed.cpp MaskedShift.cpp NanDrop.cpp NanOrder.cpp NanPolicy.cpp Pins.cpp Safety.cpp
  SentinelMismatch.cpp SkippedStep.cpp WrongSeed.cpp ZeroOrder.cpp
  LINKS infimum_fixes infimum_flow infimum_model infimum_results)
