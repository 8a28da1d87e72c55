# The screen on which a warrior is written.
ringside_library(joust_workshop
    SOURCES commands.c files.c open_dialog.c palette.c
            run_to.c scoring.c tools.c view.c workshop.c
    USES joust_breed_screen joust_folders joust_profile)
