# The part of Packaging.cmake for Linux and its kin: man pages, a desktop entry, a tarball, a .deb.

# Debian asks for the best compression, and for no date in the result.
function(install_compressed file destination)
    get_filename_component(name "${file}" NAME)
    add_custom_command(OUTPUT "${generated}/${name}.gz"
        COMMAND gzip -9 -n -c "${file}" > "${generated}/${name}.gz"
        DEPENDS "${file}" WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" VERBATIM)
    add_custom_target(compress_${name} ALL DEPENDS "${generated}/${name}.gz")
    install(FILES "${generated}/${name}.gz" DESTINATION "${destination}")
endfunction()

foreach(manual IN LISTS manuals)
    install_compressed("${manual}" "${CMAKE_INSTALL_MANDIR}/man6")
endforeach()

string(TIMESTAMP date "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(packaging/changelog.in "${generated}/changelog" @ONLY)
install_compressed("${generated}/changelog" "${documents}")

if(RINGSIDE_ARCADE)
    set(icons "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor")
    install(FILES packaging/ringside.desktop DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications")
    install(FILES assets/icon/ringside.svg DESTINATION "${icons}/scalable/apps")
    install(FILES assets/icon/ringside.png DESTINATION "${icons}/256x256/apps")
endif()

if(TARGET ringside-relay AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    install(FILES packaging/ringside-relay.service DESTINATION lib/systemd/system) # Never lib64.
endif()

string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_SYSTEM_NAME)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc) # The section "games" requires the programs in /usr/games.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON) # Depends is worked out from what the programs link...
get_property(CPACK_DEBIAN_PACKAGE_DEPENDS GLOBAL PROPERTY zip_package) # ...and what they load.

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS AND NOT CMAKE_CROSSCOMPILING)
    list(APPEND CPACK_GENERATOR DEB)
endif()
