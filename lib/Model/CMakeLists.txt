infimum_add_library(infimum_model
  Grouping.cpp Model.cpp Reduction.cpp Uses.cpp
  LINKS infimum_flow)
