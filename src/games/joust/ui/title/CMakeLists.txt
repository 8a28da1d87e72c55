# The title screen, the picker and the previews.
ringside_library(joust_title
    SOURCES picker.c preview.c splash.c title.c
    USES joust_hill_screen joust_lessons)
