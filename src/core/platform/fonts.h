/* The bundled fonts, rasterised by SDL2_ttf a glyph at a time, as each is first needed. */
#ifndef CORE_PLATFORM_FONTS_H
#define CORE_PLATFORM_FONTS_H

#include "core/text/text.h"

/* Release the result with fonts_close. */
struct fonts *fonts_open(struct error *error);
void fonts_close(struct fonts *fonts);

#endif
