# What is stored, through kills, failed writes, damage and other copies of the arcade.

ringside_library(test_faults SOURCES faults.c USES core_os test_support)
target_link_options(test_faults INTERFACE
    LINKER:--wrap=file_write,--wrap=file_rename,--wrap=file_remove)

ringside_test(store_model SOURCES test_store_model.c model.c USES test_faults core_shell game_registry)
if(CMAKE_CROSSCOMPILING)
    target_compile_definitions(test_store_model PRIVATE EMULATED)
endif()
ringside_test(match_saving USES test_faults test_sofa)
ringside_test(damaged_data USES test_sofa)
