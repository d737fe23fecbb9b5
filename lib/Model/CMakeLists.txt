infimum_add_library(infimum_model
  Alternatives.cpp DroppedCode.cpp Dump.cpp Grouping.cpp Leads.cpp MadeNan.cpp Model.cpp
  NanBehaviour.cpp OtherForms.cpp Reading.cpp Reduction.cpp SeedSpellings.cpp Seeds.cpp Siblings.cpp
  SourceMap.cpp Summaries.cpp Terrain.cpp Unseen.cpp Uses.cpp Walk.cpp WalkInfinity.cpp WalkNan.cpp
  LINKS infimum_flow infimum_parse infimum_results infimum_support)
