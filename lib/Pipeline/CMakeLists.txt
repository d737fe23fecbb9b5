infimum_add_library(infimum_pipeline
  Assess.cpp Run.cpp
  LINKS infimum_checks infimum_link infimum_parse infimum_project infimum_results infimum_support)
