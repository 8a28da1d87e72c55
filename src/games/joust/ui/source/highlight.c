#include "games/joust/ui/source/highlight.h"

#include "core/ui/theme.h"

enum { HIGHLIGHT_MOVE = 0x86E0B0, HIGHLIGHT_LOOP = 0xF0E08C, HIGHLIGHT_ABBREVIATION = 0xC0A8FF };

uint32_t highlight_code(char character)
{
    switch (character) {
    case '<':
    case '>':
        return HIGHLIGHT_MOVE;
    case '[':
    case ']':
        return HIGHLIGHT_LOOP;
    case '+':
    case '-':
    case '.':
    case ',':
        return THEME_TEXT;
    default:
        return HIGHLIGHT_ABBREVIATION;
    }
}
