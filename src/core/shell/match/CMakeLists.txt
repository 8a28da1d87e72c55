target_sources(core_shell PRIVATE
    demo.c flow.c live_match.c match_view.c pause.c play.c results.c seat_card.c takeover.c
    viewer.c)
