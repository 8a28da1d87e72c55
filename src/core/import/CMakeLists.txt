ringside_library(core_import SOURCES haul.c import.c stored_name.c USES core_archive core_store)
