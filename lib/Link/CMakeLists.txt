infimum_add_library(infimum_link NO_AST
  Closure.cpp Follow.cpp Reconcile.cpp
  LINKS infimum_results)
