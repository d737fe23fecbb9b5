infimum_add_library(infimum_results NO_AST
  Changes.cpp Finding.cpp Gaps.cpp Overlap.cpp Reason.cpp Result.cpp Sources.cpp
  LINKS infimum_support)
