ringside_library(test_folder SOURCES folder.c USES core_store test_support)

ringside_test(settings USES test_folder)
ringside_test(replay_folder USES test_folder)
ringside_test(durability USES test_folder)
ringside_test(transactions USES test_folder)
ringside_test(fame USES test_folder)
