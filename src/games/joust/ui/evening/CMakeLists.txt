# Watch the hill: an evening of broadcasts that needs nobody to work it.
ringside_library(joust_evening
    SOURCES backers.c evening.c setup.c table.c
    USES joust_folders joust_library joust_theatre)
