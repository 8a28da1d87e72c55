/* The podium's scenery. */
#ifndef CORE_SHELL_CONTEST_STAGE_H
#define CORE_SHELL_CONTEST_STAGE_H

#include "core/ui/ui.h"

/* Curtains, a sunburst, bunting and confetti. The box's index is the time, in ticks. */
ui_painter stage_paint_backdrop;

/* The box's index is the place, from 1 to 3. */
ui_painter stage_paint_step;

#endif
