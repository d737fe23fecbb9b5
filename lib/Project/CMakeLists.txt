infimum_add_library(infimum_project
  Configure.cpp Database.cpp Flags.cpp Guesses.cpp IgnoreRules.cpp IncludeGraph.cpp Nvcc.cpp
  Outline.cpp Plan.cpp Project.cpp SourceTree.cpp Toolkit.cpp
  LINKS infimum_results infimum_support)
