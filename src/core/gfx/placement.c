#include "core/gfx/placement.h"

/* The frame is what a window's borders and title bar may need. */
enum { FIRST_SCALE = 2, FRAME_WIDTH = 16, FRAME_HEIGHT = 40 };

/* A full stage's margins are at most so many times its picture, however odd the window. */
enum { LEAST_PICTURE_PERCENT = 90, WIDEST_MARGIN = 2 };

static int64_t area_of(struct rect rect)
{
    return (int64_t)rect.w * rect.h;
}

static struct rect enlarge_within(struct rect room, int width, int height, bool fit)
{
    const int scale = int_min(room.w / width, room.h / height);
    const struct rect whole = rect_centred(room, width * scale, height * scale);
    const struct rect fitted = room.w * height > room.h * width
                                   ? rect_centred(room, room.h * width / height, room.h)
                                   : rect_centred(room, room.w, room.w * height / width);
    return fit || 2 * area_of(whole) < area_of(fitted) ? fitted : whole;
}

struct rect placement_first_window(int room_width, int room_height)
{
    const struct rect wanted = {0, 0, SCREEN_WIDTH * FIRST_SCALE, SCREEN_HEIGHT * FIRST_SCALE};
    if (room_width <= 0 || (room_width >= wanted.w && room_height >= wanted.h)) {
        return wanted;
    }
    const struct rect room = {0, 0, int_max(SCREEN_WIDTH, room_width - FRAME_WIDTH),
                              int_max(SCREEN_HEIGHT, room_height - FRAME_HEIGHT)};
    const struct rect fitted = enlarge_within(room, SCREEN_WIDTH, SCREEN_HEIGHT, true);
    return (struct rect){0, 0, fitted.w, fitted.h};
}

/* Where the picture of a full stage goes. */
static struct rect place_picture(struct rect window, int width, int height, bool fit)
{
    const struct rect fitted = enlarge_within(window, width, height, true);
    const struct rect whole = enlarge_within(window, width, height, fit);
    return 100 * whole.h >= LEAST_PICTURE_PERCENT * fitted.h ? whole : fitted;
}

/* How many of a picture's `count` pixels, which take `size` of the window's `room`, reach its edge.
 */
static int margin_of(int room, int size, int count)
{
    const int spare = (room - size + 1) / 2;
    return int_min((spare * count + size - 1) / int_max(1, size), WIDEST_MARGIN * count);
}

struct rect placement_full_stage(struct rect window, int width, int height, bool fit)
{
    const struct rect place = place_picture(window, width, height, fit);
    return (struct rect){0, 0, width + 2 * int_max(0, margin_of(window.w, place.w, width)),
                         height + 2 * int_max(0, margin_of(window.h, place.h, height))};
}

static struct rect place_full_stage(struct rect window, struct rect picture, bool fit)
{
    const struct rect place = place_picture(window, picture.w, picture.h, fit);
    const int side = (picture.x * place.w + picture.w - 1) / picture.w;
    const int top = (picture.y * place.h + picture.h - 1) / picture.h;
    return (struct rect){place.x - side, place.y - top, place.w + 2 * side, place.h + 2 * top};
}

struct placement placement_of(const struct screen *screen)
{
    const bool fit = screen->display.fit;
    const int scale = screen->sizes.scale;
    struct placement placement = {{0, 0, screen->display.width, screen->display.height},
                                  .scale = scale};
    placement.canvas =
        rect_centred(placement.window, screen->canvas.width * scale, screen->canvas.height * scale);
    if (!rect_empty(screen->picture)) {
        placement.stage_area = placement.window;
        placement.stage = place_full_stage(placement.window, screen->picture, fit);
    } else if (!rect_empty(screen->stage_area)) {
        placement.stage_area = placement_project(&placement, screen->stage_area);
        placement.stage =
            enlarge_within(placement.stage_area, screen->stage.width, screen->stage.height, fit);
    }
    return placement;
}

struct rect placement_project(const struct placement *placement, struct rect part)
{
    const int scale = placement->scale;
    return (struct rect){placement->canvas.x + part.x * scale, placement->canvas.y + part.y * scale,
                         part.w * scale, part.h * scale};
}

void placement_unproject(const struct placement *placement, int *x, int *y)
{
    *x = (*x - placement->canvas.x) / int_max(1, placement->scale);
    *y = (*y - placement->canvas.y) / int_max(1, placement->scale);
}
