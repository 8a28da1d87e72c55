/* Puts a contest's match on the shelf of replays, once. */
#ifndef GAMES_JOUST_UI_THEATRE_RECORDER_H
#define GAMES_JOUST_UI_THEATRE_RECORDER_H

#include "core/scene/hints.h"
#include "core/scene/host.h"
#include "core/store/shelf.h"
#include "games/joust/ui/contest/contest.h"

struct recorder {
    bool wanted; /* False for a match that is not to be recorded at all. */
    bool tried;
    struct shelf_slot slot; /* Its name is empty until the match is on the shelf. */
};

void recorder_shelve(struct recorder *recorder, struct host *host, const struct contest *contest);

/* Offers ACTION_SPECIAL for recorder_toggle_keep, if the match is being recorded. */
void recorder_add_hint(const struct recorder *recorder, struct hints *hints);

/* Marks the replay to be kept, or takes the mark off, and tells the user. */
void recorder_toggle_keep(struct recorder *recorder, struct host *host,
                          const struct contest *contest);

#endif
