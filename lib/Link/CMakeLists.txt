infimum_add_library(infimum_link
  Reconcile.cpp
  LINKS infimum_results)
