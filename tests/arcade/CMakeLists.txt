# The whole arcade, through the real program.

ringside_test(arcade_smoke USES test_driver game_registry)
