infimum_add_library(infimum_support
  Cache.cpp Codec.cpp Conditionals.cpp DataFiles.cpp Paths.cpp Tokens.cpp Workers.cpp)
