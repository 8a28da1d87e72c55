/* The overlay that lists the named players with their results, and adds, renames and forgets them.
 */
#ifndef CORE_SHELL_SETUP_NAME_PICKER_H
#define CORE_SHELL_SETUP_NAME_PICKER_H

#include "core/game/game.h"

enum { NAME_PICKER_NONE = -1 };

/* Sets `*picked` to the player that is chosen, who may be the guest, or to NAME_PICKER_NONE. */
struct scene *name_picker_new(struct services *services, const struct game *game, int focus,
                              int *picked);

/* Asks for a name for the player `*id`, or for a new player if that is the guest, whose number it
 * then sets. */
struct scene *name_picker_ask_name(struct services *services, int *id);

struct name_row {
    int player;
    bool chosen;
};

/* The overlay's list alone: the guest, and then every name. It fills in the count, and returns the
 * selected row. */
struct name_row name_picker_add_list(struct ui *ui, struct store *store, struct ui_list shape,
                                     int *row);
int name_picker_row_of(struct store *store, int player);

#endif
