infimum_add_library(infimum_checks Assess.cpp Finding.cpp Reconcile.cpp)
