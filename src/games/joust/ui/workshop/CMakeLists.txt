# The screen on which a warrior is written.
ringside_library(joust_workshop
    SOURCES commands.c files.c finder.c open_dialog.c page.c run_to.c scores.c scoring.c status.c
            study.c workshop.c
    USES joust_breed_screen joust_club joust_editor joust_folders joust_profile)
