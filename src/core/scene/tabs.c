#include "core/scene/tabs.h"

#include "core/ui/theme.h"

#include <assert.h>

enum {
    PADDING = 7,
    WIDEST_LABEL = 20 * FONT_SMALL_WIDTH,
    ARROW_WIDTH = FONT_SMALL_WIDTH + THEME_GAP,
};

/* The tabs from `first` to before `end` are in view. */
struct layout {
    struct rect rects[TABS_MAX];
    int first;
    int end;
};

void tabs_add(struct tabs *tabs, const char *label)
{
    assert(tabs->count < TABS_MAX);
    tabs->labels[tabs->count++] = label;
}

static struct layout lay_out_from(const struct tabs *tabs, int first)
{
    struct layout layout = {.first = first, .end = first};
    int x = tabs->area.x + (first > 0 ? ARROW_WIDTH : 0);
    for (; layout.end < tabs->count; layout.end++) {
        const struct text_style style = {.max_width = WIDEST_LABEL};
        const int width = text_width(style, tabs->labels[layout.end]) + 2 * PADDING;
        const int arrow = layout.end + 1 < tabs->count ? ARROW_WIDTH : 0;
        if (layout.end > first && x + width + arrow > tabs->area.x + tabs->area.w) {
            break;
        }
        layout.rects[layout.end] = (struct rect){x, tabs->area.y, width, TABS_HEIGHT};
        x += width + THEME_GAP;
    }
    return layout;
}

/* The nearest hidden tab on each side gets the place of the arrow that points to it. */
static struct layout lay_out(const struct tabs *tabs)
{
    struct layout layout = lay_out_from(tabs, 0);
    while (layout.end <= tabs->open && layout.end < tabs->count) {
        layout = lay_out_from(tabs, layout.first + 1);
    }
    struct rect arrow = {tabs->area.x, tabs->area.y, ARROW_WIDTH, TABS_HEIGHT};
    if (layout.first > 0) {
        layout.rects[layout.first - 1] = arrow;
    }
    if (layout.end < tabs->count) {
        arrow.x = layout.rects[layout.end - 1].x + layout.rects[layout.end - 1].w + THEME_GAP;
        layout.rects[layout.end] = arrow;
    }
    return layout;
}

bool tabs_update(struct tabs *tabs, const struct input *input, int step, struct services *services)
{
    const struct layout layout = lay_out(tabs);
    int wanted = int_wrap(tabs->open + step, tabs->count);
    for (int tab = 0; tab < tabs->count; tab++) {
        wanted = input_clicked(input, layout.rects[tab]) ? tab : wanted;
    }
    if (wanted == tabs->open) {
        return false;
    }
    tabs->open = wanted;
    services_play(services, UI_SOUND_MOVE);
    return true;
}

void tabs_draw(const struct tabs *tabs, struct canvas *canvas)
{
    const struct layout layout = lay_out(tabs);
    const struct text_style arrow = {.colour = THEME_DIM};
    const int y = tabs->area.y + (TABS_HEIGHT - FONT_SMALL_HEIGHT + 1) / 2;
    for (int tab = layout.first; tab < layout.end; tab++) {
        const bool open = tab == tabs->open;
        theme_box(canvas, layout.rects[tab], open ? THEME_LINE : THEME_PANEL);
        text_draw(canvas, layout.rects[tab].x + PADDING, y,
                  (struct text_style){open ? THEME_GOLD : THEME_DIM, .max_width = WIDEST_LABEL},
                  tabs->labels[tab]);
    }
    if (layout.first > 0) {
        text_draw(canvas, layout.rects[layout.first - 1].x, y, arrow, TEXT_PLAY_BACK);
    }
    if (layout.end < tabs->count) {
        text_draw(canvas, layout.rects[layout.end].x, y, arrow, TEXT_PLAY);
    }
}
