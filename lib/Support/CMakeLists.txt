infimum_add_library(infimum_support
  Cache.cpp Codec.cpp DataFiles.cpp Paths.cpp Workers.cpp)
