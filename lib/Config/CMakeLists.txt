infimum_add_library(infimum_config
  Config.cpp Nolint.cpp
  LINKS infimum_rewrite)
