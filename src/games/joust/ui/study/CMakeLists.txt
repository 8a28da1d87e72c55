ringside_library(joust_study
    SOURCES figures.c job.c library.c
            editor/difference.c editor/editor.c editor/history.c editor/keys.c editor/pane.c
            editor/rows.c
            hill/board.c hill/matrix.c hill/rejects.c hill/screen.c hill/survey.c
            lessons/course.c lessons/screen.c
            workshop/browser.c workshop/commands.c workshop/display.c workshop/document.c
            workshop/draft.c workshop/keeper.c workshop/namer.c workshop/palette.c
            workshop/scorer.c workshop/workshop.c
    USES core_scene joust_hill joust_theatre)
