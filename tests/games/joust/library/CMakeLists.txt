foreach(name editor file_form)
    ringside_test(joust_${name} SOURCES test_${name}.c USES joust_library)
endforeach()
ringside_test(joust_document SOURCES test_document.c USES joust_arcade LABELS threads)
