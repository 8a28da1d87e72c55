#include "core/platform/fallback_font.h"

extern const struct asset_pack fallback_font_assets;

const struct asset *fallback_font_get(const char *name)
{
    return asset_get(&fallback_font_assets, name);
}
