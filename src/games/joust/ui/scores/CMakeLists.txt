# Playing hills for the screens, and showing scores.
ringside_library(joust_scores
    SOURCES challenge.c hill_builder.c match_list.c score_view.c
    USES core_game joust_hill)
