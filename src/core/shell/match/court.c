#include "core/shell/match/court.h"

void court_begin(struct ui *ui, struct ui_page page)
{
    page.open = true;
    page.flush = true;
    ui_begin_with(ui, page);
}

/* What is left on each side of the tallest picture of whole pixels. */
static int side_of_whole(const struct screen *screen, int width, int height)
{
    const int across = screen->display.height / height * width;
    return (screen->canvas.width * screen->sizes.scale - across) / 2 / screen->sizes.scale;
}

int court_side_width(const struct ui *ui, const struct match_view *view, struct court_needs needs)
{
    const struct view *shape = view->game->action->view;
    const int width = ui_cells(ui, ui_room(ui).columns);
    const int height = ui_lines(ui, ui_room(ui).lines + 1) - needs.taken;
    const int widest = int_max(shape->width, shape->widest);
    const struct screen *screen = view->services->screen;
    const int spare = side_of_whole(screen, widest, shape->height);
    if (!screen->display.fit && needs.squeezed > 0 && spare >= needs.squeezed &&
        spare < needs.side) {
        return spare;
    }
    /* How tall the picture would be. */
    const int beside = int_min(height, (width - 2 * needs.side) * shape->height / widest);
    const int below = int_min(height - needs.strip, width * shape->height / widest);
    return beside > below ? int_max(needs.side, (width - height * widest / shape->height) / 2) : 0;
}
