ringside_test(glyphs USES core_text)
ringside_test(text USES core_text)

ringside_test(translate USES core_base)
set(template "${CMAKE_CURRENT_BINARY_DIR}/sample.pot")
ringside_catalogues(test_translate sample_catalogues TEMPLATE "${template}"
    SOURCES "${CMAKE_CURRENT_SOURCE_DIR}/test_translate.c"
    TRANSLATIONS "${CMAKE_CURRENT_SOURCE_DIR}/samples/pl.po")
add_test(NAME bad_translations
    COMMAND "${CMAKE_COMMAND}" ${translation_tools} "-DTEMPLATE=${template}"
            "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/spoilt"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/check_bad_translations.cmake")
