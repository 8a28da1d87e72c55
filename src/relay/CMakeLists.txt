ringside_library(relay SOURCES relay.c USES core_net)
ringside_program(ringside-relay SOURCES main.c USES relay)
install(FILES "${PROJECT_SOURCE_DIR}/packaging/ringside-relay.6"
    DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
