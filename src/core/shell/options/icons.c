#include "core/shell/options/icons.h"

enum { WIDTH = 16, HEIGHT = 12 };
enum { LINES_WIDE = 4 };

/* '#' is in the icon's colour, '+' is light, and '-' is dark. */
static const struct {
    uint32_t colour;
    char rows[HEIGHT][WIDTH + 1];
} icons[ICON_COUNT] = {
    /* clang-format off */
    [ICON_SOUND] = {THEME_GOOD, {
        "       #     +  ",
        "      ##      + ",
        "     ###   +  + ",
        "--- ####    +  +",
        "---##### +  +  +",
        "---#####  + +  +",
        "---#####  + +  +",
        "---##### +  +  +",
        "--- ####    +  +",
        "     ###   +  + ",
        "      ##      + ",
        "       #     +  "}},
    [ICON_PICTURE] = {THEME_FIRST, {
        " -------------- ",
        "--############--",
        "-##########++##-",
        "-##########++##-",
        "-####+#########-",
        "-###+++###+####-",
        "-##+++++#+++###-",
        "--++++++++++++--",
        " -------------- ",
        "      ----      ",
        "    --------    ",
        "                "}},
    [ICON_CONTROLS] = {THEME_SECOND, {
        "                ",
        "  ---      ---  ",
        " ############## ",
        "####+######+####",
        "###+++####+#+###",
        "####+######+####",
        "#######--#######",
        "################",
        "#####      #####",
        "####        ####",
        " ##          ## ",
        "                "}},
    [ICON_DATA] = {THEME_GOLD, {
        "  ##-------##   ",
        "  ##----+--###  ",
        "  ##----+--###  ",
        "  ##-------###  ",
        "  ############  ",
        "  ##++++++++##  ",
        "  ##+------+##  ",
        "  ##++++++++##  ",
        "  ##+------+##  ",
        "  ##++++++++##  ",
        "  ##++++++++##  ",
        "  ############  "}},
    /* clang-format on */
};

uint32_t icon_colour(enum icon icon)
{
    return icons[icon].colour;
}

static void paint(const void *context, const struct ui_place *place)
{
    const int scale = int_max(1, int_min(place->rect.w / WIDTH, place->rect.h / HEIGHT));
    const struct rect area = rect_centred(place->rect, WIDTH * scale, HEIGHT * scale);
    (void)context;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const char pixel = icons[place->index].rows[y][x];
            const uint32_t shade = pixel == '+' ? THEME_TEXT : THEME_EDGE;
            if (pixel != ' ') {
                canvas_fill(place->canvas,
                            (struct rect){area.x + x * scale, area.y + y * scale, scale, scale},
                            pixel == '#' ? icons[place->index].colour : shade);
            }
        }
    }
}

void icon_add(struct ui *ui, enum icon icon)
{
    ui_picture(
        ui, (struct ui_box){.width = ui_lines(ui, LINES_WIDE), .paint = paint, .index = (int)icon});
}
