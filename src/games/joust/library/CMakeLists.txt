# Which warriors and hills there are; drafts, documents and the text being edited.
ringside_library(joust_library
    SOURCES autosave.c comment.c difference.c document.c draft.c editor.c file_form.c hill_list.c
            history.c lesson_marks.c library.c pairing.c rows.c rules_setting.c search.c
    USES core_import joust_hill)
