#include "core/gfx/display.h"

/* Plain text is as tall as shows about so many lines along the window's shorter side, and its
 * longer. Above COSY_TEXT it grows more slowly than the window, which therefore shows more. */
enum { LINES_ON_SHORT_SIDE = 30, LINES_ON_LONG_SIDE = 53, COSY_TEXT = 24, GROWTH_PERCENT = 84 };

/* The next size below COSY_TEXT is much smaller, so a window that nearly earns it has it too. */
enum { NEARLY_COSY_TEXT = 21 };

/* In points. A shorter window needs its room more than it needs DISPLAY_LEAST_TEXT. */
enum { PHONE_LONG_SIDE = 800, SMALL_WINDOW_TEXT = 12 };

enum { LARGE_TEXT_PERCENT = 125 };

static int divide_up(int value, int by)
{
    return (value + by - 1) / by;
}

static int pixels_of(struct display display, int points)
{
    return divide_up(points * display.density, 100);
}

/* The tallest text that is no taller than that, and the shortest that is no shorter. */
static int text_at_most(int height)
{
    return int_max(int_max(1, height / FONT_SMALL_HEIGHT) * FONT_SMALL_HEIGHT,
                   height / FONT_LARGE_HEIGHT * FONT_LARGE_HEIGHT);
}

static int text_at_least(int height)
{
    return int_min(divide_up(height, FONT_SMALL_HEIGHT) * FONT_SMALL_HEIGHT,
                   divide_up(height, FONT_LARGE_HEIGHT) * FONT_LARGE_HEIGHT);
}

static int normal_text(struct display display)
{
    const int longer = int_max(display.width, display.height);
    const int shorter = int_min(display.width, display.height);
    const int even = int_min(longer / LINES_ON_LONG_SIDE, shorter / LINES_ON_SHORT_SIDE);
    const int beyond = int_max(0, even - COSY_TEXT);
    const int wanted =
        even >= NEARLY_COSY_TEXT ? COSY_TEXT + divide_up(beyond * GROWTH_PERCENT, 100) : even;
    const bool small = !display.touch && longer < pixels_of(display, PHONE_LONG_SIDE);
    const int least = pixels_of(display, small ? SMALL_WINDOW_TEXT : DISPLAY_LEAST_TEXT);
    return int_max(text_at_most(wanted), text_at_least(least));
}

/* Whatever else is wanted, the screens get the room that they count on. */
static int text_height(struct display display)
{
    const int normal = normal_text(display);
    const int wanted =
        display.large_text ? text_at_least(normal * LARGE_TEXT_PERCENT / 100) : normal;
    const int widest = display.width / DISPLAY_LEAST_COLUMNS;
    return text_at_most(int_min(wanted, int_min(widest * FONT_SMALL_HEIGHT / FONT_SMALL_WIDTH,
                                                display.height / DISPLAY_LEAST_LINES)));
}

struct display_sizes display_sizes(struct display display)
{
    const int height = text_height(display);
    /* Where either font would do, the small one has the larger pixels, and so fewer of them. */
    const bool small = height % FONT_SMALL_HEIGHT == 0;
    const int scale = height / (small ? FONT_SMALL_HEIGHT : FONT_LARGE_HEIGHT);
    return (struct display_sizes){
        .scale = scale,
        .font = small ? FONT_SMALL : FONT_LARGE,
        .target = display.touch ? divide_up(pixels_of(display, DISPLAY_LEAST_TARGET), scale) : 0,
    };
}
