/* The overlay that ends a match, and says who won it. */
#ifndef GAMES_JOUST_UI_THEATRE_SUMMARY_H
#define GAMES_JOUST_UI_THEATRE_SUMMARY_H

#include "core/scene/scene.h"
#include "games/joust/ui/theatre/recorder.h"

enum summary_choice { SUMMARY_LEAVE, SUMMARY_AGAIN, SUMMARY_STAY, SUMMARY_CHOICES };

/* The playback must be wholly judged, and at its end. The overlay borrows all three from the scene
 * below it, and sets `*choice` as it closes. */
struct scene *summary_open(struct host *host, const struct match_playback *playback,
                           struct recorder *recorder, enum summary_choice *choice);

#endif
