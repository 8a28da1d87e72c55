/* The case around the tube. Its instruments show all that has no place in the grid. */
#ifndef GAMES_PONG_VIEW_MONITOR_H
#define GAMES_PONG_VIEW_MONITOR_H

#include "games/pong/view/tube.h"

struct pong_readings {
    const char *names[SIM_TEAMS]; /* Up to 7 characters. */
    int scores[SIM_TEAMS];
    const char *caption; /* Over the middle window. */
    int number;          /* In that window. */
    bool urgent;         /* The window is lit up. */
    int speed;           /* In tenths of a row a second. */
};

/* Covers all of the canvas but the tube. */
void pong_monitor_draw(const struct pong_readings *readings, enum pong_phosphor phosphor,
                       struct canvas *canvas);

#endif
