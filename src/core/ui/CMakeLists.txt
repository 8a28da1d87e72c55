ringside_library(core_ui
    SOURCES bar.c commands.c draw.c field.c focus.c keyboard.c layout.c line.c list.c pointer.c question.c
            scrubber.c session.c theme.c tree.c ui.c widgets.c
    USES core_input core_text)
