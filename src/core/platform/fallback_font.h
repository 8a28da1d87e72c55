/* The files of assets/fallback_fonts. A desktop's program holds them, and the system reads only the
 * pages that are touched. A browser fetches each when it is first asked for. */
#ifndef CORE_PLATFORM_FALLBACK_FONT_H
#define CORE_PLATFORM_FALLBACK_FONT_H

#include "core/base/asset.h"

/* NULL while it is yet to arrive. */
const struct asset *fallback_font_get(const char *name);

#endif
