# A warrior's text and its errors on the screen.
ringside_library(joust_source
    SOURCES error_view.c highlight.c sheet.c source_view.c
    USES core_game joust_library)
