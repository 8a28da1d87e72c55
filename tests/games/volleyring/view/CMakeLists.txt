ringside_test(volleyring_view SOURCES test_view.c USES volleyring_view)
