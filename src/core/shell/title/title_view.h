/* The state of an action game's title screen, and how it looks. title.c takes its input. */
#ifndef CORE_SHELL_TITLE_TITLE_VIEW_H
#define CORE_SHELL_TITLE_TITLE_VIEW_H

#include "core/scene/menu.h"
#include "core/shell/match/match_view.h"
#include "core/shell/match/plan.h"
#include "core/shell/title/seating.h"

enum title_row {
    TITLE_ROW_START,
    TITLE_ROW_VARIANT,
    TITLE_ROW_DOUBLES,
    TITLE_ROW_SETTINGS,
    TITLE_ROW_TOURNAMENT,
    TITLE_ROW_LADDER,
    TITLE_ROW_TRAINING,
    TITLE_ROW_BACK,
    TITLE_ROW_COUNT,
};

enum { TITLE_IN_THE_MENU = -1 };

struct title {
    struct scene scene;
    const struct game *game;
    struct match_view view; /* For its picture only. */
    struct seating seating;
    struct match_plan plan; /* What Start would play. */
    enum title_row rows[TITLE_ROW_COUNT];
    struct menu menu;
    int card; /* The place, from the left, of the card in focus; or TITLE_IN_THE_MENU. */
    int cheer_ticks[SIM_MAX_SEATS];
    int ticks;
    int idle_ticks;
};

/* In its place, with no rows yet. */
struct menu title_view_menu(void);

/* The card at that place from the left: whose seat it shows, and where it stands. */
int title_view_seat(const struct title *title, int place);
struct rect title_view_card(const struct title *title, int place);

void title_view_draw(const struct scene *scene, struct screen *screen);

#endif
