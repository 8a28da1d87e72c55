#include "core/scene/scroll_bar.h"

#include "core/ui/theme.h"

enum { SHORTEST_THUMB = 8, GRIP_MARGIN = 2 };

void scroll_bar_draw(struct scroll_bar bar, struct canvas *canvas)
{
    if (bar.total <= bar.shown) {
        return;
    }
    struct rect thumb = bar.track;
    thumb.h = int_max(SHORTEST_THUMB, bar.track.h * bar.shown / bar.total);
    thumb.y += (int)((int64_t)(bar.track.h - thumb.h) * bar.top / (bar.total - bar.shown));
    canvas_fill(canvas, bar.track, THEME_LINE);
    canvas_fill(canvas, thumb, THEME_DIM);
}

bool scroll_bar_drag(struct scroll_bar bar, const struct input *input, int *top)
{
    if (bar.total <= bar.shown || !input_dragging(input, rect_inset(bar.track, -GRIP_MARGIN))) {
        return false;
    }
    const int64_t down = int_clamp(input->mouse.y - bar.track.y, 0, bar.track.h);
    const int middle = (int)(down * bar.total / bar.track.h);
    *top = int_clamp(middle - bar.shown / 2, 0, bar.total - bar.shown);
    return true;
}
