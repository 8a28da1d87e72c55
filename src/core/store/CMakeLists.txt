ringside_library(core_store
    SOURCES controls.c controls_bindings.c edit.c fame.c file_edit.c ini_file.c
            journal.c player_numbers.c players.c records.c replay_file.c
            replay_folder.c settings.c store.c store_job.c transaction.c
    USES core_input core_job core_mirror core_os)
ringside_embed(core_store store_assets store)

add_subdirectory(backup)
