# A text editor.
ringside_library(joust_editor
    SOURCES editor.c history.c keys.c pane.c prompt.c search.c
    USES joust_source)
