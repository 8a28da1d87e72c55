ringside_test(volleyring_view SOURCES test_view.c USES volleyring_view)
ringside_test(volleyring_characters SOURCES test_characters.c USES volleyring_view)
ringside_test(volleyring_courts SOURCES test_courts.c USES game_volleyring)
