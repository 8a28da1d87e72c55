/* The overlay that lists what the workshop can open: drafts, the user's warriors, and the house
 * hill's to start from. Drafts can be deleted here, and nowhere else. */
#ifndef GAMES_JOUST_UI_WORKSHOP_BROWSER_H
#define GAMES_JOUST_UI_WORKSHOP_BROWSER_H

#include "core/scene/scene.h"
#include "games/joust/engine/warrior.h"
#include "games/joust/ui/workshop/draft.h"

enum browser_kind { BROWSER_NOTHING, BROWSER_DRAFT, BROWSER_FILE, BROWSER_BUNDLED };

/* Release one with browser_item_free. */
struct browser_item {
    enum browser_kind kind;
    struct draft_entry entry; /* A bundled warrior has only a name. */
    struct warrior *warrior;  /* If it is bundled. */
};

void browser_item_free(struct browser_item *item);

/* Leaves out the draft at `own_draft`, which may be NULL. If the user chooses, fills `*choice`. */
struct scene *browser_open(struct host *host, const struct joust_rules *rules,
                           const char *own_draft, struct browser_item *choice);

#endif
