# From the text that is marked in the sources to the catalogues in the program, by gettext's tools.

foreach(tool xgettext msgmerge msgconv msgfmt awk)
    find_program(RINGSIDE_${tool} ${tool} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    list(APPEND translation_tools "-D${tool}=${RINGSIDE_${tool}}")
endforeach()

# ringside_catalogues(TARGET SYMBOL TEMPLATE file SOURCES file... [TRANSLATIONS file.po...])
# Makes the template from the sources. Compiles the translations and the pseudo-language into TARGET,
# as `const struct catalogue SYMBOL[]` (see core/base/catalogue.h). The second step is the slower,
# and runs only when a message has changed.
function(ringside_catalogues target symbol)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "TEMPLATE" "SOURCES;TRANSLATIONS")
    set(scripts "${PROJECT_SOURCE_DIR}/cmake")
    set(stem "${CMAKE_CURRENT_BINARY_DIR}/${symbol}")
    file(CONFIGURE OUTPUT "${stem}.sources" CONTENT "${arg_SOURCES}")
    file(CONFIGURE OUTPUT "${stem}.translations" CONTENT "${arg_TRANSLATIONS}")
    add_custom_command(OUTPUT "${arg_TEMPLATE}"
        COMMAND "${CMAKE_COMMAND}" ${translation_tools} "-DLIST=${stem}.sources"
                "-DOUTPUT=${arg_TEMPLATE}" -P "${scripts}/Template.cmake"
        DEPENDS ${arg_SOURCES} "${stem}.sources" "${scripts}/Template.cmake"
        COMMENT "Gathering the messages"
        VERBATIM)
    add_custom_command(OUTPUT "${stem}.c"
        COMMAND "${CMAKE_COMMAND}" ${translation_tools} "-DTEMPLATE=${arg_TEMPLATE}"
                "-DLIST=${stem}.translations" "-DNAME=${symbol}" "-DOUTPUT=${stem}.c"
                -P "${scripts}/Catalogues.cmake"
        DEPENDS "${arg_TEMPLATE}" ${arg_TRANSLATIONS} "${stem}.translations"
                "${scripts}/Catalogues.cmake" "${scripts}/Embed.cmake"
                "${PROJECT_SOURCE_DIR}/po/pseudo.awk"
        COMMENT "Compiling the translations"
        VERBATIM)
    # Plural-Forms is compiled as it is written, which need not be in our style.
    set_source_files_properties("${stem}.c" PROPERTIES COMPILE_OPTIONS -w)
    target_sources(${target} PRIVATE "${stem}.c")
endfunction()
