target_sources(core_shell PRIVATE
    clips.c demo.c flow.c live_match.c match_summary.c match_view.c pause.c plan.c play.c
    points.c portrait.c results.c seat_card.c takeover.c viewer.c)
