#include "core/shell/match/pause.h"

#include "core/base/memory.h"
#include "core/scene/menu.h"
#include "core/scene/theme.h"
#include "core/shell/options/options.h"

#include <stdio.h>

enum {
    WIDTH = 216,
    MENU_HEIGHT = PAUSE_CHOICES * MENU_LARGE_ROW,
    NEWS_HEIGHT = 2 * FONT_SMALL_HEIGHT + THEME_MARGIN
};

struct pause {
    struct scene scene;
    struct live_match *live;
    enum pause_choice *choice;
    struct menu menu;
    bool lost[SIM_MAX_SEATS]; /* The seat's pad is not connected. */
    char news[256];           /* About pads; empty while there is none. */
};

static struct rect window_of(const struct pause *pause)
{
    return theme_window_rect(WIDTH, MENU_HEIGHT + (pause->news[0] != '\0' ? NEWS_HEIGHT : 0));
}

static int lost_count(const struct pause *pause)
{
    int count = 0;
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        count += pause->lost[seat];
    }
    return count;
}

static bool waiting(const struct pause *pause)
{
    return lost_count(pause) > 0;
}

/* A pad with no seat that has just been plugged in, or has pressed A, takes the first lost seat. */
static bool reseat(struct seats *seats, const struct input *input)
{
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        const struct device_input *own = &input->devices[pad];
        const bool offers = own->plugged || (own->pressed & action_bit(ACTION_CONFIRM)) != 0;
        const int first = seats_first_absent(*seats, input);
        if (offers && !seats_include(*seats, pad) && first >= 0) {
            const enum seat lost = seats->of[first];
            for (int seat = 0; seat < seats->count; seat++) {
                seats->of[seat] = seats->of[seat] == lost ? seat_of_device(pad) : seats->of[seat];
            }
            return true;
        }
    }
    return false;
}

static void follow_pads(struct pause *pause, const struct input *input)
{
    const struct live_match *live = pause->live;
    const struct seats seats = live->plan.seats;
    struct buffer names = {0};
    for (int seat = 0; seat < seats.count; seat++) {
        const char *name = live_match_name(live, seat);
        const bool lost = seat_is_absent(seats.of[seat], input);
        if (lost) {
            buffer_printf(&names, "%s%s", names.size > 0 ? " and " : "", name);
        } else if (pause->lost[seat]) {
            snprintf(pause->news, sizeof pause->news, "%s has a pad again.", name);
        }
        pause->lost[seat] = lost;
    }
    if (lost_count(pause) > 1) {
        snprintf(pause->news, sizeof pause->news, "%s have no pads.\nPlug them in to go on.",
                 buffer_text(&names));
    } else if (waiting(pause)) {
        snprintf(pause->news, sizeof pause->news, "%s's pad is unplugged.\nPlug one in to go on.",
                 buffer_text(&names));
    }
    buffer_free(&names);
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
    const bool reseated = reseat(&pause->live->plan.seats, input);
    follow_pads(pause, input);
    if (reseated) {
        host_play(scene->host, HOST_SOUND_CHOOSE);
        return scene_stay();
    }
    const struct menu_event event = menu_update(&pause->menu, input, scene->host);
    if (event.chosen) {
        return choose(pause, (enum pause_choice)pause->menu.focus);
    }
    if (live_match_restart_key(pause->live, input)) {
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
    const char *const labels[PAUSE_CHOICES] = {"Resume", "Restart", "Options", "Quit"};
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

struct scene *pause_new(struct live_match *live, const struct input *input,
                        enum pause_choice *choice)
{
    struct pause *pause = memory_new(1, sizeof *pause);
    pause->scene = (struct scene){.type = &pause_type, .host = live->host, .still = true};
    pause->live = live;
    pause->choice = choice;
    pause->menu = (struct menu){.row_height = MENU_LARGE_ROW, .count = PAUSE_CHOICES};
    follow_pads(pause, input);
    host_play(live->host, HOST_SOUND_BACK);
    return &pause->scene;
}
