#include "games/joust/ui/workshop/palette.h"

#include "core/ui/theme.h"
#include "games/joust/ui/source/highlight.h"

#define REPEAT "(a)*5 repeats a five times"
#define NESTED "(a{b}c)%5 is a five times, b, then c five times"
#define DIGIT "a digit, for the count after * or %"

enum { MIDDLE_DOT = 0xB7, PILCROW = 0xB6 };

static const struct {
    char character;
    const char *meaning;
} keys[] = {
    {'>', "> steps toward the enemy"},
    {'<', "< steps back toward your own flag"},
    {'+', "+ adds one to the cell"},
    {'-', "- takes one from the cell"},
    {'[', "[ skips past its ] if the cell is 0"},
    {']', "] goes back to its [ unless the cell is 0"},
    {'.', ". waits for a cycle"},
    {'(', REPEAT},
    {')', REPEAT},
    {'*', REPEAT},
    {'1', DIGIT},
    {'2', DIGIT},
    {'3', DIGIT},
    {'4', DIGIT},
    {'5', DIGIT},
    {'6', DIGIT},
    {'7', DIGIT},
    {'8', DIGIT},
    {'9', DIGIT},
    {'0', DIGIT},
    {'{', NESTED},
    {'}', NESTED},
    {'%', NESTED},
    {' ', "a space"},
    {'\n', "a new line"},
};

enum { KEY_COUNT = COUNT_OF(keys) };

static struct rect key_rect(const struct palette *palette, int key)
{
    const int width = palette->area.w / KEY_COUNT;
    const struct rect row = rect_centred(palette->area, width * KEY_COUNT, FONT_LARGE_HEIGHT + 2);
    return (struct rect){row.x + key * width, row.y, width, row.h};
}

uint32_t palette_update(struct palette *palette, const struct input *input)
{
    bool chosen = input_repeated(input, ACTION_CONFIRM);
    palette->picked =
        int_wrap(palette->picked + input_step(input, ACTION_PREVIOUS, ACTION_NEXT), KEY_COUNT);
    for (int key = 0; key < KEY_COUNT; key++) {
        if (input_clicked(input, key_rect(palette, key))) {
            palette->picked = key;
            chosen = true;
        }
    }
    return chosen ? (uint32_t)keys[palette->picked].character : 0;
}

void palette_draw(const struct palette *palette, struct canvas *canvas, bool show_pick)
{
    theme_panel(canvas, palette->area);
    for (int key = 0; key < KEY_COUNT; key++) {
        const struct rect rect = key_rect(palette, key);
        const struct rect cell = rect_centred(rect, FONT_LARGE_WIDTH, FONT_LARGE_HEIGHT);
        const char character = keys[key].character;
        const uint32_t blank = character == ' ' ? MIDDLE_DOT : PILCROW;
        struct text_style style = {character > ' ' ? highlight_code(character) : THEME_DIM,
                                   .font = FONT_LARGE};
        if (!show_pick) {
            style.colour = canvas_mix(THEME_PANEL, style.colour, 50);
        } else if (key == palette->picked) {
            theme_box(canvas, rect, THEME_GOLD);
            style.colour = THEME_BACKGROUND;
        }
        text_draw_character(canvas, cell.x, cell.y, style,
                            character > ' ' ? (uint32_t)character : blank);
    }
}

const char *palette_meaning(const struct palette *palette)
{
    return keys[palette->picked].meaning;
}
