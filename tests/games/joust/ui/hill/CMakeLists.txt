foreach(name hill_job hill_screen)
    ringside_test(joust_${name} SOURCES test_${name}.c USES joust_arcade LABELS threads)
endforeach()
