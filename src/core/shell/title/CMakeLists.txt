target_sources(core_shell PRIVATE
    match_settings.c name_picker.c player_card.c records_panel.c seat_editor.c seating.c title.c)
