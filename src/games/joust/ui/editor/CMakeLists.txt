# A text editor.
ringside_library(joust_editor
    SOURCES keypad.c keys.c pane.c
    USES joust_source)
