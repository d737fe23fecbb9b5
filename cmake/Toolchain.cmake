# Finds LLVM and Clang, and defines how Infimum's own code is compiled.
find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
find_package(Clang REQUIRED CONFIG HINTS ${LLVM_LIBRARY_DIR}/cmake/clang)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

add_library(infimum_options INTERFACE)
target_include_directories(infimum_options INTERFACE ${PROJECT_SOURCE_DIR}/lib)
target_include_directories(infimum_options SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS} ${CLANG_INCLUDE_DIRS})
# Position-independent, because the clang-tidy module holds the same libraries as the command.
target_compile_options(infimum_options INTERFACE -fPIC -fno-exceptions -Wall -Wextra)

# Clang's libraries. Only programs link this: clang-tidy already has them when it loads the module.
add_library(infimum_clang INTERFACE)
target_link_libraries(infimum_clang INTERFACE clang-cpp LLVM)

function(infimum_add_library name)
  cmake_parse_arguments(ARG "" "" "LINKS" ${ARGN})
  add_library(${name} STATIC ${ARG_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PUBLIC infimum_options ${ARG_LINKS})
endfunction()
