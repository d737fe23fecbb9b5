add_executable(flag-properties properties.cpp)
target_link_libraries(flag-properties PRIVATE infimum_frontend infimum_clang)
infimum_configure_target(flag-properties)

# cmake --build build --target flag-fuzzer && build/test/Flags/flag-fuzzer -max_total_time=600
set(frontend ${PROJECT_SOURCE_DIR}/lib/Frontend)
add_executable(flag-fuzzer EXCLUDE_FROM_ALL
  fuzzer.cpp ${frontend}/Flags.cpp ${frontend}/Nvcc.cpp ${frontend}/Paths.cpp)
target_link_libraries(flag-fuzzer PRIVATE infimum_options infimum_clang)
target_compile_options(flag-fuzzer PRIVATE -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -fno-sanitize=vptr)
target_link_options(flag-fuzzer PRIVATE -fsanitize=fuzzer,address,undefined)

set_target_properties(flag-properties flag-fuzzer PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
