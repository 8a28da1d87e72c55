/* The palette, spacing and furniture that every screen shares. */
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

enum {
    THEME_MARGIN = 8, /* From the screen's edge, and inside a panel. */
    THEME_GAP = 4,    /* Between panels. */
    THEME_HEADER_HEIGHT = 30,
    THEME_CONTENT_HEIGHT = 340, /* Below this are the hints. */
};

/* All that lies between the header and the hints. */
#define THEME_BODY                                                                     \
    ((struct rect){THEME_MARGIN, THEME_HEADER_HEIGHT, SCREEN_WIDTH - 2 * THEME_MARGIN, \
                   THEME_CONTENT_HEIGHT - THEME_HEADER_HEIGHT})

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

/* A bordered panel with a title, for an overlay. Returns the area below the title. */
struct rect theme_window(struct canvas *canvas, struct rect rect, const char *title,
                         uint32_t colour);

/* How much taller a window is than the area that it returns. */
enum { THEME_WINDOW_EXTRA_HEIGHT = 40 };

/* A window in the middle of the screen, with an area of that size inside it. */
struct rect theme_window_rect(int width, int height);

/* The screen's title at the top left, and a remark, which may be NULL, at the top right. */
void theme_header(struct canvas *canvas, const char *title, const char *remark);

/* A key or a button with its name on it, THEME_KEY_HEIGHT high. Returns the x of its right edge. */
int theme_key(struct canvas *canvas, int x, int y, const char *name, bool lit);
int theme_key_width(const char *name);
enum { THEME_KEY_HEIGHT = 13 };

/* How far, in percent, something has faded that has so many ticks left to show. */
int theme_faded(int ticks_left);

/* Lets the stage show through that share of the area's pixels, in an even pattern. */
void theme_dissolve(struct screen *screen, struct rect area, int percent);

/* A bar filled to `done` of `total`. */
void theme_progress(struct canvas *canvas, struct rect rect, int64_t done, int64_t total,
                    uint32_t colour);

#endif
