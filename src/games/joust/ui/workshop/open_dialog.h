/* The overlay that lists what the workshop can open: drafts, the user's warriors, those of the
 * chosen folder, and the house hill's to start from, with the text of the selected one. Drafts can
 * be deleted here, and nowhere else. */
#ifndef GAMES_JOUST_UI_WORKSHOP_OPEN_DIALOG_H
#define GAMES_JOUST_UI_WORKSHOP_OPEN_DIALOG_H

#include "core/scene/scene.h"
#include "games/joust/engine/warrior.h"
#include "games/joust/library/draft.h"

enum open_kind { OPEN_NOTHING, OPEN_DRAFT, OPEN_FILE, OPEN_HILL_FILE, OPEN_BUNDLED };

/* Release one with open_item_free. */
struct open_item {
    enum open_kind kind;
    struct draft_entry entry; /* A bundled warrior has only a name. */
    struct warrior *warrior;  /* If it is bundled. */
};

void open_item_free(struct open_item *item);

/* Leaves out the draft at `own_draft`, which may be NULL, as may `hill_folder`. If the user
 * chooses, fills `*choice`. */
struct scene *open_dialog_new(struct services *services, const struct joust_rules *rules,
                              const char *hill_folder, const char *own_draft,
                              struct open_item *choice);

#endif
