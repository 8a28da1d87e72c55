ringside_library(core_os
    SOURCES clock.c console.c file.c file_folder.c file_write.c path.c process.c signals.c thread.c
    USES core_base Threads::Threads)
if(wayland_FOUND)
    target_sources(core_os PRIVATE shared_memory.c)
endif()
