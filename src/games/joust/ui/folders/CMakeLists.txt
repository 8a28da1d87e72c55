# Adding a folder of warriors as a hill, and taking in what is dropped.
ringside_library(joust_folders
    SOURCES add_folder.c browser.c dropped.c
    USES core_game joust_analysis joust_library)
