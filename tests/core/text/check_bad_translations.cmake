# A translation that could crash the program has to stop the build. Each case spoils samples/pl.po
# in one way, and compiles it as the build does.

cmake_minimum_required(VERSION 3.21)

file(READ "${CMAKE_CURRENT_LIST_DIR}/samples/pl.po" sound)
set(LIST "${WORK}/list")
set(NAME spoilt)
file(WRITE "${LIST}" "${WORK}/pl.po")

function(expect_refusal good bad complaint)
    string(REPLACE "${good}" "${bad}" spoilt "${sound}")
    file(WRITE "${WORK}/pl.po" "${spoilt}")
    foreach(name msgmerge msgconv msgfmt awk TEMPLATE LIST NAME)
        list(APPEND settings "-D${name}=${${name}}")
    endforeach()
    execute_process(COMMAND "${CMAKE_COMMAND}" ${settings} "-DOUTPUT=${WORK}/out.c"
                            -P "${CMAKE_CURRENT_LIST_DIR}/../../../cmake/Catalogues.cmake"
        RESULT_VARIABLE status ERROR_VARIABLE said)
    if(status EQUAL 0 OR NOT said MATCHES "${complaint}")
        message(SEND_ERROR "'${bad}' was not refused with '${complaint}': ${said}")
    endif()
endfunction()

expect_refusal("%2$d ma %1$s" "%d ma %s" "format specifications .* are not the same")
expect_refusal("%2$d ma %1$s" "%2$d ma" "refers to argument number 2 but ignores")
expect_refusal("Graj" "Graj %s" "number of format specifications")
expect_refusal("%d punkty" "%s punkty" "format specifications .* are not the same")
expect_refusal("? 1 : 2" "? 1 : 3" "plural expression can produce values as large as 3")
expect_refusal("n==1 ?" "n/0 ?" "division by zero")
