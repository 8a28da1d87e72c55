# Adding a folder of warriors as a hill.
ringside_library(joust_folders
    SOURCES add_folder.c browser.c rules_probe.c
    USES joust_editor joust_library joust_scores)
