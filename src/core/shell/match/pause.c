#include "core/shell/match/pause.h"

#include "core/base/choice.h"
#include "core/shell/match/points.h"
#include "core/shell/options/options.h"

struct pause {
    struct scene scene;
    struct live_match *live;
    enum pause_choice *choice;
    enum pause_choice asked; /* What it last asked about, or PAUSE_RESUME. */
    bool asking;
    bool only_asking;         /* The restart key opened it, so No goes back to the match. */
    bool lost[SIM_MAX_SEATS]; /* The seat's pad is not connected. */
    int found;                /* The seat that last had one back, or -1. */
};

static bool waiting(const struct pause *pause)
{
    bool any = false;
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        any = any || pause->lost[seat];
    }
    return any;
}

/* A pad with no seat that has just been plugged in, or has pressed A, while a seat is lost. */
static enum device offered_pad(struct seats seats, const struct input *input)
{
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        const struct device_input *own = &input->devices[pad];
        const bool offers = own->plugged || (own->pressed & action_bit(ACTION_CONFIRM)) != 0;
        if (offers && !seats_include(seats, pad) && seats_first_absent(seats, input) >= 0) {
            return pad;
        }
    }
    return DEVICE_NONE;
}

/* The person takes their name to the new pad, unless that is another member's. */
static void reseat(struct live_match *live, enum device pad, const struct input *input)
{
    struct seats *seats = &live->plan.seats;
    struct party *party = live->services->party;
    const enum seat lost = seats->of[seats_first_absent(*seats, input)];
    if (!party_has(party, pad)) {
        party_move(party, seat_device(lost), pad);
    }
    for (int seat = 0; seat < seats->count; seat++) {
        seats->of[seat] = seats->of[seat] == lost ? seat_of_device(pad) : seats->of[seat];
    }
}

static void follow_pads(struct pause *pause, const struct input *input)
{
    const struct seats seats = pause->live->plan.seats;
    for (int seat = 0; seat < seats.count; seat++) {
        const bool lost = seat_is_absent(seats.of[seat], input);
        pause->found = pause->lost[seat] && !lost ? seat : pause->found;
        pause->lost[seat] = lost;
    }
}

bool pause_guards_restart(const struct live_match *live)
{
    return points_any_won(live->runner->sim, live->runner->recording);
}

static struct scene_change choose(struct pause *pause, struct ui *ui, enum pause_choice choice,
                                  bool sure)
{
    if (choice == PAUSE_OPTIONS) {
        return scene_push(options_new(pause->scene.services));
    }
    if (choice != PAUSE_QUIT && waiting(pause)) {
        ui_play(ui, UI_SOUND_REFUSE);
        return scene_stay();
    }
    if (choice != PAUSE_RESUME && !sure && pause->live->runner->tick > 0 &&
        pause->live->extras.retries == NULL) {
        pause->asked = choice;
        pause->asking = true;
        return scene_stay();
    }
    *pause->choice = choice;
    return scene_pop();
}

static struct scene_change add_question(struct pause *pause, struct ui *ui, uint32_t deaf_to)
{
    const bool quit = pause->asked == PAUSE_QUIT;
    const enum ui_answer answer = ui_ask(
        ui, (struct ui_question){"question", quit ? _("Quit the match?") : _("Restart the match?"),
                                 .text = _("It is under way, and would end here with no winner."),
                                 _("No"), quit ? _("Yes, quit") : _("Yes, restart"), deaf_to});
    if (answer == UI_YES) {
        return choose(pause, ui, pause->asked, true);
    }
    if (answer == UI_NO) {
        if (pause->only_asking && !waiting(pause)) {
            return choose(pause, ui, PAUSE_RESUME, true);
        }
        pause->asking = pause->only_asking = false;
    }
    return scene_stay();
}

static void add_news(const struct pause *pause, struct ui *ui)
{
    const struct ui_look bad = {THEME_BAD, .align = TEXT_ALIGN_CENTRE};
    int lost = 0;
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        if (pause->lost[seat]) {
            lost++;
            ui_text(ui, bad,
                    ui_format(ui, _("%s's pad is unplugged."), live_match_name(pause->live, seat)));
        }
    }
    if (lost > 0) {
        ui_text(ui, bad, P_("Plug one in to go on.", "Plug them in to go on.", lost));
    } else if (pause->found >= 0) {
        ui_text(
            ui, UI_CENTRED_IN(THEME_GOOD),
            ui_format(ui, _("%s has a pad again."), live_match_name(pause->live, pause->found)));
    }
}

static struct scene_change add_menu(struct pause *pause, struct ui *ui, const struct input *own)
{
    static const struct choice rows[PAUSE_CHOICES] = {
        [PAUSE_RESUME] = {"resume", N_("Resume")},
        [PAUSE_RESTART] = {"restart", N_("Restart")},
        [PAUSE_OPTIONS] = {"options", N_("Options")},
        [PAUSE_QUIT] = {"quit", N_("Quit")},
    };
    add_news(pause, ui);
    ui_column(ui, (struct ui_box){.large = true});
    for (enum pause_choice choice = 0; choice < PAUSE_CHOICES; choice++) {
        const struct ui_button button = {rows[choice].id, choice_label(&rows[choice]),
                                         .first = choice == pause->asked};
        /* A match that is shared with another machine cannot be restarted. */
        if ((choice != PAUSE_RESTART || !pause->live->online) && ui_button_with(ui, button)) {
            return choose(pause, ui, choice, false);
        }
    }
    ui_end(ui);
    const bool back =
        ui_command(ui,
                   (struct ui_command){
                       .id = "back", _("Resume"), action_bit(ACTION_BACK), .shortcut = true}) != 0;
    if (back && waiting(pause)) {
        ui_focus(ui, rows[PAUSE_QUIT].id);
    }
    /* Pause may be bound to a direction, which is then for the menu. */
    const bool again = own->pause && input_step(own, ACTION_UP, ACTION_DOWN) == 0;
    return back || again ? choose(pause, ui, PAUSE_RESUME, true) : scene_stay();
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct pause *pause = (struct pause *)scene;
    const struct seats seats = pause->live->plan.seats;
    const struct input own = seats_own_input(seats, ui_input(ui));
    const uint32_t deaf_to = seats_bystanders(seats, ui_input(ui));
    if (offered_pad(seats, ui_input(ui)) != DEVICE_NONE) {
        ui_swallow(ui);
    }
    if (live_match_retries(pause->live, &own)) {
        return choose(pause, ui, PAUSE_RESTART, true);
    }
    if (live_match_restart_key(pause->live, &own)) {
        return choose(pause, ui, PAUSE_RESTART, !pause_guards_restart(pause->live));
    }
    if (pause->asking) {
        return add_question(pause, ui, deaf_to);
    }
    ui_modal(ui, (struct ui_dialog){"menu", _("Paused"), .deaf_to = deaf_to});
    return add_menu(pause, ui, &own);
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct pause *pause = (struct pause *)scene;
    if (pause->live->runner->over) { /* The other machine has ended it. */
        *pause->choice = PAUSE_RESUME;
        return scene_pop();
    }
    const enum device pad = offered_pad(pause->live->plan.seats, input);
    if (pad != DEVICE_NONE) {
        reseat(pause->live, pad, input);
        services_play(scene->services, UI_SOUND_CHOOSE);
    }
    follow_pads(pause, input);
    return scene_stay();
}

static const struct scene_type pause_type = {
    .name = "pause",
    .overlay = true,
    .frame = frame,
    .update = update,
    .destroy = scene_free,
};

struct scene *pause_new(struct live_match *live, const struct input *input,
                        enum pause_choice *choice)
{
    struct pause *pause = scene_new(&pause_type, live->services, sizeof *pause);
    pause->scene.still = true;
    pause->live = live;
    pause->choice = choice;
    pause->found = -1;
    follow_pads(pause, input);
    pause->asking = pause->only_asking = live_match_restart_key(live, input) && !waiting(pause);
    pause->asked = pause->asking ? PAUSE_RESTART : PAUSE_RESUME;
    services_play(live->services, UI_SOUND_BACK);
    return &pause->scene;
}
