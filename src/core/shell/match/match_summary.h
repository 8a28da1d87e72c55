/* A finished match in words and figures, as its results show it. */
#ifndef CORE_SHELL_MATCH_MATCH_SUMMARY_H
#define CORE_SHELL_MATCH_MATCH_SUMMARY_H

#include "core/shell/match/live_match.h"

enum { MATCH_SUMMARY_LINE_SIZE = 3 * RECORDING_LABEL_SIZE };

struct match_summary {
    char verdict[MATCH_SUMMARY_LINE_SIZE];
    uint32_t colour; /* The winner's. */
    char score[MATCH_SUMMARY_LINE_SIZE];
    char series[MATCH_SUMMARY_LINE_SIZE]; /* These two may be empty. */
    char record[MATCH_SUMMARY_LINE_SIZE];
    struct game_figure figures[GAME_MAX_FIGURES];
    int figure_count;
};

/* The match has been concluded. `wins` counts it and the rematches before it. */
struct match_summary match_summary_of(const struct live_match *live, const int wins[SIM_TEAMS]);

/* The table of figures, with a column for each team. */
int match_summary_figures_height(const struct match_summary *summary);
void match_summary_draw_figures(const struct match_summary *summary, const struct live_match *live,
                                struct canvas *canvas, struct rect area);

#endif
