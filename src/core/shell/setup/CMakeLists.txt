target_sources(core_shell PRIVATE match_settings.c name_picker.c profile_card.c)
