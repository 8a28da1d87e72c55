#include "core/gfx/contrast.h"

#include "core/gfx/canvas.h"

#include <math.h>

enum { BLACK = 0x000000, WHITE = 0xFFFFFF, STEP_PERCENT = 10 };

static const double least_for_text = 4.5;

/* One part of an sRGB colour, as an amount of light. */
static double linear(uint32_t colour, int shift)
{
    const double part = (colour >> shift & 0xFF) / 255.0;
    return part <= 0.04045 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4);
}

static double luminance(uint32_t colour)
{
    return 0.2126 * linear(colour, 16) + 0.7152 * linear(colour, 8) + 0.0722 * linear(colour, 0);
}

double contrast_between(uint32_t a, uint32_t b)
{
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return fmax(ratio, 1 / ratio);
}

uint32_t contrast_ink_on(uint32_t paper)
{
    return contrast_between(BLACK, paper) > contrast_between(WHITE, paper) ? BLACK : WHITE;
}

uint32_t contrast_readable(uint32_t colour, uint32_t paper)
{
    uint32_t mixed = colour;
    for (int percent = STEP_PERCENT;
         percent <= 100 && contrast_between(mixed, paper) < least_for_text;
         percent += STEP_PERCENT) {
        mixed = canvas_mix(colour, contrast_ink_on(paper), percent);
    }
    return mixed;
}
