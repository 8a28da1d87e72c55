ringside_library(core_text
    SOURCES text.c
    USES core_gfx)
