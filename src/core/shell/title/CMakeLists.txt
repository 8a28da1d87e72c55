target_sources(core_shell PRIVATE more.c records_panel.c splash.c title.c)
