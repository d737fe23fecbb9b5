# Finds LLVM and Clang, and defines how Infimum's own code is compiled.
enable_language(C) # LLVM's package runs checks in C.
find_package(LLVM 22.1 QUIET CONFIG HINTS /usr/lib/llvm-22)
if(LLVM_FOUND)
  find_package(Clang QUIET CONFIG HINTS ${LLVM_LIBRARY_DIR}/cmake/clang)
endif()
if(NOT Clang_FOUND)
  message(FATAL_ERROR "Infimum needs the development files of LLVM and Clang 22. Install them:
  Debian:      apt-get install clang-22 clang-tidy-22 libclang-22-dev libclang-cpp22-dev llvm-22-dev zlib1g-dev libzstd-dev
  conda-forge: conda install -c conda-forge clangdev=22 llvmdev=22 zlib zstd-static libxml2-devel
If they are in an unusual place, set CMAKE_PREFIX_PATH. The runtime alone needs neither: pass -DINFIMUM_BUILD_TOOL=OFF.")
endif()

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
if(INFIMUM_ASSERTIONS)
  string(TOUPPER CMAKE_CXX_FLAGS_${CMAKE_BUILD_TYPE} flags)
  string(REPLACE "-DNDEBUG" "" ${flags} "${${flags}}")
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

add_library(infimum_options INTERFACE)
target_include_directories(infimum_options INTERFACE ${PROJECT_SOURCE_DIR}/lib)
target_include_directories(infimum_options SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS} ${CLANG_INCLUDE_DIRS})
# Position-independent, because the clang-tidy module holds the same libraries as the command.
target_compile_options(infimum_options INTERFACE -fPIC -fno-exceptions -Wall -Wextra
  $<$<BOOL:${INFIMUM_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # In C++20 these fire inside std::string on a plain `"a" + Text`.
  target_compile_options(infimum_options INTERFACE -Wno-stringop-overflow -Wno-restrict)
endif()

# Clang's libraries. Only programs link this: clang-tidy already has them when it loads the module.
add_library(infimum_clang INTERFACE)
if(INFIMUM_STATIC)
  include(${CMAKE_CURRENT_LIST_DIR}/StaticClang.cmake)
else()
  target_link_libraries(infimum_clang INTERFACE clang-cpp LLVM)
endif()

file(CONFIGURE OUTPUT Precompiled.cpp CONTENT "")
add_library(infimum_precompiled OBJECT ${PROJECT_BINARY_DIR}/Precompiled.cpp)
target_link_libraries(infimum_precompiled PRIVATE infimum_options)
target_precompile_headers(infimum_precompiled PRIVATE ${CMAKE_CURRENT_LIST_DIR}/Precompiled.h)

add_library(infimum_precompiled_no_ast OBJECT ${PROJECT_BINARY_DIR}/Precompiled.cpp)
target_link_libraries(infimum_precompiled_no_ast PRIVATE infimum_options)
target_precompile_headers(infimum_precompiled_no_ast PRIVATE ${CMAKE_CURRENT_LIST_DIR}/PrecompiledNoAst.h)

# Gives a target the project's flags and a precompiled header. With NO_AST that header has nothing of
# Clang's, so the target cannot use Clang without an #include that `./dev lint` sees.
function(infimum_configure_target name)
  target_link_libraries(${name} PUBLIC infimum_options)
  if(NO_AST IN_LIST ARGN)
    target_precompile_headers(${name} REUSE_FROM infimum_precompiled_no_ast)
  else()
    target_precompile_headers(${name} REUSE_FROM infimum_precompiled)
  endif()
endfunction()

# infimum_add_library(NAME [NO_AST] SOURCE... [LINKS LIBRARY...])
# LINKS names exactly the folders whose headers this one includes.
function(infimum_add_library name)
  cmake_parse_arguments(ARG "NO_AST" "" "LINKS" ${ARGN})
  add_library(${name} STATIC ${ARG_UNPARSED_ARGUMENTS})
  if(ARG_NO_AST)
    infimum_configure_target(${name} NO_AST)
  else()
    infimum_configure_target(${name})
  endif()
  target_link_libraries(${name} PUBLIC ${ARG_LINKS})
endfunction()
