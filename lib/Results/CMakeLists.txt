infimum_add_library(infimum_results
  Finding.cpp Overlap.cpp Reason.cpp Result.cpp
  LINKS infimum_support)
