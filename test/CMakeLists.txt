configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
# The tests' scratch files may lie under this project's own .clang-format, which `fix` would obey.
file(CONFIGURE OUTPUT .clang-format CONTENT "DisableFormat: true\n")
add_subdirectory(runtime)
add_subdirectory(Flags)
