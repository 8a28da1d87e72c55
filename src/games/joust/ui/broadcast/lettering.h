/* Words as large as their place has room for, to be read from across a room. */
#ifndef GAMES_JOUST_UI_BROADCAST_LETTERING_H
#define GAMES_JOUST_UI_BROADCAST_LETTERING_H

#include "core/ui/ui.h"

/* A picture that has such words in it. */
struct poster {
    struct canvas *canvas;
    struct rect area;
    struct text_style plain; /* No words are smaller. */
    int line;                /* The height of large words, by which the rest is measured. */
    bool upright;
};

struct poster lettering_poster(const struct ui_place *place);

/* Takes that much off the top of the room, or off its foot if negative, and returns it. */
struct rect lettering_take(struct rect *room, int height);

/* Takes the room for a caption off the foot, paints it, and returns where the words go. */
struct rect lettering_take_foot(const struct poster *poster, struct rect *room);

/* The largest style, up to a line high, in which the words can be wrapped to fit the area. That
 * becomes the part in its middle that they fill. */
struct text_style lettering_fit(const struct poster *poster, struct rect *area, const char *words);

/* Words of ours, in that way. */
void lettering_draw(const struct poster *poster, struct rect area, uint32_t colour,
                    const char *words);

/* The largest style in which the area holds one line of so many cells. */
struct text_style lettering_fit_cells(const struct poster *poster, struct rect area, int cells);

/* A name or a number on one line, half way down the area. One that is too long is shortened. */
void lettering_draw_name(struct canvas *canvas, struct rect area, struct text_style style,
                         const char *name);

/* The sign that it is paused, over its middle. */
void lettering_draw_pause(const struct poster *poster);

/* The cells that a name fills. */
int lettering_cells(const char *name);

#endif
