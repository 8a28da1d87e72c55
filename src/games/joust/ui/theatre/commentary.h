/* The words in the field's sky: a headline, and a tag that follows each knight. Each stays up for
 * long enough to be read. */
#ifndef GAMES_JOUST_UI_THEATRE_COMMENTARY_H
#define GAMES_JOUST_UI_THEATRE_COMMENTARY_H

#include "core/ui/ui.h"
#include "games/joust/analysis/caption.h"

/* A zeroed one is ready for its first update. */
struct commentary {
    /* The headline for a charge that is yet to begin, instead of the usual, unless it is empty. */
    struct caption introduction;
    int spared_ticks[2]; /* For how long yet a flag that survived 0 is told of. */
    bool solemn;         /* The headline is an introduction or a verdict. */
    struct caption_board headline;
    struct caption_board tags[2];
};

/* After each tick of the playback. With `cut`, what was said before no longer counts. */
void commentary_update(struct commentary *commentary, const struct match_playback *playback,
                       bool cut);

/* The height that nearly every headline of that match keeps within, at that width. */
int commentary_headline_room(const struct match_playback *playback, struct text_style text,
                             int width);

/* At the area's top. Returns the height that it took. */
int commentary_draw_headline(const struct commentary *commentary, struct canvas *canvas,
                             struct rect area, struct text_style text);

/* The height that the tags need, at that width. */
int commentary_tag_room(struct text_style text, int width);

/* At the area's foot, each as near as it can be to that x. One that has no room is left out. */
void commentary_draw_tags(const struct commentary *commentary, struct canvas *canvas,
                          struct rect area, struct text_style text, const int x[2]);

#endif
