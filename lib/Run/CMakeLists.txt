infimum_add_library(infimum_run Coverage.cpp Plan.cpp Project.cpp Result.cpp Run.cpp Workers.cpp
  LINKS infimum_checks infimum_frontend)
