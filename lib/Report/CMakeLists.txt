infimum_add_library(infimum_report
  Baseline.cpp ChangedLines.cpp Diff.cpp GitHub.cpp Json.cpp Markdown.cpp Report.cpp Sarif.cpp
  Text.cpp
  LINKS infimum_rewrite infimum_results)
