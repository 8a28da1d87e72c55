# The screen that shows how one warrior behaves on a hill.
ringside_library(joust_profile
    SOURCES charts.c heat_map.c screen.c
    USES joust_theatre)
