infimum_add_library(infimum_frontend
  Cache.cpp Codec.cpp Compiler.cpp Configure.cpp DataFiles.cpp Database.cpp Flags.cpp Guesses.cpp
 
  HostSide.cpp IgnoreRules.cpp IncludeGraph.cpp KernelVariants.cpp
  Nvcc.cpp Observer.cpp Outline.cpp Parse.cpp Paths.cpp
  Preamble.cpp SourceTree.cpp Toolkit.cpp UnknownNames.cpp)
set_source_files_properties(Preamble.cpp PROPERTIES
  COMPILE_DEFINITIONS INFIMUM_VERSION="${PROJECT_VERSION}")

include(Headers.cmake)
