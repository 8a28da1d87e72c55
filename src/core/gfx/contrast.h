/* Colours that can be read, by WCAG 2's measure, for those that users or packs choose. */
#ifndef CORE_GFX_CONTRAST_H
#define CORE_GFX_CONTRAST_H

#include "core/base/common.h"

/* From 1 to 21. Text needs 4.5. */
double contrast_between(uint32_t a, uint32_t b);

/* Black or white, whichever reads better. That is always enough. */
uint32_t contrast_ink_on(uint32_t paper);

/* The colour, moved toward that ink no further than it takes to be read on the paper. */
uint32_t contrast_readable(uint32_t colour, uint32_t paper);

#endif
