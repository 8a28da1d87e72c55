/* The colours of a warrior's text, wherever it is shown. Neither side's colour is among them. */
#ifndef GAMES_JOUST_UI_SOURCE_HIGHLIGHT_H
#define GAMES_JOUST_UI_SOURCE_HIGHLIGHT_H

#include "core/base/common.h"

enum { HIGHLIGHT_COMMENT = 0x9AA0CC };

/* For a character that is code: an instruction, or part of an abbreviation. */
uint32_t highlight_code(char character);

#endif
