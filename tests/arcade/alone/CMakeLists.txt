# Playing alone: the tour and the trials.

ringside_library(test_proofs SOURCES entrant.c proofs.c USES game_registry test_support)
target_compile_definitions(test_proofs PRIVATE PROOFS="${CMAKE_CURRENT_SOURCE_DIR}/proofs")

ringside_library(test_walk SOURCES walk.c USES test_proofs test_sofa)
target_link_options(test_walk INTERFACE LINKER:--wrap=match_step)

ringside_test(trials USES test_proofs)
ringside_test(trial_screens USES test_walk)
ringside_test(tour USES test_walk)
ringside_test(challenge USES test_sofa)

ringside_benchmark(trials USES test_proofs)

ringside_benchmark(tour USES core_shell test_proofs pong_court volleyring_support)
