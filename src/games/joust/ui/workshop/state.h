/* The workshop's state, shared by its three parts: workshop.c takes the input, commands.c works
 * the files and asks the questions, and view.c draws. */
#ifndef GAMES_JOUST_UI_WORKSHOP_STATE_H
#define GAMES_JOUST_UI_WORKSHOP_STATE_H

#include "core/scene/menu.h"
#include "games/joust/ui/editor/pane.h"
#include "games/joust/ui/workshop/document.h"
#include "games/joust/ui/workshop/open_dialog.h"
#include "games/joust/ui/workshop/palette.h"
#include "games/joust/ui/workshop/scorer.h"
#include "games/joust/ui/workshop/workshop.h"

enum command {
    COMMAND_NONE,
    COMMAND_MENU,
    COMMAND_SAVE,
    COMMAND_SAVE_AS,
    COMMAND_OVERWRITE,
    COMMAND_OVERWRITE_PROTECTED,
    COMMAND_RELOAD,
    COMMAND_OPEN,
    COMMAND_NEW,
    COMMAND_REVERT,
    COMMAND_RULES,
    COMMAND_OFFER_DRAFT, /* Of the warrior that is open. */
    COMMAND_OFFER_ANY_DRAFT,
    COMMAND_RESUME_DRAFT,
    COMMAND_LEAVE,
    COMMAND_COPY_AND_LEAVE,
};

/* What an overlay is asking, and where it leaves its answer. */
struct question {
    const enum command *commands; /* One for each choice of a dialog, or NULL. */
    int answer;
    struct open_item offered;
    struct open_item chosen;
    char *save_path;
};

struct workshop {
    struct scene scene;
    struct document *document;
    const struct joust_rules *rules;
    int goal;

    struct scorer *scorer;
    bool score_due; /* Whatever the revision is. */
    uint64_t scored_revision;
    bool baseline_due; /* Whatever the hash is. */
    uint32_t baseline_hash;
    struct difference since_scored;
    int busy_ticks;

    struct pane pane;
    struct palette palette;
    struct menu matches; /* One for each house warrior, the strongest first. */
    bool on_matches;
    bool by_pad;

    enum command next;    /* To run in the next update. */
    struct error trouble; /* To show in the next update, unless it is empty. */
    struct question question;
};

#endif
