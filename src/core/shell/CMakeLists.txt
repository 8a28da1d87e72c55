ringside_library(core_shell
    SOURCES arcade.c bout.c card.c demo.c launcher.c logo.c opener.c options.c pause.c play.c
            rebind.c replays.c results.c seating.c show.c takeover.c tally.c title.c viewer.c
    USES core_scene)
ringside_embed(core_shell shell_assets shell)
