#include "core/shell/match/pause.h"

#include "core/base/memory.h"
#include "core/scene/menu.h"
#include "core/shell/match/points.h"
#include "core/shell/options/options.h"
#include "core/ui/theme.h"

#include <stdio.h>

enum { WIDTH = 216, NEWS_HEIGHT = 2 * FONT_SMALL_HEIGHT + THEME_MARGIN };

enum confirmation { CONFIRM_NO, CONFIRM_YES, CONFIRM_ROWS };

struct pause {
    struct scene scene;
    struct live_match *live;
    enum pause_choice *choice;
    struct menu menu;
    enum pause_choice asked;  /* What it is asking about, or PAUSE_RESUME. */
    bool only_asking;         /* The restart key opened it, so No goes back to the match. */
    bool lost[SIM_MAX_SEATS]; /* The seat's pad is not connected. */
    char news[256];           /* About pads; empty while there is none. */
};

static struct rect window_of(const struct pause *pause)
{
    const bool has_words = pause->news[0] != '\0' || pause->asked != PAUSE_RESUME;
    return theme_window_rect(WIDTH,
                             pause->menu.count * MENU_LARGE_ROW + (has_words ? NEWS_HEIGHT : 0));
}

static void lay_out(struct pause *pause)
{
    pause->menu.area = menu_at_foot(window_of(pause), pause->menu.count * MENU_LARGE_ROW);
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
    lay_out(pause);
}

/* A match that is shared with another machine has no row for restarting. */
static int row_of(const struct pause *pause, enum pause_choice choice)
{
    return (int)choice - (pause->live->online && choice > PAUSE_RESTART);
}

static enum pause_choice choice_at(const struct pause *pause, int row)
{
    return (enum pause_choice)(row + (pause->live->online && row >= PAUSE_RESTART));
}

static void ask(struct pause *pause, enum pause_choice about)
{
    const int focus = about == PAUSE_RESUME ? row_of(pause, pause->asked) : CONFIRM_NO;
    pause->asked = about;
    pause->menu =
        (struct menu){.row_height = MENU_LARGE_ROW,
                      .count = about == PAUSE_RESUME ? row_of(pause, PAUSE_CHOICES) : CONFIRM_ROWS,
                      .focus = focus};
    lay_out(pause);
}

bool pause_guards_restart(const struct live_match *live)
{
    return points_any_won(live->runner->sim, live->runner->recording);
}

static struct scene_change choose(struct pause *pause, enum pause_choice choice, bool sure)
{
    if (choice == PAUSE_OPTIONS) {
        return scene_push(options_new(pause->scene.services));
    }
    if (choice != PAUSE_QUIT && waiting(pause)) {
        services_play(pause->scene.services, UI_SOUND_REFUSE);
        return scene_stay();
    }
    if (choice != PAUSE_RESUME && !sure && pause->live->runner->tick > 0) {
        ask(pause, choice);
        return scene_stay();
    }
    *pause->choice = choice;
    return scene_pop();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct pause *pause = (struct pause *)scene;
    if (pause->live->runner->over) { /* The other machine has ended it. */
        *pause->choice = PAUSE_RESUME;
        return scene_pop();
    }
    const bool reseated = reseat(&pause->live->plan.seats, input);
    follow_pads(pause, input);
    if (reseated) {
        services_play(scene->services, UI_SOUND_CHOOSE);
        return scene_stay();
    }
    const struct input own = seats_own_input(pause->live->plan.seats, input);
    const struct menu_event event = menu_update(&pause->menu, &own, scene->services);
    if (live_match_restart_key(pause->live, &own)) {
        return choose(pause, PAUSE_RESTART, !pause_guards_restart(pause->live));
    }
    if (pause->asked != PAUSE_RESUME) {
        if (event.chosen && pause->menu.focus == CONFIRM_YES) {
            return choose(pause, pause->asked, true);
        }
        if ((event.chosen || event.back) && pause->only_asking && !waiting(pause)) {
            return choose(pause, PAUSE_RESUME, true);
        }
        if (event.chosen || event.back) {
            pause->only_asking = false;
            ask(pause, PAUSE_RESUME);
        }
        return scene_stay();
    }
    if (event.chosen) {
        return choose(pause, choice_at(pause, pause->menu.focus), false);
    }
    if (event.back && waiting(pause)) {
        menu_focus(&pause->menu, row_of(pause, PAUSE_QUIT));
    }
    const bool unpause = event.back || (own.pause && !event.moved);
    return unpause ? choose(pause, PAUSE_RESUME, true) : scene_stay();
}

static void draw_question(const struct pause *pause, struct canvas *canvas)
{
    const bool quit = pause->asked == PAUSE_QUIT;
    const char *const labels[CONFIRM_ROWS] = {"No", quit ? "Yes, quit" : "Yes, restart"};
    const struct rect inside = theme_window(
        canvas, window_of(pause), quit ? "Quit the match?" : "Restart the match?", THEME_GOLD);
    text_draw_wrapped(canvas, (struct rect){inside.x, inside.y, inside.w, NEWS_HEIGHT},
                      (struct text_style){.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE},
                      "It is under way, and would end here with no winner.");
    menu_draw(&pause->menu, canvas, labels);
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct pause *pause = (const struct pause *)scene;
    if (pause->asked != PAUSE_RESUME) {
        draw_question(pause, &screen->canvas);
        return;
    }
    static const char *const names[PAUSE_CHOICES] = {"Resume", "Restart", "Options", "Quit"};
    const char *labels[PAUSE_CHOICES];
    for (enum pause_choice choice = 0; choice < PAUSE_CHOICES; choice++) {
        labels[row_of(pause, choice)] = names[choice];
    }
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
    menu_add_hints(hints, ((const struct pause *)scene)->asked == PAUSE_RESUME ? "resume" : "no");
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
    pause->scene = (struct scene){.type = &pause_type, .services = live->services, .still = true};
    pause->live = live;
    pause->choice = choice;
    pause->menu =
        (struct menu){.row_height = MENU_LARGE_ROW, .count = row_of(pause, PAUSE_CHOICES)};
    follow_pads(pause, input);
    pause->only_asking = live_match_restart_key(live, input) && !waiting(pause);
    if (pause->only_asking) {
        ask(pause, PAUSE_RESTART);
    }
    services_play(live->services, UI_SOUND_BACK);
    return &pause->scene;
}
