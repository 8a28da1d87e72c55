#include "core/shell/match/play.h"

#include "core/base/memory.h"
#include "core/scene/controllers.h"
#include "core/shell/match/pause.h"
#include "core/shell/match/seat_card.h"
#include "core/ui/theme.h"

/* Whoever comes to a match in mid-flight gets three beats to find their place. */
enum { BEATS = 3, TAKE_OVER_BEAT_TICKS = 36, RESUME_BEAT_TICKS = 24, UNCOUNTED_TICKS = 30 };

/* The cards and hints stay for this long once play has begun. */
enum { INTRODUCTION_TICKS = 150 };

struct play {
    struct scene scene;
    struct live_match *live;
    enum match_answer *answer;
    int beat_ticks;
    int ready_ticks;
    int shown_ticks;  /* For how much longer the cards and hints show. */
    int hinted_ticks; /* And the hints alone. */
    bool interrupted; /* Something other than the pause menu has been on top. */
    bool pausing;
    enum pause_choice choice;
};

static void advance(struct live_match *live, const struct input *input)
{
    static const int rumble_percents[] = {[VIEW_RUMBLE_LIGHT] = 35, [VIEW_RUMBLE_HEAVY] = 80};
    const struct seats seats = live->plan.seats;
    uint8_t held[SIM_MAX_SEATS] = {0};
    for (int seat = 0; seat < seats.count; seat++) {
        const enum device device = seat_device(seats.of[seat]);
        held[seat] = device != DEVICE_NONE ? input->devices[device].buttons : 0;
    }
    const struct view_feedback feedback = match_view_tick(&live->view, 1, held);
    match_view_sound(&live->view, &feedback);
    for (int seat = 0; seat < seats.count; seat++) {
        controllers_rumble(live->services, seat_device(seats.of[seat]),
                           rumble_percents[feedback.rumble[seat]]);
    }
}

/* The hints show with the cards if the view has room for them, and whenever the mouse moves. */
static void fade_hints(struct play *play)
{
    const bool welcome = play->live->plan.game->action->view->spare_foot;
    play->scene.hints_faded =
        theme_faded(int_max(welcome ? play->shown_ticks : 0, play->hinted_ticks));
}

static struct scene_change close_with(const struct play *play, enum match_answer answer)
{
    *play->answer = answer;
    return scene_pop();
}

static bool must_pause(const struct play *play, const struct input *input)
{
    /* Esc, but not B: a thumb slips from A too easily. */
    const bool escape = (input->devices[DEVICE_CURSOR_KEYS].pressed & action_bit(ACTION_BACK)) != 0;
    return escape || input->pause || input->focus_lost || play->interrupted ||
           seats_first_absent(play->live->plan.seats, input) >= 0;
}

static struct scene_change update(struct scene *scene, const struct input *all_input)
{
    struct play *play = (struct play *)scene;
    const struct input own_input = seats_own_input(play->live->plan.seats, all_input);
    const struct input *input = &own_input;
    const enum pause_choice choice = play->choice;
    play->choice = PAUSE_RESUME;
    if (choice == PAUSE_QUIT) {
        return close_with(play, MATCH_LEAVE);
    }
    const bool restart = live_match_restart_key(play->live, input);
    if (choice == PAUSE_RESTART || (restart && !pause_guards_restart(play->live))) {
        return close_with(play, MATCH_AGAIN);
    }
    if (!play->live->runner->over && (restart || must_pause(play, input))) {
        play->pausing = true;
        play->shown_ticks = INTRODUCTION_TICKS;
        play->ready_ticks = 0;
        return scene_push(pause_new(play->live, input, &play->choice));
    }
    play->shown_ticks = int_max(0, play->shown_ticks - 1);
    play->hinted_ticks =
        input->mouse.moved ? INTRODUCTION_TICKS : int_max(0, play->hinted_ticks - 1);
    fade_hints(play);
    if (play->ready_ticks > 0) {
        if (play->ready_ticks-- % play->beat_ticks == 0) {
            services_play(scene->services, UI_SOUND_MOVE);
        }
        return scene_stay();
    }
    advance(play->live, input);
    scene->music = match_view_music(&play->live->view);
    return play->live->runner->over ? close_with(play, MATCH_FINISHED) : scene_stay();
}

static void count_in(struct play *play, int beat_ticks)
{
    play->beat_ticks = beat_ticks;
    play->ready_ticks = BEATS * beat_ticks;
    play->shown_ticks = play->ready_ticks;
}

static void resume(struct scene *scene)
{
    struct play *play = (struct play *)scene;
    play->interrupted = !play->pausing;
    play->pausing = false;
    controllers_seat(scene->services, play->live->plan.seats, play->live->plan.players);
    if (!play->live->online && play->live->runner->tick > UNCOUNTED_TICKS) {
        count_in(play, RESUME_BEAT_TICKS);
    }
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct play *play = (const struct play *)scene;
    struct canvas *canvas = &screen->canvas;
    match_view_draw_full(&play->live->view, screen);
    if (play->shown_ticks > 0) {
        seat_card_draw_seats(canvas, &play->live->view, play->live->plan.seats);
        theme_dissolve(screen, canvas_bounds(canvas), theme_faded(play->shown_ticks));
    }
    if (play->ready_ticks > 0) {
        const struct rect badge = {SCREEN_WIDTH / 2 - 60, 96, 120, 28};
        theme_panel(canvas, badge);
        text_printf(canvas, SCREEN_WIDTH / 2, badge.y + (badge.h - FONT_LARGE_HEIGHT) / 2,
                    (struct text_style){THEME_GOLD, FONT_LARGE, TEXT_ALIGN_CENTRE, 1, 0},
                    "Play in %d", (play->ready_ticks + play->beat_ticks - 1) / play->beat_ticks);
    }
}

static void add_binding_hint(const struct services *services, enum device device,
                             enum binding_role role, struct hints *hints)
{
    const struct label key = controllers_role_label(services, device, role);
    if (key.text[0] != '\0') {
        hints_add_note(hints, key.text, bindings_role_id(role));
    }
}

static void hints(const struct scene *scene, struct hints *hints)
{
    const struct match_plan *plan = &((const struct play *)scene)->live->plan;
    const struct action_game *game = plan->game->action;
    /* The controls of the device last used if it has a seat, else of the first that has one. */
    const enum device last_used = controllers_last_used(scene->services);
    enum device device = last_used;
    for (int seat = 0; seat < plan->seats.count && !seats_include(plan->seats, device); seat++) {
        device = seat_device(plan->seats.of[seat]);
    }
    if (device != DEVICE_NONE) {
        add_binding_hint(scene->services, device, BINDING_LEFT, hints);
        add_binding_hint(scene->services, device, BINDING_RIGHT, hints);
        if ((game->sim->buttons & SIM_JUMP) != 0) {
            add_binding_hint(scene->services, device, BINDING_JUMP, hints);
        }
        if ((game->sim->buttons & SIM_DIVE) != 0) {
            add_binding_hint(scene->services, device, BINDING_DIVE, hints);
        }
    }
    if (device_is_pad(last_used)) {
        add_binding_hint(scene->services, last_used, BINDING_PAUSE, hints);
        return;
    }
    if (game->restart_key != 0) {
        hints_add_note(hints, controllers_label(scene->services, last_used, game->restart_key).text,
                       "restart");
    }
    hints_add(hints, ACTION_BACK, "pause");
}

static const struct scene_type play_type = {
    .name = "play",
    .update = update,
    .draw = draw,
    .hints = hints,
    .resume = resume,
    .destroy = scene_free,
};

struct scene *play_new(struct live_match *live, enum match_answer *answer)
{
    struct play *play = memory_new(1, sizeof *play);
    play->scene =
        (struct scene){.type = &play_type, .services = live->services, .keeps_awake = true};
    play->live = live;
    play->answer = answer;
    play->shown_ticks = INTRODUCTION_TICKS;
    match_plan_keep_choices(&live->plan, live->services);
    controllers_seat(live->services, live->plan.seats, live->plan.players);
    if (live->taken_over) {
        count_in(play, TAKE_OVER_BEAT_TICKS);
    }
    fade_hints(play);
    return &play->scene;
}
