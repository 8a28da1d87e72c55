target_sources(core_shell PRIVATE records_panel.c seating.c title.c)
