target_sources(core_shell PRIVATE attempt.c list.c medal.c)
