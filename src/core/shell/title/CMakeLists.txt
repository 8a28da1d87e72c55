target_sources(core_shell PRIVATE
    deck.c more.c player_card.c records_panel.c seat_editor.c seating.c speller.c splash.c
    title.c)
