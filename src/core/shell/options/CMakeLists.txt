target_sources(core_shell PRIVATE options.c rebind.c)
