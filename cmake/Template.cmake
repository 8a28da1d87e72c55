# Run as a script: writes OUTPUT, the template of the messages in the files that the file LIST names.
# It is left untouched if they are as they were. What is amiss with a message goes to OUTPUT.faults,
# for scripts/lint.

cmake_minimum_required(VERSION 3.21)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
file(READ "${LIST}" sources)
string(REPLACE "${root}/" "" sources "${sources}")
set(packs ${sources})
list(FILTER packs INCLUDE REGEX "\\.ini$")
list(FILTER sources EXCLUDE REGEX "\\.ini$")

set(marks _:1 N_:1 P_:1,2 C_:1c,2 NC_:1c,2 error_format:2 ERROR_FAIL:2
    error_from_errno:3 ERROR_FAIL_ERRNO:3 win32_fail:3 win32_path:2)
list(TRANSFORM marks PREPEND --keyword=)
# Any text may be handed to printf, so every translation is checked as a format.
set(formats _:1 N_:1 P_:1 P_:2 C_:2 NC_:2 error_format:2 ERROR_FAIL:2)
list(TRANSFORM formats REPLACE ".+" "--flag=\\0:c-format")
list(APPEND formats --flag=_:1:javascript-format) # For the page's scripts.

set(draft "${OUTPUT}.new")
set(extract "${xgettext}" --from-code=UTF-8 --no-wrap --add-location=file --force-po
    --package-name=Ringside "--output=${draft}" --keyword)
execute_process(COMMAND ${extract} ${marks} ${formats} --add-comments=Translators:
                        --check=space-ellipsis ${sources}
    WORKING_DIRECTORY "${root}" ERROR_VARIABLE faults ECHO_ERROR_VARIABLE COMMAND_ERROR_IS_FATAL ANY)
if(packs)
    # A pack's INI has the syntax of a desktop file, as far as its names go.
    execute_process(COMMAND ${extract} --join-existing --language=Desktop --keyword=name
                            --keyword=court ${packs}
        WORKING_DIRECTORY "${root}" ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)
endif()

file(READ "${draft}" template)
string(REGEX MATCHALL "[^\n]*%<PRI[^\n]*" unportable "${template}")
foreach(line IN LISTS unportable)
    string(APPEND faults "${line}: a PRI macro differs between systems, so cast the number\n")
endforeach()
file(WRITE "${OUTPUT}.faults" "${faults}")

string(REGEX REPLACE "\"POT-Creation-Date: [^\n]*\n" "" template "${template}")
string(REPLACE "charset=CHARSET" "charset=UTF-8" template "${template}")
file(WRITE "${draft}" "${template}")
file(COPY_FILE "${draft}" "${OUTPUT}" ONLY_IF_DIFFERENT)
file(REMOVE "${draft}")
