ringside_library(test_pictures SOURCES picture.c USES core_export test_support)

ringside_test(exporter USES test_pictures)
