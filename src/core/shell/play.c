#include "core/shell/play.h"

#include "core/base/memory.h"
#include "core/input/devices.h"
#include "core/scene/theme.h"
#include "core/shell/pause.h"
#include "core/shell/results.h"

#include <stdlib.h>

/* Whoever takes over in mid-flight gets three beats to find their place. */
enum { BEAT_TICKS = 36, READY_BEATS = 3 };

struct play {
    struct scene scene;
    struct bout *bout;
    uint8_t
        pending[SIM_SEATS]; /* Taps that no step has seen yet, when steps are slower than ticks. */
    int ready_ticks;
    bool interrupted; /* Something other than the pause menu has been on top. */
    bool pausing;
    enum pause_choice choice;
};

static void rumble(const struct bout *bout, const struct view_feedback *feedback)
{
    static const int percents[] = {[VIEW_RUMBLE_LIGHT] = 35, [VIEW_RUMBLE_HEAVY] = 80};
    for (int side = 0; side < SIM_SEATS; side++) {
        const enum device device = seat_device(bout->seats.of[side]);
        if (feedback->rumble[side] != VIEW_RUMBLE_NONE && device_is_pad(device) &&
            settings_get(bout->host->store, &settings_rumble) != 0) {
            int *wish = &bout->host->devices->states[device].rumble;
            *wish = int_max(*wish, percents[feedback->rumble[side]]);
        }
    }
}

static void advance(struct play *play, const struct input *input)
{
    struct bout *bout = play->bout;
    uint8_t held[SIM_SEATS] = {0};
    for (int side = 0; side < SIM_SEATS; side++) {
        const enum device device = seat_device(bout->seats.of[side]);
        held[side] = device != DEVICE_NONE ? input->devices[device].buttons : 0;
        play->pending[side] |= held[side];
    }
    show_tick(&bout->show, 1);
    while (!match_over(bout->match) && show_step_due(&bout->show)) {
        const uint8_t inputs[SIM_SEATS] = {held[0] | play->pending[0], held[1] | play->pending[1]};
        play->pending[0] = play->pending[1] = 0;
        match_step(bout->match, inputs);
        const struct view_feedback feedback = show_stepped(&bout->show, &bout->match->events);
        show_sound(&bout->show, &feedback);
        rumble(bout, &feedback);
    }
}

static bool must_pause(const struct play *play, const struct input *input)
{
    const struct seats seats = play->bout->seats;
    /* Esc, but not B: a thumb slips from A too easily. */
    const bool escape = (input->devices[DEVICE_CURSOR_KEYS].pressed & action_bit(ACTION_BACK)) != 0;
    return escape || input->pause || input->focus_lost || play->interrupted ||
           seat_is_absent(seats.of[0], input) || seat_is_absent(seats.of[1], input);
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct play *play = (struct play *)scene;
    const enum pause_choice choice = play->choice;
    play->choice = PAUSE_RESUME;
    if (choice == PAUSE_QUIT) {
        return scene_pop();
    }
    if (choice == PAUSE_RESTART || bout_restart_key(play->bout, input)) {
        bout_restart(play->bout);
        play->ready_ticks = 0;
        return scene_stay();
    }
    if (must_pause(play, input)) {
        play->pausing = true;
        return scene_push(pause_new(play->bout, input, &play->choice));
    }
    if (play->ready_ticks > 0) {
        if (play->ready_ticks-- % BEAT_TICKS == 0) {
            host_play(scene->host, HOST_SOUND_MOVE);
        }
        return scene_stay();
    }
    advance(play, input);
    if (!match_over(play->bout->match)) {
        return scene_stay();
    }
    struct bout *bout = play->bout;
    play->bout = NULL;
    return scene_replace(results_new(bout));
}

static void resume(struct scene *scene)
{
    struct play *play = (struct play *)scene;
    play->interrupted = !play->pausing;
    play->pausing = false;
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct play *play = (const struct play *)scene;
    bout_draw(play->bout, screen);
    if (play->ready_ticks > 0) {
        const struct rect badge = {SCREEN_WIDTH / 2 - 60, 96, 120, 28};
        theme_panel(&screen->canvas, badge);
        text_printf(&screen->canvas, SCREEN_WIDTH / 2, badge.y + (badge.h - FONT_LARGE_HEIGHT) / 2,
                    (struct text_style){THEME_GOLD, FONT_LARGE, TEXT_ALIGN_CENTRE, 1, 0},
                    "Yours in %d", (play->ready_ticks + BEAT_TICKS - 1) / BEAT_TICKS);
    }
}

static void add_binding_hint(const struct host *host, enum device device, enum binding_role role,
                             struct hints *hints)
{
    const struct device_state *state = &host->devices->states[device];
    const struct binding *binding = &state->bindings.roles[role];
    if (binding->count > 0) {
        hints_add_note(hints, label_shown(host->desktop, device, binding->codes[0]).text,
                       bindings_role_name(role));
    }
}

static void hints(const struct scene *scene, struct hints *hints)
{
    const struct bout *bout = ((const struct play *)scene)->bout;
    /* The controls of the device last used if it has a seat, else of the first that has one. */
    const enum device last_used = scene->host->devices->next.device;
    enum device device = last_used;
    for (int side = 0; side < SIM_SEATS && !seats_include(bout->seats, device); side++) {
        device = seat_device(bout->seats.of[side]);
    }
    if (device != DEVICE_NONE) {
        add_binding_hint(scene->host, device, BINDING_LEFT, hints);
        add_binding_hint(scene->host, device, BINDING_RIGHT, hints);
        if ((bout->match->sim->buttons & SIM_JUMP) != 0) {
            add_binding_hint(scene->host, device, BINDING_JUMP, hints);
        }
    }
    if (device_is_pad(last_used)) {
        add_binding_hint(scene->host, last_used, BINDING_PAUSE, hints);
        return;
    }
    if (bout->game->action->r_restarts) {
        hints_add_note(hints, label_shown(scene->host->desktop, last_used, CODE_KEY_R).text,
                       "restart");
    }
    hints_add(hints, ACTION_BACK, "pause");
}

static void destroy(struct scene *scene)
{
    bout_free(((struct play *)scene)->bout);
    free(scene);
}

static const struct scene_type play_type = {
    .name = "play",
    .update = update,
    .draw = draw,
    .hints = hints,
    .resume = resume,
    .destroy = destroy,
};

struct scene *play_new(struct bout *bout)
{
    struct play *play = memory_new(1, sizeof *play);
    play->scene = (struct scene){.type = &play_type, .host = bout->host};
    play->bout = bout;
    play->ready_ticks = bout->taken_over ? READY_BEATS * BEAT_TICKS : 0;
    return &play->scene;
}
