#include "core/gfx/text.h"
#include "games/volleyring/view/harbour.h"
#include "games/volleyring/view/looks.h"
#include "games/volleyring/view/palette.h"

#include <string.h>

enum {
    LOGO_TOP = 9,
    LOGO_SCALE = 3,
    LOGO_LINE = 38,
    LOGO_GAP = 4,
    LOGO_DEPTH = 3,
    RIPPLE_PERIOD = 50, /* In letters, of which only the first few exist. */
    RIPPLE_TIME = 5,
    RING_SCALE = 2,
    STAR_SCALE = 4,
    STAR_INSET = 52,
    VOLLEY_TIME = 72, /* For the ring to go from one to the other. */
    VOLLEY_RISE = 22,
    HOP_TIME = 14,
    HOP_HEIGHT = 12,
    CREDIT_HEIGHT = 13,
};

void volley_splash_load(struct volley_looks *looks)
{
    const struct asset *sheet = asset_get(&volleyring_assets, "logo.txt");
    for (size_t i = 0; i < COUNT_OF(looks->letters); i++) {
        const char name[] = {VOLLEY_LOGO_LETTERS[i], '\0'};
        looks->letters[i] = sprite_load(sheet, name);
    }
}

/* NULL for the O, which is the ring. */
static const struct sprite *find_letter(const struct volley_looks *looks, char letter)
{
    static const char letters[] = VOLLEY_LOGO_LETTERS;
    const char *found = strchr(letters, letter);
    return found != NULL ? &looks->letters[found - letters] : NULL;
}

static int letter_advance(const struct sprite *letter)
{
    return (letter != NULL ? letter->width * LOGO_SCALE : VOLLEY_RING_SIZE * RING_SCALE) + LOGO_GAP;
}

static void draw_letter(struct canvas *canvas, const struct sprite *letter, int x, int y)
{
    const int height = letter->height * LOGO_SCALE;
    volley_art_outline(canvas, letter, x, y + LOGO_DEPTH, LOGO_SCALE);
    sprite_draw_scaled(canvas, letter, x, y + LOGO_DEPTH, LOGO_SCALE, MSX_DARK_BLUE);
    volley_art_outline(canvas, letter, x, y, LOGO_SCALE);
    sprite_draw_scaled(canvas, letter, x, y, LOGO_SCALE, MSX_WHITE);
    const struct rect clip =
        canvas_clip(canvas, (struct rect){0, y + height * 3 / 5, VOLLEY_WIDTH, height});
    sprite_draw_scaled(canvas, letter, x, y, LOGO_SCALE, MSX_LIGHT_YELLOW);
    canvas->clip = clip;
}

static void draw_word(const struct volley_looks *looks, struct canvas *canvas, const char *word,
                      int y, int ticks)
{
    int width = -LOGO_GAP;
    for (int i = 0; word[i] != '\0'; i++) {
        width += letter_advance(find_letter(looks, word[i]));
    }
    int x = (VOLLEY_WIDTH - width) / 2;
    for (int i = 0; word[i] != '\0'; i++) {
        const struct sprite *letter = find_letter(looks, word[i]);
        const int top = ticks / RIPPLE_TIME % RIPPLE_PERIOD == i ? y - 2 : y;
        if (letter != NULL) {
            draw_letter(canvas, letter, x, top);
        } else {
            volley_art_draw_ring(&looks->art, canvas, x, top, RING_SCALE, ticks);
        }
        x += letter_advance(letter);
    }
}

/* The two of them, large, heading the ring to and fro. */
static void draw_stars(const struct volley_looks *looks, struct canvas *canvas, int ticks)
{
    const int time = ticks % VOLLEY_TIME;
    const int sender = ticks / VOLLEY_TIME % SIM_TEAMS;
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        const int from_strike = seat == sender ? time : VOLLEY_TIME - time;
        const int lift =
            HOP_HEIGHT - HOP_HEIGHT * from_strike * from_strike / (HOP_TIME * HOP_TIME);
        const int x = seat == 0 ? STAR_INSET : VOLLEY_WIDTH - STAR_INSET;
        canvas_ellipse(canvas, (struct rect){x - 26, VOLLEY_GROUND - 2, 52, 7}, MSX_DARK_RED);
        volley_cast_draw(&looks->cast, canvas,
                         (struct volley_figure){
                             .seat = seat,
                             .pose = lift > 0 ? VOLLEY_LEAP : VOLLEY_STAND,
                             .facing = volley_facing(seat),
                             .x = x,
                             .y = VOLLEY_GROUND + 2 - int_max(lift, 0),
                             .scale = STAR_SCALE,
                         });
    }
    const int size = VOLLEY_PATTERN_SIZE * STAR_SCALE;
    const int reach = VOLLEY_WIDTH / 2 - STAR_INSET - size / 2 - VOLLEY_RING_SIZE / 2;
    const int x = volley_x_at_depth(sender, 2 * reach * time / VOLLEY_TIME - reach);
    const int rise = 4 * VOLLEY_RISE * time * (VOLLEY_TIME - time) / (VOLLEY_TIME * VOLLEY_TIME);
    volley_art_draw_ring(&looks->art, canvas, x, VOLLEY_GROUND - size + 2 - rise, 1, ticks);
}

void volley_splash_draw(const struct volley_looks *looks, int ticks, struct canvas *canvas)
{
    volley_harbour_draw(&looks->harbour, &looks->art, canvas, ticks);
    draw_word(looks, canvas, "PUFFIN", LOGO_TOP, ticks);
    draw_word(looks, canvas, "QUOITS", LOGO_TOP + LOGO_LINE, ticks);
    draw_stars(looks, canvas, ticks);

    const int top = VOLLEY_HEIGHT - CREDIT_HEIGHT;
    canvas_fill(canvas, (struct rect){0, top, VOLLEY_WIDTH, CREDIT_HEIGHT}, MSX_BLACK);
    text_draw(canvas, VOLLEY_WIDTH / 2, top,
              (struct text_style){.colour = MSX_LIGHT_YELLOW, .align = TEXT_ALIGN_CENTRE},
              "Rules after a game by Nick Shcherbyna");
}
