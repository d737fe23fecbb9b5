infimum_add_library(infimum_support NO_AST
  Cache.cpp Codec.cpp Conditionals.cpp DataFiles.cpp Definitions.cpp Glob.cpp Hash.cpp
  Languages.cpp Packing.cpp Paths.cpp Printable.cpp ReadText.cpp TimeTrace.cpp Tokens.cpp
  Workers.cpp)
