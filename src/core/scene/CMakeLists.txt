ringside_library(core_scene
    SOURCES controllers.c dialog.c saved_replay.c scene.c services.c setting_row.c share.c stack.c
            text_entry.c ticker.c wait.c
    USES core_audio core_party core_ui)
ringside_embed(core_scene scene_assets interface)
