ringside_test(replay USES game_tug)
ringside_fuzzer(replay USES game_registry)
ringside_benchmark(seek USES game_registry)
ringside_test(scoring USES core_sim)
