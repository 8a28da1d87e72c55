ringside_library(test_support
    SOURCES process.c scratch.c testing.c
    USES core_os PkgConfig::cmocka)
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
    # Under qemu, the programs that tests start need it too.
    list(TRANSFORM CMAKE_CROSSCOMPILING_EMULATOR REPLACE ".+" [["\0",]] OUTPUT_VARIABLE emulator)
    list(JOIN emulator "" emulator)
    target_compile_definitions(test_support PRIVATE
        "EMULATOR=${emulator}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")
endif()

if(RINGSIDE_ARCADE)
    ringside_library(test_driver SOURCES driver.c reader.c USES core_app core_simulated_link test_support SDL2::SDL2)
endif()
