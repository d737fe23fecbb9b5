# Clang's and clang-tidy's symbols stay undefined: the program that loads the module has them.
add_library(infimum-tidy MODULE Module.cpp Reporter.cpp)
infimum_configure_target(infimum-tidy)
set_target_properties(infimum-tidy PROPERTIES PREFIX "")
target_link_libraries(infimum-tidy PRIVATE
  infimum_config infimum_parse infimum_pipeline infimum_report infimum_rewrite)
install(TARGETS infimum-tidy LIBRARY DESTINATION lib)
