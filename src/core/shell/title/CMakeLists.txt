target_sources(core_shell PRIVATE
    player_card.c records_panel.c seat_editor.c seating.c title.c title_view.c)
