/* The pictures and sounds in assets/joust. */
#ifndef GAMES_JOUST_UI_ART_ASSETS_H
#define GAMES_JOUST_UI_ART_ASSETS_H

#include "core/base/asset.h"

extern const struct asset_pack joust_assets;

#endif
