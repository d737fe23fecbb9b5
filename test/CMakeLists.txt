configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
# The tests' scratch files may lie under this project's own .clang-format, which `fix` would obey.
file(CONFIGURE OUTPUT .clang-format CONTENT "DisableFormat: true\n")
# lint.py follows includes through Clang's own headers too.
list(GET CLANG_INCLUDE_DIRS 0 clang_include_dir)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/clang-include-dir.txt CONTENT "${clang_include_dir}\n")
add_subdirectory(runtime)
add_subdirectory(Flags)
add_subdirectory(Interpreter)
