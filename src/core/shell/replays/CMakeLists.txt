target_sources(core_shell PRIVATE
    deleting.c keeping.c open_file.c replay_list.c replay_preview.c replay_questions.c replay_row.c replays.c)
