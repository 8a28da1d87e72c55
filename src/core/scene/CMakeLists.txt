ringside_library(core_scene
    SOURCES controllers.c dialog.c game.c hints.c host.c lineup.c menu.c popup.c saved_replay.c
            scene.c scroll_bar.c scrubber.c share.c stack.c tabs.c text_entry.c theme.c ticker.c
    USES core_audio core_store)
ringside_embed(core_scene scene_assets interface)
