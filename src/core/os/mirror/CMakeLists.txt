ringside_library(core_mirror SOURCES absent.c USES core_base)
