ringside_library(core_import SOURCES import.c stored_name.c USES core_store)
