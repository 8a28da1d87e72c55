# The title screen, the picker and the launcher's preview.
ringside_library(joust_title
    SOURCES pairing.c picker.c preview.c replay_preview.c splash.c title.c
    USES joust_hill_screen joust_lessons)
