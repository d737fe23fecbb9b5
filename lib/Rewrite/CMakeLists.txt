infimum_add_library(infimum_rewrite
  Fix.cpp Include.cpp Rewriter.cpp Sources.cpp Verify.cpp
  LINKS infimum_results)
