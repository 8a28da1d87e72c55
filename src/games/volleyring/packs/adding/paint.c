#include "games/volleyring/packs/adding/paint.h"

#include "games/volleyring/rules/state.h"

enum {
    SIZE = VOLLEY_POSE_SIZE,
    SKY = 0x8FC7E8, /* Where a court is clear. */
    LIGHT_SQUARE = 0x66709E,
    DARK_SQUARE = 0x545D88,
    APART = 24,     /* From the middle of the court, close to... */
    FAR_APART = 64, /* ...and from afar. */
    CLOSE_HEIGHT = 56,
    CLOSE_WIDTH = 84,
    BELOW_FEET = 10,
};

static void paint_player(struct canvas *canvas, const struct volley_showing *showing, int side,
                         int x, int ground, int scale)
{
    const struct volley_sheet *sheet = showing->players[side];
    if (sheet != NULL) {
        const struct volley_planes *frame =
            side == 0 ? volley_sheet_frame(sheet, showing->pose, showing->ticks / VOLLEY_FRAME_TIME)
                      : volley_sheet_frame(sheet, VOLLEY_POSE_STAND, 0);
        const struct volley_planes planes = volley_planes_facing(frame, volley_facing(side));
        volley_planes_draw(&planes, canvas, x - SIZE * scale / 2, ground - SIZE * scale, scale);
    }
}

/* The picture's whole width and height would fill `whole`. Its edges run on beyond that. */
static void paint_court(struct canvas *canvas, const struct canvas *court, struct rect area,
                        struct rect whole)
{
    area = rect_intersect(area, canvas->clip);
    for (int y = area.y; y < area.y + area.h; y++) {
        const uint32_t *row = canvas_row(
            court, int_clamp((y - whole.y) * court->height / whole.h, 0, court->height - 1));
        for (int x = area.x; x < area.x + area.w; x++) {
            const uint32_t colour =
                row[int_clamp((x - whole.x) * court->width / whole.w, 0, court->width - 1)];
            canvas_row(canvas, y)[x] = colour == CANVAS_CLEAR ? SKY : colour;
        }
    }
}

static void paint_close(const struct volley_showing *showing, const struct ui_place *place)
{
    const struct canvas *court = showing->court;
    const struct rect box = place->rect;
    const int scale = int_max(1, int_min(box.h / CLOSE_HEIGHT, box.w / CLOSE_WIDTH));
    const int middle = box.x + box.w / 2;
    const int ground = box.y + box.h - BELOW_FEET * scale;
    const int top = ground - (VOLLEY_GROUND + (court->height - VOLLEY_HEIGHT) / 2) * scale;
    paint_court(place->canvas, court, box,
                (struct rect){middle - court->width * scale / 2, top, court->width * scale,
                              court->height * scale});
    paint_player(place->canvas, showing, 0, middle - APART * scale, ground, scale);
    paint_player(place->canvas, showing, 1, middle + APART * scale, ground, scale);
}

static void paint_whole(const struct volley_showing *showing, const struct ui_place *place)
{
    struct canvas stage = canvas_make(VOLLEY_SHOWN_WIDTH, VOLLEY_SHOWN_HEIGHT, NULL);
    const struct canvas *court = showing->court;
    const int middle = stage.width / 2;
    const struct rect net = {middle - 1, VOLLEY_NET_TOP, 3, VOLLEY_GROUND - VOLLEY_NET_TOP};
    paint_court(&stage, court, stage.clip, rect_centred(stage.clip, court->width, court->height));
    canvas_fill(&stage, rect_inset(net, -1), THEME_SHADOW);
    canvas_fill(&stage, net, THEME_TEXT);
    paint_player(&stage, showing, 0, middle - FAR_APART, VOLLEY_GROUND, 1);
    paint_player(&stage, showing, 1, middle + FAR_APART, VOLLEY_GROUND, 1);
    const struct rect shown = volley_paint_place_sheet(&stage, place->rect);
    paint_court(place->canvas, &stage, shown, shown);
    canvas_free(&stage);
}

void volley_paint_stage(const void *context, const struct ui_place *place)
{
    const struct volley_showing *showing = context;
    (showing->close ? paint_close : paint_whole)(showing, place);
}

void volley_paint_pose(const void *context, const struct ui_place *place)
{
    const struct volley_showing *showing = context;
    const struct rect box = place->rect;
    const int scale = int_max(1, int_min(box.w, box.h) / SIZE);
    const bool drawn =
        showing->players[0] != NULL && showing->players[0]->poses[showing->pose].drawn;
    theme_box(place->canvas, box, drawn ? DARK_SQUARE : THEME_PLATE);
    paint_player(place->canvas, showing, 0, box.x + box.w / 2, box.y + (box.h + SIZE * scale) / 2,
                 scale);
    if (!drawn) {
        canvas_tint(place->canvas, box, THEME_PANEL, 50);
    }
}

struct rect volley_paint_place_sheet(const struct canvas *picture, struct rect box)
{
    const int whole = int_min(box.w / picture->width, box.h / picture->height);
    if (whole > 1) {
        return rect_centred(box, picture->width * whole, picture->height * whole);
    }
    const int width = int_min(box.w, box.h * picture->width / picture->height);
    return rect_centred(box, int_max(1, width),
                        int_max(1, width * picture->height / picture->width));
}

static int scaled(int value, int to, int from)
{
    return (int)(((int64_t)value * to + from - 1) / from);
}

struct rect volley_paint_place_cell(const struct volley_grid *grid, struct rect sheet, int cell)
{
    const struct canvas *picture = grid->picture;
    const struct rect own = rect_intersect(volley_grid_cell(grid, cell), canvas_bounds(picture));
    const int left = scaled(own.x, sheet.w, picture->width);
    const int top = scaled(own.y, sheet.h, picture->height);
    return (struct rect){sheet.x + left, sheet.y + top,
                         scaled(own.x + own.w, sheet.w, picture->width) - left,
                         scaled(own.y + own.h, sheet.h, picture->height) - top};
}

void volley_paint_sheet(struct canvas *canvas, const struct volley_grid *grid, struct rect sheet,
                        const struct volley_cells *marked)
{
    const struct canvas *picture = grid->picture;
    const struct rect area = rect_intersect(sheet, canvas->clip);
    for (int y = area.y; y < area.y + area.h; y++) {
        const int row = (int)((int64_t)(y - sheet.y) * picture->height / sheet.h);
        for (int x = area.x; x < area.x + area.w; x++) {
            const int column = (int)((int64_t)(x - sheet.x) * picture->width / sheet.w);
            const uint32_t colour = canvas_row(picture, row)[column];
            const bool light = (row / grid->cell.h + column / grid->cell.w) % 2 == 0;
            const uint32_t square = light ? LIGHT_SQUARE : DARK_SQUARE;
            canvas_row(canvas, y)[x] = colour == CANVAS_CLEAR ? square : colour;
        }
    }
    for (int i = 0; i < marked->count && volley_grid_count(grid) > 0; i++) {
        canvas_outline(canvas, volley_paint_place_cell(grid, sheet, marked->items[i]), THEME_GOOD);
    }
}
