# What the user has stored: warriors, drafts, hills, rules and lessons beaten.
ringside_library(joust_library
    SOURCES autosave.c draft.c hill_list.c lesson_marks.c library.c rules_setting.c
    USES core_import joust_editor joust_hill)
