ringside_library(core_os
    SOURCES clock.c console.c file.c file_temporary.c line_reader.c output.c path.c
    USES core_base)

# Each of these has a POSIX form and a Windows one.
set(forms
    clock.c console.c file.c file_entry.c file_folder.c file_write.c process.c signals.c thread.c)
if(WIN32)
    list(TRANSFORM forms PREPEND win32/)
    target_sources(core_os PRIVATE ${forms} win32/start.c win32/win32.c)
    target_link_options(core_os INTERFACE -municode -Wl,--undefined=wmain)
elseif(EMSCRIPTEN)
    # Emscripten gives POSIX's files, in memory, and threads that fail to start.
    list(TRANSFORM forms PREPEND posix/)
    list(TRANSFORM forms REPLACE posix/process web/process)
    target_sources(core_os PRIVATE ${forms})
else()
    list(TRANSFORM forms PREPEND posix/)
    find_package(Threads REQUIRED)
    target_sources(core_os PRIVATE ${forms})
    target_link_libraries(core_os PUBLIC Threads::Threads)
endif()
if(wayland_FOUND)
    target_sources(core_os PRIVATE posix/shared_memory.c)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_sources(core_os PRIVATE posix/library.c)
    target_link_libraries(core_os PUBLIC ${CMAKE_DL_LIBS})
endif()
