/* The small pictures of the tour, which have many colours and are kept as text. In a sheet, a line
 * "[name]" is followed by that picture's rows, all of one length. Each letter is a colour of
 * stamp.c, and a '.' is clear. */
#ifndef CORE_SHELL_TOUR_STAMP_H
#define CORE_SHELL_TOUR_STAMP_H

#include "core/base/asset.h"
#include "core/gfx/canvas.h"

/* It points into its sheet. */
struct stamp {
    const char *rows;
    int width;
    int height;
};

/* One that the sheet lacks is empty. */
struct stamp stamp_find(const struct asset *sheet, const char *name);

/* From assets/shell/chart.txt. */
struct stamp stamp_of_chart(const char *name);

/* With a dark outline, and the middle of its foot at x, y. */
void stamp_draw(struct canvas *canvas, struct stamp stamp, int x, int y, int scale);

#endif
