ringside_library(test_support
    SOURCES autoplay.c process.c scratch.c testing.c
    USES core_os core_sim PkgConfig::cmocka)
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(test_support PRIVATE _XOPEN_SOURCE=700) # For nftw.

if(WIN32)
    target_sources(test_support PRIVATE win32/posix.c win32/process.c)
    target_include_directories(test_support PUBLIC win32)
    target_compile_options(test_support PUBLIC "SHELL:-include support/win32/posix.h"
        -Wno-format) # cmocka's header takes its printf for Microsoft's.
    file(CONFIGURE OUTPUT manifest.rc
        CONTENT [[1 24 "@PROJECT_SOURCE_DIR@/packaging/windows/program.manifest"]])
    add_library(test_manifest OBJECT "${CMAKE_CURRENT_BINARY_DIR}/manifest.rc")
else()
    target_sources(test_support PRIVATE posix/process.c posix/testing.c)
    set(built "${PROJECT_BINARY_DIR}/bin/")
    set(runnable "${built}")
    if(CMAKE_CROSSCOMPILING_EMULATOR)
        set(runnable "${PROJECT_BINARY_DIR}/emulated/")
        list(JOIN CMAKE_CROSSCOMPILING_EMULATOR "' '" emulator)
        foreach(name IN ITEMS bfjoust ringside ringside-relay)
            file(GENERATE OUTPUT "${runnable}${name}"
                CONTENT "#!/bin/sh\nexec '${emulator}' '${built}${name}' \"$@\"\n"
                FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
        endforeach()
    endif()
    target_compile_definitions(test_support PRIVATE
        BUILT_PROGRAMS="${built}" RUNNABLE_PROGRAMS="${runnable}")
endif()

if(RINGSIDE_ARCADE)
    ringside_library(test_link SOURCES simulated.c USES core_network test_support)
    ringside_library(test_driver SOURCES driver.c driver_controls.c spell.c USES core_app test_link test_support SDL2::SDL2)
endif()
