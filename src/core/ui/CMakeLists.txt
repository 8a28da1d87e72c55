ringside_library(core_ui
    SOURCES theme.c
    USES core_input core_text)
