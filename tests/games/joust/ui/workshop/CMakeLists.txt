foreach(name document scorer workshop)
    ringside_test(joust_${name} SOURCES test_${name}.c USES joust_arcade LABELS threads)
endforeach()
ringside_test(joust_file_form SOURCES test_file_form.c USES joust_workshop)

ringside_benchmark(workshop USES joust_workshop)
