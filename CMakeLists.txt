cmake_minimum_required(VERSION 3.20)
project(infimum VERSION 0.1.0 LANGUAGES C CXX)

if(EXISTS ${PROJECT_SOURCE_DIR}/runtime/CMakeLists.txt)
  add_subdirectory(runtime)
endif()

include(cmake/Toolchain.cmake)
foreach(part lib/Frontend lib/Analysis lib/Checks lib/Run lib/Rewrite lib/Report tool tool/tidy test)
  if(EXISTS ${PROJECT_SOURCE_DIR}/${part}/CMakeLists.txt)
    add_subdirectory(${part})
  endif()
endforeach()
