infimum_add_library(infimum_results
  Finding.cpp Result.cpp
  LINKS infimum_support)
