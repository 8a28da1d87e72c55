#include "core/shell/pause.h"

#include "core/base/memory.h"
#include "core/scene/menu.h"
#include "core/scene/theme.h"
#include "core/shell/options.h"

#include <stdio.h>

enum {
    WIDTH = 216,
    MENU_HEIGHT = PAUSE_CHOICES * MENU_LARGE_ROW,
    NEWS_HEIGHT = 2 * FONT_SMALL_HEIGHT + THEME_MARGIN
};

struct pause {
    struct scene scene;
    struct bout *bout;
    enum pause_choice *choice;
    struct menu menu;
    bool lost[SIM_SEATS]; /* The seat's pad is not connected. */
    char news[128];       /* About pads; empty while there is none. */
};

static struct rect window_of(const struct pause *pause)
{
    return theme_window_rect(WIDTH, MENU_HEIGHT + (pause->news[0] != '\0' ? NEWS_HEIGHT : 0));
}

static bool waiting(const struct pause *pause)
{
    return pause->lost[0] || pause->lost[1];
}

/* A pad with no seat that has just been plugged in, or has pressed A, takes the first lost seat. */
static bool reseat(struct seats *seats, const struct input *input)
{
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        const struct device_input *own = &input->devices[pad];
        const bool offers = own->plugged || (own->pressed & action_bit(ACTION_CONFIRM)) != 0;
        const enum seat lost = seats->of[seat_is_absent(seats->of[0], input) ? 0 : 1];
        if (offers && !seats_include(*seats, pad) && seat_is_absent(lost, input)) {
            for (int side = 0; side < SIM_SEATS; side++) {
                seats->of[side] = seats->of[side] == lost ? seat_of_device(pad) : seats->of[side];
            }
            return true;
        }
    }
    return false;
}

static void follow_pads(struct pause *pause, const struct input *input)
{
    const struct bout *bout = pause->bout;
    const char *(*name)(int seat) = bout->game->action->seat_name;
    for (int side = 0; side < SIM_SEATS; side++) {
        const bool lost = seat_is_absent(bout->seats.of[side], input);
        if (pause->lost[side] && !lost) {
            snprintf(pause->news, sizeof pause->news, "%s has a pad again.", name(side));
        }
        pause->lost[side] = lost;
    }
    if (pause->lost[0] && pause->lost[1]) {
        snprintf(pause->news, sizeof pause->news, "%s and %s have no pads.\nPlug them in to go on.",
                 name(0), name(1));
    } else if (waiting(pause)) {
        snprintf(pause->news, sizeof pause->news, "%s's pad is unplugged.\nPlug one in to go on.",
                 name(pause->lost[0] ? 0 : 1));
    }
    pause->menu.area = menu_at_foot(window_of(pause), MENU_HEIGHT);
}

static struct scene_change choose(struct pause *pause, enum pause_choice choice)
{
    if (choice == PAUSE_OPTIONS) {
        return scene_push(options_new(pause->scene.host));
    }
    if (choice != PAUSE_QUIT && waiting(pause)) {
        host_play(pause->scene.host, HOST_SOUND_REFUSE);
        return scene_stay();
    }
    *pause->choice = choice;
    return scene_pop();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct pause *pause = (struct pause *)scene;
    const bool reseated = reseat(&pause->bout->seats, input);
    follow_pads(pause, input);
    if (reseated) {
        host_play(scene->host, HOST_SOUND_CHOOSE);
        return scene_stay();
    }
    const struct menu_event event = menu_update(&pause->menu, input, scene->host);
    if (event.chosen) {
        return choose(pause, (enum pause_choice)pause->menu.focus);
    }
    if (bout_restart_key(pause->bout, input)) {
        return choose(pause, PAUSE_RESTART);
    }
    if (event.back && waiting(pause)) {
        menu_focus(&pause->menu, PAUSE_QUIT);
    }
    const bool unpause = event.back || (input->pause && !event.moved);
    return unpause ? choose(pause, PAUSE_RESUME) : scene_stay();
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct pause *pause = (const struct pause *)scene;
    const char *const labels[PAUSE_CHOICES] = {"Resume", "Restart", "Options",
                                               pause->bout->leave_label};
    const struct rect inside =
        theme_window(&screen->canvas, window_of(pause), "Paused", THEME_GOLD);
    text_draw_wrapped(&screen->canvas, (struct rect){inside.x, inside.y, inside.w, NEWS_HEIGHT},
                      (struct text_style){.colour = waiting(pause) ? THEME_BAD : THEME_GOOD,
                                          .align = TEXT_ALIGN_CENTRE},
                      pause->news);
    menu_draw(&pause->menu, &screen->canvas, labels);
}

static void hints(const struct scene *scene, struct hints *hints)
{
    (void)scene;
    menu_add_hints(hints, "resume");
}

static const struct scene_type pause_type = {
    .name = "pause",
    .overlay = true,
    .update = update,
    .draw = draw,
    .hints = hints,
    .destroy = scene_free,
};

struct scene *pause_new(struct bout *bout, const struct input *input, enum pause_choice *choice)
{
    struct pause *pause = memory_new(1, sizeof *pause);
    pause->scene = (struct scene){.type = &pause_type, .host = bout->host, .still = true};
    pause->bout = bout;
    pause->choice = choice;
    pause->menu = (struct menu){.row_height = MENU_LARGE_ROW, .count = PAUSE_CHOICES};
    follow_pads(pause, input);
    host_play(bout->host, HOST_SOUND_BACK);
    return &pause->scene;
}
