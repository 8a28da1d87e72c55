target_sources(core_shell PRIVATE
    card_editor.c card_face.c cards.c cards_commands.c deck.c screen.c seating.c
    speller.c strip.c)
