infimum_add_library(infimum_model
  Alternatives.cpp Distances.cpp DroppedCode.cpp Dump.cpp Elementwise.cpp Exchanges.cpp Grouping.cpp Indices.cpp
  Leads.cpp LooseStarts.cpp MadeNan.cpp MaskedShift.cpp MisreadLimits.cpp Model.cpp NanBehaviour.cpp
  OtherForms.cpp Preempted.cpp Reading.cpp Reduction.cpp SeedSpellings.cpp Seeds.cpp Siblings.cpp
  SourceMap.cpp Starts.cpp Summaries.cpp Terrain.cpp Tests.cpp Unseen.cpp Uses.cpp Walk.cpp
  WalkInfinity.cpp WalkNan.cpp
  OpenEnds.cpp
  LINKS infimum_flow infimum_parse infimum_results infimum_support)
