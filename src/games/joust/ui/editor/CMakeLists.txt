# A text editor.
ringside_library(joust_editor
    SOURCES keys.c pane.c pane_view.c
    USES joust_source)
