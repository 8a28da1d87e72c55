# Showing scores.
ringside_library(joust_scores
    SOURCES match_list.c score_view.c strip.c
    USES core_game joust_analysis joust_art)
