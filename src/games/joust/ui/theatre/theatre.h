/* The theatre: the screen on which a match is watched, charge by charge or as a broadcast. It
 * becomes an owner of its warriors, which must be compiled for the plan's rules, and copies the
 * plan. */
#ifndef GAMES_JOUST_UI_THEATRE_THEATRE_H
#define GAMES_JOUST_UI_THEATRE_THEATRE_H

#include "core/scene/scene.h"
#include "core/store/settings.h"
#include "games/joust/analysis/match_playback.h"

/* The theatre or the broadcast, whichever was last chosen. */
extern const struct setting theatre_view_setting;

/* Starts playing at that charge, counted from 0. The match goes in the replay folder. */
struct scene *theatre_open(struct services *services, struct warrior *left, struct warrior *right,
                           const struct joust_plan *plan, int charge);

/* The same, paused after that many cycles of the charge, or at its end. */
struct scene *theatre_open_paused(struct services *services, struct warrior *left,
                                  struct warrior *right, const struct joust_plan *plan, int charge,
                                  uint32_t cycle);

/* Paused where that playback stands, over the scene that is broadcasting it. */
struct scene *theatre_open_visit(struct services *services, const struct match_playback *playback);

/* From the top, for people who do not know the result: in the view of theatre_view_setting. */
struct scene *theatre_open_match(struct services *services, struct warrior *left,
                                 struct warrior *right, const struct joust_plan *plan);

/* The same, for a match that came from a replay and is not recorded again. */
struct scene *theatre_open_replay(struct services *services, struct warrior *left,
                                  struct warrior *right, const struct joust_plan *plan);

/* A silent match that is not recorded, and that any press ends. */
struct scene *theatre_open_demo(struct services *services, struct warrior *left,
                                struct warrior *right, const struct joust_plan *plan);

#endif
