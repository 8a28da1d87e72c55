# Run as a script: writes OUTPUT, a C file with the array NAME of catalogues: one for each .po file
# that the file LIST names, and the pseudo-language. It fails on a translation that does not fit its
# message in TEMPLATE.

cmake_minimum_required(VERSION 3.21)

set(work "${OUTPUT}.work")
set(ROOT "${work}/compiled")
file(REMOVE_RECURSE "${work}")
file(MAKE_DIRECTORY "${ROOT}")

set(ENV{LC_ALL} C)
execute_process(COMMAND "${awk}" -f "${CMAKE_CURRENT_LIST_DIR}/../po/pseudo.awk" "${TEMPLATE}"
    OUTPUT_FILE "${work}/qps.po" COMMAND_ERROR_IS_FATAL ANY)

# Merging drops what is out of date, and has the template say which messages are formats.
file(READ "${LIST}" translations)
set(codes qps)
foreach(translation IN LISTS translations)
    get_filename_component(code "${translation}" NAME_WE)
    list(APPEND codes ${code})
    # Where an entry has no flags, msgmerge would drop a wrong translation without a word.
    file(READ "${translation}" text)
    string(REPLACE "\n\n" "\n\n#, c-format\n" text "${text}")
    file(WRITE "${work}/${code}.given" "${text}")
    execute_process(
        COMMAND "${msgmerge}" --quiet --no-fuzzy-matching "${work}/${code}.given" "${TEMPLATE}"
        COMMAND "${msgconv}" --to-code=UTF-8 --no-wrap --force-po "--output-file=${work}/${code}.po"
        COMMAND_ERROR_IS_FATAL ANY)
endforeach()

list(SORT codes) # As Embed.cmake sorts their files.
set(functions "")
set(entries "")
foreach(code IN LISTS codes)
    execute_process(COMMAND "${msgfmt}" --check --no-hash --endianness=little
                            "--output-file=${ROOT}/${code}" "${work}/${code}.po"
        COMMAND_ERROR_IS_FATAL ANY)
    # The rule is an expression in C, and msgfmt has checked it.
    file(READ "${work}/${code}.po" text)
    if(NOT text MATCHES "\n\"Plural-Forms: *nplurals=[0-9]+; *plural=([-+*/%<>=!&|?:()n0-9 ]+)")
        message(FATAL_ERROR "${code}.po has no Plural-Forms in its header")
    endif()
    list(FIND codes ${code} index)
    string(APPEND functions
        "static uint64_t form_${index}(uint64_t n) { return ${CMAKE_MATCH_1}; }\n")
    string(APPEND entries "    {&files[${index}], form_${index}},\n")
endforeach()

set(SYMBOL ${NAME}_files)
include("${CMAKE_CURRENT_LIST_DIR}/Embed.cmake")
file(APPEND "${OUTPUT}" "\n#include \"core/base/catalogue.h\"\n\n${functions}\n"
    "const struct catalogue ${NAME}[] = {\n${entries}    {NULL, NULL}};\n")
