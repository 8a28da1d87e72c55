target_sources(core_shell PRIVATE ladder.c)
