ringside_test(joust_score_view SOURCES test_score_view.c USES joust_scores)
