/* The colours, spacing and furniture that every screen shares. */
#ifndef CORE_UI_THEME_H
#define CORE_UI_THEME_H

#include "core/gfx/screen.h"
#include "core/text/text.h"

enum theme_colour {
    THEME_SHADOW = 0x070812,
    THEME_BACKGROUND = 0x0D0F1E,
    THEME_PANEL = 0x181B33,
    THEME_PLATE = 0x222646, /* What stands out a little from a panel. */
    THEME_LINE = 0x2C3158,  /* Borders, tracks and buttons. */
    THEME_EDGE = 0x5A6090,  /* For strokes, and too dark for text. */
    THEME_GO = 0x17703F,    /* The button that a screen is for. Only THEME_TEXT goes on it. */

    /* Each of these has a contrast of 4.5 to 1 on THEME_LINE and all that is darker. */
    THEME_FAINT = 0x969CC9,
    THEME_DIM = 0xADB3DA,
    THEME_TEXT = 0xE9EBFF,
    THEME_FIRST = 0x4CC9F0, /* The first player, or the left warrior. */
    THEME_SECOND = 0xFF9F43,
    THEME_GOLD = 0xFFD84D, /* The focus, and whatever is won. */
    THEME_GOOD = 0x5FE08B,
    THEME_BAD = 0xFF7787,
};

/* For pictures. Between boxes, the toolkit chooses its own. */
enum { THEME_MARGIN = 8, THEME_GAP = 4 };

/* THEME_FIRST or THEME_SECOND, for side 0 or 1. */
uint32_t theme_side_colour(int side);

/* A filled rectangle with its corners rounded off. */
void theme_box(struct canvas *canvas, struct rect rect, uint32_t colour);

void theme_panel(struct canvas *canvas, struct rect rect);

/* A panel with a lit upper edge, which has the accent's colour unless that is 0. */
void theme_plate(struct canvas *canvas, struct rect rect, uint32_t accent, bool focused);

/* A button's face. */
void theme_raised(struct canvas *canvas, struct rect rect, uint32_t colour);

/* A window. */
void theme_frame(struct canvas *canvas, struct rect rect, uint32_t colour);

/* What lies behind a page, and behind its title. */
void theme_backdrop(struct canvas *canvas, struct rect rect);
void theme_band(struct canvas *canvas, struct rect rect);
enum { THEME_ROPES_HEIGHT = 3 }; /* At the band's foot. */

/* Each seat has a shape, so that nobody need tell colours apart: a disc, a diamond, a square and a
 * triangle. A side has that of its first seat. */
void theme_mark(struct canvas *canvas, struct rect rect, int seat, uint32_t colour);

/* A bar filled to `done` of `total`. */
void theme_progress(struct canvas *canvas, struct rect rect, int64_t done, int64_t total,
                    uint32_t colour);

#endif
