add_executable(flag-properties properties.cpp)
target_link_libraries(flag-properties PRIVATE infimum_project infimum_clang)
infimum_configure_target(flag-properties)

# cmake --build build --target flag-fuzzer && build/test/Flags/flag-fuzzer -max_total_time=600
set(lib ${PROJECT_SOURCE_DIR}/lib)
add_library(flag-fuzzer-entry OBJECT EXCLUDE_FROM_ALL fuzzer.cpp)
infimum_configure_target(flag-fuzzer-entry)
add_executable(flag-fuzzer EXCLUDE_FROM_ALL
  ${lib}/Project/Flags.cpp ${lib}/Project/Nvcc.cpp ${lib}/Support/Paths.cpp)
target_link_libraries(flag-fuzzer PRIVATE flag-fuzzer-entry infimum_clang)
# The library's own commands for these files are the ones to lint.
set_target_properties(flag-fuzzer PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(flag-fuzzer PRIVATE
  -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -fno-sanitize=vptr)
target_link_options(flag-fuzzer PRIVATE -fsanitize=fuzzer,address,undefined)

set_target_properties(flag-properties flag-fuzzer PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
