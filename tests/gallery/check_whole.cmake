# Fails if the source has a screen, or a dialog within one, that the gallery takes no shot of. A
# preview is only ever part of another screen.
#
#   cmake -DSOURCE_DIR=<project root> -P check_whole.cmake

cmake_minimum_required(VERSION 3.21)

# Every match in the files, up to the end of its statement.
function(find_all pattern result)
    set(found "")
    foreach(file IN LISTS ARGN)
        file(READ "${file}" text)
        string(REGEX MATCHALL "${pattern}[^;]*" matches "${text}")
        list(APPEND found ${matches})
    endforeach()
    if(NOT found)
        message(FATAL_ERROR "Nothing in ${SOURCE_DIR} matches ${pattern}")
    endif()
    set(${result} "${found}" PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE sources "${SOURCE_DIR}/src/*.c")
file(GLOB walks "${SOURCE_DIR}/tests/gallery/test_gallery_*.c")
find_all("gallery_shot\\(" shots ${walks})
find_all("struct scene_type [a-z_]+ = {" types ${sources})
find_all("struct ui_dialog\\){" dialogs ${sources})

set(missing "")
foreach(type IN LISTS types)
    if(type MATCHES "\\.frame")
        string(REGEX MATCH "\"[^\"]+\"" name "${type}")
        if(NOT name MATCHES "preview\"" AND NOT shots MATCHES "gallery_shot\\([^,]+,[ \n]+${name},")
            list(APPEND missing "the screen ${name}")
        endif()
    endif()
endforeach()
foreach(dialog IN LISTS dialogs)
    string(REGEX REPLACE "(_\\(|\\.title).*" "" before_title "${dialog}")
    string(REGEX MATCHALL "\"[^\"]+\"" ids "${before_title}")
    foreach(id IN LISTS ids)
        string(REGEX REPLACE "\"$" "" start "${id}")
        if(NOT shots MATCHES "${start}[\" -]")
            list(APPEND missing "the dialog ${id}")
        endif()
    endforeach()
endforeach()

if(missing)
    list(JOIN missing "\n  " missing)
    message(FATAL_ERROR "The gallery has no shot of:\n  ${missing}")
endif()
