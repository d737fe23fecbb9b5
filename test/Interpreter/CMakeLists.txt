add_executable(infimum-interpret Inputs/interpret.cpp)
target_link_libraries(infimum-interpret PRIVATE infimum_parse infimum_trial infimum_clang)
infimum_configure_target(infimum-interpret)

add_executable(infimum-unguarded Inputs/unguarded.cpp)
target_link_libraries(infimum-unguarded PRIVATE infimum_pipeline infimum_clang)
infimum_configure_target(infimum-unguarded NO_AST)
