# What is installed beside the programs, and the packages that CPack makes of it all. The programs
# carry their assets inside them, so they need none of these files to run.

set(RINGSIDE_MAINTAINER "The Ringside project" CACHE STRING
    "The .deb's maintainer, as Name <address>")
set(RINGSIDE_LICENSE_FILE "" CACHE FILEPATH "The text of the licence under which packages are given")
set(RINGSIDE_NOTICES "" CACHE PATH "A folder of notices, for the libraries built in")

set(generated "${PROJECT_BINARY_DIR}/packaging")
file(MAKE_DIRECTORY "${generated}")

if(RINGSIDE_ARCADE)
    set(CPACK_PACKAGE_NAME ringside)
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Arcade of three games: Volleyring, ASCII Pong and BF Joust")
    set(CPACK_PACKAGE_DESCRIPTION
        "Volleyring and ASCII Pong are played on pads or keys.\n"
        "BF Joust is a programming game, with a theatre, lessons and a workshop.\n"
        "Its command-line referee, bfjoust, is included.")
    set(CPACK_DEBIAN_PACKAGE_CONFLICTS bfjoust)
    file(GLOB manuals CONFIGURE_DEPENDS packaging/*.6)
    if(NOT RINGSIDE_ONLINE)
        list(FILTER manuals EXCLUDE REGEX "ringside-relay\\.6$")
    endif()
    file(READ assets/fonts/LICENSE font_notice)
    string(PREPEND font_notice "\nThe font Spleen, which is built in, has these terms:\n\n")
    file(READ assets/fallback_fonts/LICENSE fallback_notice)
    string(APPEND font_notice "\n${fallback_notice}")
else()
    set(CPACK_PACKAGE_NAME bfjoust)
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Referee for the programming game BF Joust")
    set(CPACK_PACKAGE_DESCRIPTION
        "It plays matches and ranks hills of warriors, under classic or modern rules.")
    set(manuals packaging/bfjoust.6)
endif()
list(JOIN CPACK_PACKAGE_DESCRIPTION "" CPACK_PACKAGE_DESCRIPTION)

# Every system: the terms, and the notices of whatever is built in.

if(WIN32 OR EMSCRIPTEN)
    set(documents .)
    set(terms COPYRIGHT.txt)
else()
    set(documents "${CMAKE_INSTALL_DATAROOTDIR}/doc/${CPACK_PACKAGE_NAME}")
    set(terms copyright)
endif()

set(licence "No licence has been chosen for Ringside.")
if(RINGSIDE_LICENSE_FILE)
    file(READ "${RINGSIDE_LICENSE_FILE}" licence)
endif()
configure_file(packaging/copyright.in "${generated}/${terms}" @ONLY)
install(FILES "${generated}/${terms}" DESTINATION "${documents}")
if(RINGSIDE_NOTICES)
    install(DIRECTORY "${RINGSIDE_NOTICES}/" DESTINATION "${documents}/notices"
        PATTERN cmocka.txt EXCLUDE) # Only the tests link it.
endif()

if(EMSCRIPTEN)
    return() # The installed folder is the package.
endif()

if(RINGSIDE_ARCADE)
    install(FILES README.md DESTINATION "${documents}")
    install(DIRECTORY docs DESTINATION "${documents}")
else()
    install(FILES docs/players/joust.md docs/players/bfjoust.md docs/players/club.md
        DESTINATION "${documents}")
endif()

set(CPACK_PACKAGE_CONTACT "${RINGSIDE_MAINTAINER}")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git(/|$)" "^${PROJECT_SOURCE_DIR}/build/")

if(WIN32)
    set(CPACK_SYSTEM_NAME windows)
    set(CPACK_GENERATOR ZIP)
else()
    include(PackagingUnix)
endif()

include(CPack)
