#include "core/gfx/placement.h"

/* The frame is what a window's borders and title bar may need. */
enum { FIRST_WIDTH = 1280, FIRST_HEIGHT = 720, FRAME_WIDTH = 16, FRAME_HEIGHT = 40 };

/* How large whole pixels must leave a picture, in percent of what would fit. */
enum { LEAST_INSET_PICTURE = 70, LEAST_FULL_PICTURE = 90 };

/* A stage's margins are at most so many times its picture, however odd the window. */
enum { WIDEST_MARGIN = 3 };

static struct rect fit_within(struct rect room, int width, int height)
{
    return room.w * height > room.h * width ? rect_centred(room, room.h * width / height, room.h)
                                            : rect_centred(room, room.w, room.w * height / width);
}

struct rect placement_first_window(int room_width, int room_height)
{
    const struct rect wanted = {0, 0, FIRST_WIDTH, FIRST_HEIGHT};
    if (room_width <= 0 || (room_width >= wanted.w && room_height >= wanted.h)) {
        return wanted;
    }
    const struct rect room = {0, 0, int_max(FIRST_WIDTH / 2, room_width - FRAME_WIDTH),
                              int_max(FIRST_HEIGHT / 2, room_height - FRAME_HEIGHT)};
    const struct rect fitted = fit_within(room, FIRST_WIDTH, FIRST_HEIGHT);
    return (struct rect){0, 0, fitted.w, fitted.h};
}

struct placement placement_of(const struct screen *screen)
{
    const int scale = screen->sizes.scale;
    const struct rect window = {0, 0, screen->display.width, screen->display.height};
    return (struct placement){
        .window = window,
        .canvas = rect_centred(window, screen->canvas.width * scale, screen->canvas.height * scale),
        .stage = screen->stage_place,
        .scale = scale,
    };
}

/* How many pixels, of which `count` take `size` of the window's, go all of that distance. */
static int pixels_over(int distance, int size, int count)
{
    return int_clamp((distance * count + size - 1) / int_max(1, size), 0, WIDEST_MARGIN * count);
}

/* A canvas leaves up to one of its pixels of the window unfilled, and a stage need not. */
static struct rect in_window(const struct screen *screen, struct rect part)
{
    const struct placement placement = placement_of(screen);
    return rect_equal(part, canvas_bounds(&screen->canvas)) ? placement.window
                                                            : placement_project(&placement, part);
}

static bool is_whole_enough(struct rect room, int width, int height, int percent)
{
    const int scale = int_min(room.w / width, room.h / height);
    return 100 * scale * height >= percent * fit_within(room, width, height).h;
}

struct stage_placement placement_stage(const struct screen *screen, struct rect room, int width,
                                       int height)
{
    const bool full = rect_equal(screen->stage_area, canvas_bounds(&screen->canvas));
    const struct rect area = in_window(screen, screen->stage_area);
    room = in_window(screen, room);

    const int scale = int_min(room.w / width, room.h / height);
    const bool fits_rather = full && !is_whole_enough(area, width, height, LEAST_FULL_PICTURE);
    const int least = fits_rather ? LEAST_FULL_PICTURE : LEAST_INSET_PICTURE;
    const struct rect at = !screen->display.fit && is_whole_enough(room, width, height, least)
                               ? rect_centred(room, scale * width, scale * height)
                               : fit_within(room, width, height);

    const int across =
        pixels_over(int_max(at.x - area.x, area.x + area.w - at.x - at.w), at.w, width);
    const int down =
        pixels_over(int_max(at.y - area.y, area.y + area.h - at.y - at.h), at.h, height);
    const int side = (across * at.w + width - 1) / width;
    const int top = (down * at.h + height - 1) / height;
    const struct rect stage = {0, 0, width + 2 * across, height + 2 * down};
    return (struct stage_placement){
        .width = stage.w,
        .height = stage.h,
        .place = {at.x - side, at.y - top, at.w + 2 * side, at.h + 2 * top},
        .room = rect_intersect(stage, rect_centred(stage, room.w * width / int_max(1, at.w),
                                                   room.h * height / int_max(1, at.h))),
    };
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
