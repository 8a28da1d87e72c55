ringside_library(joust_one_charge SOURCES one_charge.c USES joust_fixture joust_hill joust_playback)

foreach(name caption match_playback reasons sounds)
    ringside_test(joust_${name} SOURCES test_${name}.c USES joust_one_charge LABELS threads)
endforeach()
