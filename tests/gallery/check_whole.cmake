# Fails if the source has a screen, or a dialog within one, that the gallery takes no shot of. What
# it cannot make out counts as missing.
#
#   cmake -DSOURCE_DIR=<project root> -P check_whole.cmake

cmake_minimum_required(VERSION 3.21)

set(literal "\"[^\"]+\"")

# Without comments or line breaks, and without the brackets that would upset CMake's lists.
function(read_code file result)
    file(READ "${file}" text)
    string(REGEX REPLACE "/\\*[^*]*\\*+([^/*][^*]*\\*+)*/" "" text "${text}")
    string(REGEX REPLACE "[][ \n]+" " " text "${text}")
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

set(scenes_shot "")
set(dialogs_shot "") # Each is `"scene", "id"`.
file(GLOB walks "${SOURCE_DIR}/tests/gallery/test_gallery_*.c")
foreach(walk IN LISTS walks)
    read_code("${walk}" code)
    string(REGEX MATCHALL "gallery_(shot|dialog)\\([^;]*" calls "${code}")
    foreach(call IN LISTS calls)
        string(REGEX MATCH "${literal}" scene "${call}")
        list(APPEND scenes_shot "${scene}")
        if(call MATCHES "^gallery_dialog[^\"]*(${literal}, ${literal})")
            list(APPEND dialogs_shot "${CMAKE_MATCH_1}")
        endif()
    endforeach()
endforeach()
list(REMOVE_DUPLICATES scenes_shot)
list(REMOVE_DUPLICATES dialogs_shot)

# A preview is only ever part of another screen, and online play wraps two under their own names.
list(APPEND scenes_shot [["preview"]] [["replay preview"]] [["joust preview"]] [["joust bout"]]
    [["play"]] [["results"]])

# Uses up a shot, so that two things with one name need two.
function(claim shots pattern what)
    set(matching ${${shots}})
    list(FILTER matching INCLUDE REGEX "${pattern}")
    if(matching)
        list(GET matching 0 shot)
        list(FIND ${shots} "${shot}" place)
        list(REMOVE_AT ${shots} ${place})
        set(${shots} "${${shots}}" PARENT_SCOPE)
    else()
        set(missing "${missing}\n  ${what}" PARENT_SCOPE)
    endif()
endfunction()

set(missing "")
file(GLOB_RECURSE sources RELATIVE "${SOURCE_DIR}" "${SOURCE_DIR}/src/*.c")
list(FILTER sources EXCLUDE REGEX "^src/core/ui/")
if(NOT sources)
    message(FATAL_ERROR "${SOURCE_DIR} has no source")
endif()
foreach(source IN LISTS sources)
    read_code("${SOURCE_DIR}/${source}" code)
    set(overlays 0)
    string(REGEX MATCHALL "struct scene_type[^;=*(]*(= |\\)){[^;]*" types "${code}")
    list(FILTER types EXCLUDE REGEX "\\.next =")
    foreach(type IN LISTS types)
        string(REGEX MATCHALL "${literal}" names "${type}")
        if(NOT names)
            string(APPEND missing "\n  a screen whose name is no literal, in ${source}")
        endif()
        foreach(name IN LISTS names)
            claim(scenes_shot "^${name}$" "the screen ${name}, in ${source}")
        endforeach()
        if(type MATCHES "\\.overlay = true")
            math(EXPR overlays "${overlays} + 1")
        endif()
    endforeach()

    # An id is a literal that comes before the title. An overlay's own dialog needs none.
    string(REGEX MATCHALL "ui_(modal|ask)\\([^;]*" dialogs "${code}")
    foreach(dialog IN LISTS dialogs)
        string(REGEX REPLACE "(_\\(|\\.title).*" "" before_title "${dialog}")
        string(REGEX MATCHALL "${literal}" ids "${before_title}")
        if(NOT ids AND overlays EQUAL 0)
            string(APPEND missing "\n  a dialog with no id, in ${source}")
        elseif(NOT ids)
            math(EXPR overlays "${overlays} - 1")
        endif()
        foreach(id IN LISTS ids)
            string(REGEX REPLACE "%[a-z]" ".+" pattern "${id}")
            claim(dialogs_shot ", ${pattern}$" "the dialog ${id}, in ${source}")
        endforeach()
    endforeach()
endforeach()

if(missing)
    message(FATAL_ERROR "The gallery has no shot of:${missing}")
endif()
