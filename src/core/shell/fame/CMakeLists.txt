target_sources(core_shell PRIVATE event_page.c hall.c honours.c player_page.c)
