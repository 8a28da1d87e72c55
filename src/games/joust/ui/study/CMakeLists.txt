ringside_library(joust_study
    SOURCES editor/editor.c editor/history.c editor/rows.c
    USES core_scene)
