ringside_library(joust_one_charge SOURCES one_charge.c USES joust_fixture joust_analysis)

foreach(name caption match_playback reasons show)
    ringside_test(joust_${name} SOURCES test_${name}.c USES joust_one_charge LABELS threads)
endforeach()
ringside_test(joust_scorer SOURCES test_scorer.c USES joust_arcade LABELS threads)
