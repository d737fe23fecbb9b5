infimum_add_library(infimum_link NO_AST
  Reconcile.cpp
  LINKS infimum_results)
