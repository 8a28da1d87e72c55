# The platform in a browser. The program is a module, createRingside, which page/main.js starts.

set(web "${CMAKE_CURRENT_LIST_DIR}")
target_sources(core_platform PRIVATE web/browser.c web/events.c web/video.c web/window.c)
target_link_options(core_platform INTERFACE
    "SHELL:--js-library \"${web}/page.js\""
    -sMODULARIZE -sEXPORT_NAME=createRingside -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sWASM_BIGINT
    -sEXPORTED_RUNTIME_METHODS=FS,allocateUTF8
    # Only the page calls events.c, so the linker must be told of one of its functions.
    -sEXPORTED_FUNCTIONS=_main,_malloc,_free,_events_key)
set_property(TARGET core_platform APPEND PROPERTY INTERFACE_LINK_DEPENDS "${web}/page.js")

install(DIRECTORY "${web}/page/" DESTINATION . PATTERN index.html EXCLUDE)
install(FILES "${PROJECT_BINARY_DIR}/bin/ringside.wasm" DESTINATION .)
install(FILES "${PROJECT_SOURCE_DIR}/assets/icon/ringside.svg" DESTINATION .)

# The loading bar needs the program's size, which a server that compresses does not tell.
install(CODE "
    file(SIZE \"${PROJECT_BINARY_DIR}/bin/ringside.wasm\" program_size)
    configure_file(\"${web}/page/index.html\" \"\${CMAKE_INSTALL_PREFIX}/index.html\" @ONLY)")
