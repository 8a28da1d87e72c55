# The user's warriors, hills and chosen rules.
ringside_library(joust_library
    SOURCES hill_list.c lesson_marks.c library.c rules_setting.c
    USES core_scene joust_hill)
