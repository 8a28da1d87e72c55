ringside_library(core_party SOURCES colour.c party.c turns.c USES core_store)
