target_sources(core_shell PRIVATE replay_preview.c replay_row.c replays.c)
