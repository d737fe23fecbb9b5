infimum_add_library(infimum_frontend
  Cache.cpp Codec.cpp Compiler.cpp Configure.cpp DataFiles.cpp Database.cpp Flags.cpp HostSide.cpp
  IgnoreRules.cpp IncludeGraph.cpp Nvcc.cpp Observer.cpp Outline.cpp Parse.cpp Paths.cpp
  Preamble.cpp SourceTree.cpp Toolkit.cpp)
set_source_files_properties(Preamble.cpp PROPERTIES
  COMPILE_DEFINITIONS INFIMUM_VERSION="${PROJECT_VERSION}")

# The command finds its data from its own path, so the build tree has the layout of an install.
file(REAL_PATH ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include clang_headers)
set(data ${PROJECT_BINARY_DIR}/share/infimum)
file(MAKE_DIRECTORY ${data}/clang ${PROJECT_BINARY_DIR}/include)
file(CREATE_LINK ${clang_headers} ${data}/clang/include SYMBOLIC)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/headers ${data}/headers SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/runtime/include/infimum ${PROJECT_BINARY_DIR}/include/infimum
  SYMBOLIC)

install(DIRECTORY ${clang_headers}/ DESTINATION share/infimum/clang/include)
install(DIRECTORY headers DESTINATION share/infimum)
