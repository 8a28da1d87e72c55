foreach(name two_copies workshop)
    ringside_test(joust_${name} SOURCES test_${name}.c USES joust_arcade LABELS threads)
endforeach()
target_link_options(test_joust_two_copies PRIVATE LINKER:--wrap=rename,--wrap=remove)

ringside_benchmark(workshop USES joust_workshop)
