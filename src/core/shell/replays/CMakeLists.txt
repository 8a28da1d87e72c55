target_sources(core_shell PRIVATE open_file.c replay_preview.c replay_row.c replays.c)
