# A warrior's text and its errors on the screen.
ringside_library(joust_source
    SOURCES difference.c error_view.c highlight.c rows.c source_view.c
    USES core_game joust_engine)
