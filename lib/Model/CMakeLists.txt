infimum_add_library(infimum_model
  Alternatives.cpp Dump.cpp Grouping.cpp HiddenUses.cpp Model.cpp NanBehaviour.cpp Reduction.cpp
  SeedSpellings.cpp Seeds.cpp SourceMap.cpp Uses.cpp
  LINKS infimum_flow infimum_parse infimum_results infimum_support)
