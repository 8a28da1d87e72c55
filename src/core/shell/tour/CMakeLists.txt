target_sources(core_shell PRIVATE
    challenge.c challenge_page.c chart.c coast.c ending.c map.c meeting.c route.c stamp.c tableau.c
    traveller.c visit.c)
