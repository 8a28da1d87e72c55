# The screen on which a warrior is written.
ringside_library(joust_workshop
    SOURCES autosave.c commands.c document.c draft.c file_form.c open_dialog.c palette.c  scorer.c
            view.c workshop.c
    USES joust_editor joust_library joust_theatre)
