#include "core/shell/match/play.h"

#include "core/scene/controllers.h"
#include "core/shell/match/live_page.h"
#include "core/shell/match/pause.h"
#include "core/shell/variants/announcement.h"

/* Whoever comes to a match in mid-flight gets three beats to find their place. */
enum { BEATS = 3, TAKE_OVER_BEAT_TICKS = 36, RESUME_BEAT_TICKS = 24, UNCOUNTED_TICKS = 30 };

/* The cards and hints stay for this long once play has begun. */
enum { INTRODUCTION_TICKS = 150 };

struct play {
    struct scene scene;
    struct live_match *live;
    enum match_answer *answer;
    bool announcing;
    struct announcement_wait announcement;
    int beat_ticks;
    int ready_ticks;
    int shown_ticks;  /* For how much longer the cards and hints show. */
    int hinted_ticks; /* And the hints alone. */
    bool interrupted; /* Something other than the pause menu has been on top. */
    bool pausing;
    enum pause_choice choice;
    struct live_page_event event; /* Of this tick, until `update` takes it. */
};

static void advance(struct live_match *live, const struct input *input, const uint8_t *thumbs)
{
    static const int rumble_percents[] = {[VIEW_RUMBLE_LIGHT] = 35, [VIEW_RUMBLE_HEAVY] = 80};
    const struct seats seats = live->plan.seats;
    uint8_t held[SIM_MAX_SEATS] = {0};
    for (int seat = 0; seat < seats.count; seat++) {
        const enum device device = seat_device(seats.of[seat]);
        if (device != DEVICE_NONE) {
            const struct device_input *own = &input->devices[device];
            held[seat] = thumbs[device] |
                         (game_is_upright(live->plan.game, seat) ? own->upright : own->buttons);
        }
    }
    const struct view_feedback feedback = match_view_tick(&live->view, 1, held);
    match_view_sound(&live->view, &feedback);
    for (int seat = 0; seat < seats.count; seat++) {
        controllers_rumble(live->services, seat_device(seats.of[seat]),
                           rumble_percents[feedback.rumble[seat]]);
    }
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct play *play = (struct play *)scene;
    const struct live_match *live = play->live;
    const struct live_page page = {
        .playing = true,
        .cards = play->shown_ticks > 0,
        .hints = !play->pausing && (play->shown_ticks > 0 || play->hinted_ticks > 0),
        .count_in = play->ready_ticks > 0 && !play->announcing
                        ? (play->ready_ticks - 1) / play->beat_ticks + 1
                        : 0,
    };
    play->event = live_page_add(ui, live, page);
    if (play->announcing) {
        announcement_add(ui, live->services, live->plan.game, &live->runner->recording->setup,
                         live->plan.seats, &play->announcement);
    }
    ui_play(ui, UI_SOUND_NONE);
    return scene_stay();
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
    const struct live_page_event event = play->event;
    play->choice = PAUSE_RESUME;
    play->event = (struct live_page_event){0};
    if (choice == PAUSE_QUIT) {
        return close_with(play, MATCH_LEAVE);
    }
    const bool restart = live_match_restart_key(play->live, input);
    if (choice == PAUSE_RESTART || live_match_retries(play->live, input) ||
        (restart && !pause_guards_restart(play->live))) {
        return close_with(play, MATCH_AGAIN);
    }
    if (!play->live->runner->over && (restart || event.pause || must_pause(play, input))) {
        play->pausing = true;
        play->shown_ticks = INTRODUCTION_TICKS;
        play->ready_ticks = 0;
        return scene_push(pause_new(play->live, input, &play->choice));
    }
    if (play->announcing) {
        if (!announcement_goes_on(&play->announcement, play->live->plan.seats)) {
            play->announcing = false;
            controllers_settle(scene->services); /* Its A is no jump. */
        }
        return scene_stay();
    }
    play->shown_ticks = int_max(0, play->shown_ticks - 1);
    play->hinted_ticks =
        input->mouse.moved ? INTRODUCTION_TICKS : int_max(0, play->hinted_ticks - 1);
    if (play->ready_ticks > 0) {
        if (play->ready_ticks-- % play->beat_ticks == 0) {
            services_play(scene->services, UI_SOUND_MOVE);
        }
        return scene_stay();
    }
    advance(play->live, input, event.thumbs);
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

static const struct scene_type play_type = {
    .name = "play",
    .frame = frame,
    .update = update,
    .resume = resume,
    .destroy = scene_free,
};

struct scene *play_new(struct live_match *live, enum match_answer *answer)
{
    struct play *play = scene_new(&play_type, live->services, sizeof *play);
    play->scene.keeps_awake = true;
    play->live = live;
    play->answer = answer;
    play->shown_ticks = INTRODUCTION_TICKS;
    match_plan_keep_choices(&live->plan, live->services);
    controllers_seat(live->services, live->plan.seats, live->plan.players);
    play->announcement =
        announcement_wait_make(live->plan.game->action, &live->runner->recording->setup);
    /* The other side would not wait, so online the count names them. */
    play->announcing = play->announcement.length > 0 && !live->online;
    if (live->taken_over) {
        count_in(play, TAKE_OVER_BEAT_TICKS);
    }
    return &play->scene;
}
