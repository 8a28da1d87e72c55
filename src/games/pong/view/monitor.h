/* The case around the tube. Its instruments show all that has no place in the grid. */
#ifndef GAMES_PONG_VIEW_MONITOR_H
#define GAMES_PONG_VIEW_MONITOR_H

#include "games/pong/view/portrait.h"
#include "games/pong/view/tube.h"

struct pong_readings {
    const struct view_art *art;
    const struct view_seat *seats;
    int seat_count;
    struct pong_pose poses[SIM_MAX_SEATS];
    const char *names[SIM_TEAMS];
    int scores[SIM_TEAMS];
    int sets[SIM_TEAMS];
    int sets_to_win;     /* Lamps for them are shown if it is more than one. */
    const char *caption; /* Over the middle window. */
    int number;          /* In that window. */
    bool urgent;         /* The window is lit up. */
    const char *stake;   /* "MATCH POINT" or "SET POINT", at such a point. Otherwise NULL. */
    int speed;           /* In tenths of a row a second. */
};

/* Covers all of the canvas but the tube. */
void pong_monitor_draw(const struct pong_tube *tube, const struct pong_readings *readings);

#endif
