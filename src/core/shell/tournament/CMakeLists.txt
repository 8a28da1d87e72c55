target_sources(core_shell PRIVATE
    board.c entries.c flow.c podium.c saved_tournament.c schedule.c standings.c)
