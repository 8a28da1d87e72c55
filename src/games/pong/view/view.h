/* How Pong looks and sounds: its grid of text, on the tube of an old monitor. */
#ifndef GAMES_PONG_VIEW_VIEW_H
#define GAMES_PONG_VIEW_VIEW_H

#include "core/game/view.h"

/* The game's options, as a view_context lists them. */
enum pong_option { PONG_OPTION_PHOSPHOR, PONG_OPTIONS };

extern const struct view pong_view;

/* The files of assets/pong. */
extern const struct asset_pack pong_assets;

#endif
