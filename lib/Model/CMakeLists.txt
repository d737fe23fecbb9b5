infimum_add_library(infimum_model
  Alternatives.cpp DroppedCode.cpp Dump.cpp Grouping.cpp Model.cpp NanBehaviour.cpp Reduction.cpp
  SeedSpellings.cpp Seeds.cpp Siblings.cpp SourceMap.cpp Summaries.cpp Terrain.cpp Uses.cpp Walk.cpp
  WalkInfinity.cpp WalkNan.cpp
  LINKS infimum_flow infimum_parse infimum_results infimum_support)
