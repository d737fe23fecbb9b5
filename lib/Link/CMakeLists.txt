infimum_add_library(
    infimum_link NO_AST Closure.cpp Follow.cpp HandedSeeds.cpp Reconcile.cpp LINKS infimum_results)
