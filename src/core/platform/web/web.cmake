# The platform in a browser. The program is a module, createRingside, which page/main.js starts.

set(web "${CMAKE_CURRENT_LIST_DIR}")
target_sources(core_platform PRIVATE web/browser.c web/events.c web/fallback_font.c
    web/video.c web/window.c)
ringside_js_library(core_platform web/page.js)
target_link_options(core_platform INTERFACE
    -sMODULARIZE -sEXPORT_NAME=createRingside -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sWASM_BIGINT
    -sEXPORTED_RUNTIME_METHODS=FS,allocateUTF8,ccall
    # The stack is as large as Linux's. Emscripten's own choice varies, down to 64 KiB.
    -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB
    # Only the page calls events.c, so the linker must be told of one of its functions.
    -sEXPORTED_FUNCTIONS=_main,_malloc,_free,_events_key)

find_program(RINGSIDE_NODE NAMES node nodejs REQUIRED) # Emscripten needs it too.
install(CODE "
    file(GLOB page \"${web}/page/*\" \"${PROJECT_SOURCE_DIR}/assets/fallback_fonts/*.otb\")
    execute_process(COMMAND_ERROR_IS_FATAL ANY
        COMMAND \"${RINGSIDE_NODE}\" \"${PROJECT_SOURCE_DIR}/packaging/web/assemble.js\"
            \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\" \"${web}/index.html\" \"${web}/start.js\" \${page}
            \"${PROJECT_BINARY_DIR}/bin/ringside.js\" \"${PROJECT_BINARY_DIR}/bin/ringside.wasm\"
            \"${PROJECT_SOURCE_DIR}/assets/icon/ringside.svg\")")
