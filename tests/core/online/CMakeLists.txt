ringside_library(test_party SOURCES party.c USES core_online relay game_registry test_support)

ringside_test(online_match USES test_party)
ringside_test(online_admission USES test_party)
ringside_test(online_message USES test_party)
ringside_fuzzer(packet USES test_party)
ringside_benchmark(online USES test_party)
