/* The workshop's state, shared by its parts: workshop.c takes the input, commands.c has the menu
 * and the shortcuts, files.c opens and saves, tools.c searches and studies, and view.c draws. */
#ifndef GAMES_JOUST_UI_WORKSHOP_STATE_H
#define GAMES_JOUST_UI_WORKSHOP_STATE_H

#include "games/joust/analysis/scorer.h"
#include "games/joust/library/document.h"
#include "games/joust/library/hill_list.h"
#include "games/joust/ui/editor/pane.h"
#include "games/joust/ui/scores/match_list.h"
#include "games/joust/ui/workshop/open_dialog.h"
#include "games/joust/ui/workshop/palette.h"
#include "games/joust/ui/workshop/workshop.h"

enum { WORKSHOP_MAX_QUERY = 60 }; /* In bytes. */

struct workshop;

/* Something that the user can ask for. */
typedef struct scene_change workshop_command(struct workshop *workshop);

/* What an overlay is asking, and where it leaves its answer. */
struct question {
    workshop_command *const
        *commands; /* One for each choice of a dialog, any of them NULL; or NULL. */
    int answer;
    int menu_item;
    int hill;
    bool folder_added;
    struct open_item offered;
    struct open_item chosen;
    char *save_path;
    struct warrior *bred;
    struct warrior *tuned;
    uint32_t cycle;
    uint32_t last_cycle;
};

struct workshop {
    struct scene scene;
    struct document *document;
    struct hill_list hills;
    struct workshop_goal goal; /* While there is one, it takes the chosen hill's place. */
    const struct joust_rules *rules;

    struct scorer *scorer;
    bool score_due; /* Whatever the revision is. */
    uint64_t scored_revision;
    bool baseline_due; /* Whatever the hash is. */
    uint32_t baseline_hash;
    struct difference since_scored;
    int busy_ticks;

    struct pane pane;
    struct palette palette;
    struct match_list matches; /* The strongest opponent first. */
    bool on_matches;
    bool by_pad;
    char query[WORKSHOP_MAX_QUERY + 1];
    bool query_shown;        /* Until the next edit. */
    struct search_pair pair; /* The brackets at this place: */
    size_t pair_cursor;

    workshop_command *next; /* To run in the next update, or NULL. */
    struct error trouble;   /* To show in the next update, unless it is empty. */
    struct question question;
};

#endif
