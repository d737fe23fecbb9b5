infimum_add_library(infimum_config NO_AST
  Config.cpp Nolint.cpp
  LINKS infimum_results infimum_support)
