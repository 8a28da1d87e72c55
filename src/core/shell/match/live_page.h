/* The page on which a match is played: the court and, round it, the seats' cards or the buttons for
 * thumbs, and a way to pause. What is hidden keeps its room, so the court never moves. */
#ifndef CORE_SHELL_MATCH_LIVE_PAGE_H
#define CORE_SHELL_MATCH_LIVE_PAGE_H

#include "core/shell/match/live_match.h"

/* A zeroed one shows the court alone. */
struct live_page {
    bool playing; /* The buttons for fingers show. */
    bool cards;
    bool hints;
    int count_in; /* Or 0. */
};

struct live_page_event {
    uint8_t thumbs[DEVICE_COUNT]; /* sim_button bits, by the set of keys that they stand in for. */
    bool pause;
};

/* The whole of it. */
struct live_page_event live_page_add(struct ui *ui, const struct live_match *live,
                                     struct live_page page);

void live_page_add_banner(struct ui *ui, uint32_t colour, const char *text);

#endif
