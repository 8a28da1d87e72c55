ringside_test(joust_editor SOURCES test_editor.c USES joust_editor)
