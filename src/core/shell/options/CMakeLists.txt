target_sources(core_shell PRIVATE device_list.c options.c rebind.c)
