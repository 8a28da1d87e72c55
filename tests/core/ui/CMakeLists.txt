ringside_library(test_rig SOURCES rig.c USES core_ui test_support)

foreach(name layout focus touch dialogs)
    ringside_test(ui_${name} USES test_rig)
endforeach()
