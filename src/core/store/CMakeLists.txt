ringside_library(core_store
    SOURCES controls.c ini_file.c ini_text.c ini_value.c players.c records.c settings.c replay_folder.c store.c
    USES core_input core_os)
ringside_embed(core_store store_assets store)
