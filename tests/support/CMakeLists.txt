ringside_library(test_support
    SOURCES process.c scratch.c testing.c
    USES core_os PkgConfig::cmocka)
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(test_support PRIVATE _XOPEN_SOURCE=700) # For nftw.

if(RINGSIDE_ARCADE)
    ringside_library(test_driver SOURCES driver.c reader.c USES core_app core_simulated_link test_support SDL2::SDL2)
endif()
