#include "core/shell/contest/screens.h"

#include "core/shell/contest/casting.h"
#include "core/shell/contest/names.h"
#include "core/shell/setup/match_settings.h"
#include "core/shell/setup/name_picker.h"
#include "core/shell/variants/page.h"

/* In characters. */
enum { SIDE_WIDTH = 40, PLAYERS_WIDTH = 44, LEAST_PLACE = 6, WIDEST_PLACE = 16 };

enum { PORTRAIT_LINES = 9, LINES_FOR_ALL_ABOUTS = 32 };

struct entries {
    struct scene scene;
    struct contest *contest;
    enum contest_answer *answer;
    enum contest_answer cards_answer;
    enum device opener;
    int added; /* The guest, until a new name has been given. */
};

static void resume(struct scene *scene)
{
    struct entries *entries = (struct entries *)scene;
    struct contest *contest = entries->contest;
    const struct match_plan plan =
        match_plan_make(scene->services->store, contest->game, (struct seats){.count = SIM_TEAMS});
    contest->setup = plan.setup;
    contest->surprise = plan.surprise;
    if (entries->added != PLAYERS_GUEST) {
        roll_admit_name(scene->services, contest, entries->added);
        entries->added = PLAYERS_GUEST;
    }
}

static struct scene_change begin(struct entries *entries)
{
    struct services *services = entries->scene.services;
    struct contest *contest = entries->contest;
    struct error error;
    contest->setup.seat_count = contest->pairs ? SIM_MAX_SEATS : SIM_TEAMS;
    sim_choose_rules(contest->game->action->sim, &contest->setup);
    if (!sim_check_setup(contest->game->action->sim, &contest->setup, &error)) {
        services_refuse(services, error.message);
        return scene_stay();
    }
    if (!names_are_enough(services, contest)) {
        return scene_stay();
    }
    *entries->answer = CONTEST_BEGIN;
    return scene_pop();
}

/* With nobody in it, a place is empty, or is the computer's in a pair. */
static void add_place(const struct entries *entries, struct ui *ui, int person)
{
    struct services *services = entries->scene.services;
    const struct contest *contest = entries->contest;
    const bool taken = person < contest->person_count;
    const bool stands_in = contest->pairs && person == contest->person_count && person % 2 == 1;
    struct portrait_subject subject = {
        contest->game, {.name = "", .character = -1, .colour = THEME_EDGE}, .name = ""};
    const char *controls = stands_in ? _("Computer") : "";
    if (taken) {
        const enum device own = roll_own_device(services, contest, person);
        subject = casting_portrait(ui, services, contest, person);
        subject.team = contest->pairs && person % 2 == 1;
        controls = own != DEVICE_NONE ? seat_label_for(seat_of_device(own), ui_room(ui).touch)
                                      : _("Shares");
    }
    ui_column(ui,
              (struct ui_box){
                  .width = ui_cells(ui, LEAST_PLACE), .grow = 1, .centred = true, .tight = true});
    portrait_add(ui, services, subject,
                 (struct ui_box){.tallest = ui_lines(ui, PORTRAIT_LINES), .grow = 1});
    ui_text(ui, (struct ui_look){.align = TEXT_ALIGN_CENTRE, .cut = true}, subject.name);
    if (!ui_room(ui).narrow) {
        ui_text(ui, UI_CAPTION, controls);
    }
    ui_end(ui);
}

static void paint_pair(const void *context, const struct ui_place *place)
{
    (void)context;
    theme_box(place->canvas, place->rect, THEME_PLATE);
}

/* Those who have entered, with partners on one plate, and the places that must still be filled. */
static void add_field(const struct entries *entries, struct ui *ui)
{
    const struct contest *contest = entries->contest;
    const struct ui_room room = ui_room(ui);
    const int size = contest->pairs ? 2 : 1;
    /* Too wide for all in one line, so they make two. */
    const int columns =
        (room.columns - (room.narrow ? 0 : SIDE_WIDTH)) / (CONTEST_MOST_PRESENT - 2);
    ui_grid(ui, (struct ui_box){"field", .grow = 1});
    for (int first = 0; first < int_max(contest->person_count, CONTEST_LEAST_PEOPLE);
         first += size) {
        ui_row(ui, (struct ui_box){
                       .width = size * ui_cells(ui, int_clamp(columns, LEAST_PLACE, WIDEST_PLACE)),
                       .tight = true,
                       .paint = contest->pairs ? paint_pair : NULL});
        for (int person = first; person < first + size; person++) {
            add_place(entries, ui, person);
        }
        ui_end(ui);
    }
    ui_end(ui);
}

/* Returns whether a new name is asked for. */
static bool add_players(struct entries *entries, struct ui *ui)
{
    struct services *services = entries->scene.services;
    struct contest *contest = entries->contest;
    const struct ui_room room = ui_room(ui);
    ui_panel(ui,
             ui_format(ui, _("Who plays? Choose from %d to %d."), CONTEST_LEAST_PEOPLE,
                       CONTEST_MOST_PRESENT),
             (struct ui_box){.width = ui_cells(ui, PLAYERS_WIDTH), .grow = 3});
    if (!room.low || contest->pairs) {
        add_field(entries, ui);
    }
    if (contest->person_count < CONTEST_LEAST_PEOPLE) {
        ui_text(ui, UI_CAPTION,
                _("Join on a pad of your own, or give a name and pass the controls round."));
    }
    const struct names_event event = names_add(ui, services, contest, !room.narrow);
    if (event.leaver >= 0) {
        roll_dismiss(services, contest, event.leaver);
    }
    ui_end(ui);
    return event.wants_new;
}

static void add_teams(struct entries *entries, struct ui *ui)
{
    struct contest *contest = entries->contest;
    if (contest->game->action->sim->max_seats > SIM_TEAMS) {
        contest->pairs ^=
            ui_choice(ui, "pairs", _("Teams"), contest->pairs ? _("Pairs") : _("Singles")) != 0;
    }
    if (!contest->pairs) {
        return;
    }
    ui_row(ui, (struct ui_box){0});
    if (ui_button(ui, "partners", _("Other partners"))) {
        casting_keep_looks(entries->scene.services, contest);
        contest_shuffle(contest, services_take_seed(entries->scene.services));
    }
    ui_end(ui);
}

static void add_formats(struct contest *contest, struct ui *ui)
{
    static const char *const abouts[CONTEST_CUP] = {
        [CONTEST_KNOCKOUT] = N_("Who meets whom is drawn by lot. Lose and you are out; the beaten "
                                "semi-finalists play for third place."),
        [CONTEST_ALL_PLAY_ALL] = N_(
            "One match against each of the others. Most wins takes it, and a tie is played off."),
        [CONTEST_WINNER_STAYS] = N_("The loser gives way, and joins the queue. Most wins takes it, "
                                    "and a tie is played off."),
    };
    const bool brief = ui_room(ui).narrow || ui_room(ui).lines < LINES_FOR_ALL_ABOUTS;
    const enum contest_format chosen = contest->format;
    for (enum contest_format format = 0; format < CONTEST_CUP; format++) {
        const struct choice *name = &contest_formats[format];
        const struct ui_box box = {name->id, .grow = 1, .centred = true,
                                   .colour = format == chosen ? THEME_GOOD : 0};
        const bool first = format == chosen && contest->person_count >= CONTEST_LEAST_PEOPLE;
        if (ui_card(ui, box, (struct ui_control){.first = first}).chosen) {
            contest->format = format;
        }
        ui_text(
            ui, UI_IN(format == chosen ? THEME_GOOD : THEME_TEXT),
            ui_format(ui, "%s %s", format == chosen ? TEXT_STAR : TEXT_CIRCLE, choice_label(name)));
        if (format == chosen || !brief) {
            ui_text(ui, UI_DIM, _(abouts[format]));
        }
        ui_end(ui);
    }
}

static void add_terms(const struct contest *contest, struct ui *ui)
{
    match_settings_add_changes(ui, UI_CENTRED_IN(THEME_GOOD),
                               &(struct match_plan){contest->game, .setup = contest->setup,
                                                    .surprise = contest->surprise});
    if (contest->person_count >= CONTEST_LEAST_PEOPLE) {
        struct contest drawn = *contest;
        drawn.drawn = drawn.person_count;
        const int length = schedule_make(&drawn).length;
        ui_text(ui, UI_CENTRED, ui_format(ui, P_("%d match", "%d matches", length), length));
    }
}

/* A pad that has not joined enters with its A. */
static void welcome_pads(struct entries *entries, struct ui *ui)
{
    struct services *services = entries->scene.services;
    const uint32_t since = services->party->arrivals;
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        if ((ui_input(ui)->devices[pad].pressed & action_bit(ACTION_CONFIRM)) != 0 &&
            pad != entries->opener && !party_has(services->party, pad)) {
            party_join(services->party, pad);
            ui_swallow_from(ui, pad);
            ui_play(ui, UI_SOUND_CHOOSE);
        }
    }
    if (services->party->arrivals != since) {
        roll_call(services, entries->contest);
        roll_admit_party(services, entries->contest, since);
    }
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct entries *entries = (struct entries *)scene;
    struct services *services = scene->services;
    struct contest *contest = entries->contest;
    ui_begin_with(ui, (struct ui_page){.title = _("New tournament"), _(contest->game->title)});
    welcome_pads(entries, ui);
    ui_row(ui, (struct ui_box){.grow = 1, .stacked = ui_room(ui).narrow});
    if (add_players(entries, ui)) {
        return scene_push(name_picker_ask_name(services, &entries->added));
    }
    ui_column(ui, (struct ui_box){"how", ui_cells(ui, SIDE_WIDTH), .grow = !ui_room(ui).narrow,
                                  .scrolls = !ui_room(ui).narrow});
    add_formats(contest, ui);
    add_teams(entries, ui);
    add_terms(contest, ui);
    ui_grid(ui, (struct ui_box){0});
    if (ui_button(ui, "settings", _("Match settings"))) {
        return scene_push(match_settings_new(services, contest->game));
    }
    if (contest->game->action->variant_count > 0 && ui_button(ui, "variants", _("Variants"))) {
        return scene_push(variants_page_new(services, contest->game, &contest->pairs));
    }
    ui_end(ui);
    /* On a phone the page may be long, and the bar is always in view. */
    const bool on_the_bar = ui_room(ui).narrow && ui_room(ui).touch;
    ui_grid(ui, (struct ui_box){0});
    const bool begins =
        !on_the_bar && ui_button_with(ui, (struct ui_button){"begin", _("Begin"), .primary = true});
    if (ui_command(ui, (struct ui_command){on_the_bar ? "begin" : "begin-now", _("Begin"),
                                           action_bit(ACTION_START), .shortcut = !on_the_bar}) !=
            0 ||
        begins) {
        return begin(entries);
    }
    if (ui_action(ui, "people", ACTION_EXTRA, _("Cards"))) {
        return scene_push(
            contest_people_new(services, contest, ui_device(ui), &entries->cards_answer));
    }
    return ui_back(ui) ? scene_pop() : scene_stay();
}

static const struct scene_type entries_type = {
    .name = "tournament entries",
    .frame = frame,
    .resume = resume,
    .destroy = scene_free,
};

/* One or two who have no names are more likely holding the controls for everyone. */
static void enter_party(struct services *services, struct contest *contest)
{
    const struct party_list members = party_present(services->party);
    if (members.count >= CONTEST_LEAST_PEOPLE) {
        roll_admit_party(services, contest, 0);
        return;
    }
    for (int i = 0; i < members.count; i++) {
        const int player = services->party->members[members.of[i]].person.player;
        if (player != PLAYERS_GUEST) {
            roll_admit_name(services, contest, player);
        }
    }
}

struct scene *contest_entries_new(struct services *services, struct contest *contest,
                                  enum device opener, enum contest_answer *answer)
{
    struct entries *entries = scene_new(&entries_type, services, sizeof *entries);
    entries->scene.still = true;
    entries->contest = contest;
    entries->opener = opener;
    entries->answer = answer;
    enter_party(services, contest);
    resume(&entries->scene);
    return &entries->scene;
}
