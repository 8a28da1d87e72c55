target_sources(core_shell PRIVATE
    award_cards.c
    clips.c court.c demo.c flow.c live_match.c live_page.c match_summary.c match_view.c moves.c
    next_up.c
    pause.c plan.c play.c points.c portrait.c results.c seat_card.c takeover.c thumbs.c viewer.c)
