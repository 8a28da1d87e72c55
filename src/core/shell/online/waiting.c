#include "core/shell/online/waiting.h"

#include "core/base/memory.h"
#include "core/shell/online/picture.h"
#include "core/ui/theme.h"

enum { PICTURE_WIDTH = 420, PICTURE_Y = 66, WORDS_Y = 206, WORDS_WIDTH = 400, CHECK_SCALE = 3 };

struct waiting {
    struct scene scene;
    struct visit *visit;
    bool by_relay;
    bool *leaving;
    int ticks;
};

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct waiting *waiting = (struct waiting *)scene;
    waiting->ticks++;
    if (input_pressed(input, ACTION_BACK)) {
        services_play(scene->services, UI_SOUND_BACK);
        *waiting->leaving = true;
        return scene_pop();
    }
    return waiting->visit->state->phase > ONLINE_KNOCKING ? scene_pop() : scene_stay();
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct waiting *waiting = (const struct waiting *)scene;
    const struct online_state *state = waiting->visit->state;
    struct canvas *canvas = &screen->canvas;
    const bool knocking = state->phase == ONLINE_KNOCKING;
    const bool relayed = knocking ? state->link.relayed : waiting->by_relay;
    theme_header(canvas, "Joining", NULL);
    theme_panel(canvas, rect_inset(THEME_BODY, THEME_GAP));
    online_picture_draw(
        canvas, (struct rect){(SCREEN_WIDTH - PICTURE_WIDTH) / 2, PICTURE_Y, PICTURE_WIDTH, 0},
        (struct online_picture){
            {"You", "The host"}, relayed ? "Relay" : NULL, knocking, waiting->ticks});

    struct text_style style = {THEME_TEXT, FONT_LARGE, TEXT_ALIGN_CENTRE, 1, 0};
    text_draw(canvas, SCREEN_WIDTH / 2, WORDS_Y, style,
              knocking ? "Waiting for the host to let you in" : "Reaching the host" TEXT_ELLIPSIS);
    struct rect words = {(SCREEN_WIDTH - WORDS_WIDTH) / 2,
                         WORDS_Y + FONT_LARGE_HEIGHT + THEME_MARGIN, WORDS_WIDTH,
                         2 * FONT_SMALL_HEIGHT};
    text_draw_wrapped(canvas, words,
                      (struct text_style){.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE},
                      knocking ? "Their screen shows this number too, so they know it is you."
                               : "This takes a few seconds at most. If it fails, you will be told "
                                 "why, and what to try instead.");
    if (knocking) {
        style.colour = THEME_GOLD;
        style.scale = CHECK_SCALE;
        text_printf(canvas, SCREEN_WIDTH / 2, words.y + words.h + THEME_MARGIN, style, "%04d",
                    state->check);
    }
}

static void hints(const struct scene *scene, struct hints *hints)
{
    (void)scene;
    hints_add(hints, ACTION_BACK, "give up");
}

static const struct scene_type waiting_type = {
    .name = "online waiting",
    .update = update,
    .draw = draw,
    .hints = hints,
    .destroy = scene_free,
};

struct scene *waiting_new(struct visit *visit, bool by_relay, bool *leaving)
{
    struct waiting *waiting = memory_new(1, sizeof *waiting);
    waiting->scene = (struct scene){.type = &waiting_type, .services = visit->services};
    waiting->visit = visit;
    waiting->by_relay = by_relay;
    waiting->leaving = leaving;
    return &waiting->scene;
}
