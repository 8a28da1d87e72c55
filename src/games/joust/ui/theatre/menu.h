/* What the theatre offers that has no button of its own. */
#ifndef GAMES_JOUST_UI_THEATRE_MENU_H
#define GAMES_JOUST_UI_THEATRE_MENU_H

#include "core/ui/ui.h"
#include "games/joust/ui/theatre/recorder.h"

enum theatre_item {
    THEATRE_ITEM_NONE,
    THEATRE_ITEM_CODE,
    THEATRE_ITEM_HIGHLIGHTS,
    THEATRE_ITEM_RESULT,
    THEATRE_ITEM_REVEAL,
    THEATRE_ITEM_MAP,
    THEATRE_ITEM_EXPORT,
    THEATRE_ITEM_NAME,
    THEATRE_ITEM_DOWNLOAD,
    THEATRE_ITEM_LINK,
    THEATRE_ITEM_COUNT,
};

struct theatre_menu {
    const struct services *services;
    const struct match_playback *playback;
    const struct recorder *recorder;
    bool open;
    bool map_asked; /* For, where it has no place of its own. */
};

/* Last on the screen. Fingers get the items as commands, and the rest a command that opens them as
 * a dialog. Returns the one that is chosen. */
enum theatre_item theatre_menu_add(struct ui *ui, struct theatre_menu *menu, bool offers_map);

#endif
