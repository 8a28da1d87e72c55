# What is installed beside the programs, and the .deb and tarball that CPack makes of it all.
# The programs carry their assets inside them, so they need none of these files to run.

install(FILES packaging/bfjoust.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")

if(RINGSIDE_ARCADE)
    set(CPACK_PACKAGE_NAME ringside)
    set(CPACK_PACKAGE_DESCRIPTION
        "Puffin Quoits and ASCII Pong are for one or two players, on pads or keys.\n"
        "BF Joust is a programming game, with a theatre, lessons and a workshop.\n"
        "Its command-line referee, bfjoust, is included.")
    set(CPACK_DEBIAN_PACKAGE_CONFLICTS bfjoust)
    set(icon_dir "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor")

    install(FILES packaging/ringside.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
    install(FILES packaging/ringside.desktop DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications")
    install(FILES assets/icon/ringside.svg DESTINATION "${icon_dir}/scalable/apps")
    install(FILES assets/icon/ringside.png DESTINATION "${icon_dir}/256x256/apps")
    install(FILES assets/fonts/LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME LICENSE.spleen)
    install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
    install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DOCDIR}")
else()
    set(CPACK_PACKAGE_NAME bfjoust)
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "A referee for the programming game BF Joust")
    set(CPACK_PACKAGE_DESCRIPTION
        "It plays matches and ranks hills of warriors, under classic or modern rules.")

    install(DIRECTORY docs/ DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/bfjoust"
        FILES_MATCHING PATTERN "*joust*.md" PATTERN images EXCLUDE)
endif()

list(JOIN CPACK_PACKAGE_DESCRIPTION "" CPACK_PACKAGE_DESCRIPTION)
string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_SYSTEM_NAME)
set(CPACK_PACKAGE_CONTACT "The Ringside project")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git(/|$)" "^${PROJECT_SOURCE_DIR}/build/")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON) # Depends is worked out from what the programs link.

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()

include(CPack)
