cmake_minimum_required(VERSION 3.20)
project(infimum VERSION 0.1.0 LANGUAGES CXX)

# A project that adds this one as a subdirectory gets only infimum::runtime, and needs no LLVM.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(INFIMUM_BUILD_TOOL "Build the command and the clang-tidy module" ${is_top_level})
option(INFIMUM_STATIC "Link Clang into the command, so that it runs without LLVM" OFF)
option(INFIMUM_WERROR "Treat compiler warnings as errors" OFF)

add_subdirectory(runtime)
if(NOT INFIMUM_BUILD_TOOL)
  return()
endif()

include(cmake/Toolchain.cmake)
foreach(part Support Results Project Parse Flow Model Fixes Checks Link Config Rewrite Report Pipeline)
  add_subdirectory(lib/${part})
endforeach()
add_subdirectory(share)
add_subdirectory(tool)
if(NOT INFIMUM_STATIC)
  add_subdirectory(tool/tidy)
  add_subdirectory(test)
endif()
