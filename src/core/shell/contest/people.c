#include "core/shell/contest/screens.h"

#include "core/shell/contest/names.h"
#include "core/shell/party/cards.h"
#include "core/shell/setup/name_picker.h"

#include <stdlib.h>

enum { NAMES_WIDTH = 66 }; /* In characters. */

/* These wait until it is known who has left. */
enum wish { WISH_NOTHING, WISH_NAMES, WISH_TO_CLOSE };

struct people {
    struct scene scene;
    struct contest *contest;
    enum contest_answer *answer;
    struct cards *cards;
    uint32_t since; /* Members who joined before this stay out: see roll_admit_party. */
    bool listing;   /* The names are open. */
    enum wish wish;
    enum device opener;
    int leaver; /* Who is being asked about, or -1. */
    int added;  /* The guest, until a new name has been given. */
};

static bool is_gathering(const struct people *people)
{
    return people->contest->format == CONTEST_CUP && people->contest->drawn == 0;
}

static void wish_for(struct people *people, enum wish wish)
{
    cards_close(people->cards);
    people->wish = wish;
}

/* Once it has begun, leaving costs something, so it is asked about. */
static void let_go(struct people *people, int person)
{
    struct services *services = people->scene.services;
    struct contest *contest = people->contest;
    if (contest->drawn == 0) {
        roll_dismiss(services, contest, person);
    } else if (contest_count(contest->present) > contest_fewest(contest)) {
        people->leaver = person;
    } else {
        services_refuse(services, _("Too few would be left. End it instead."));
        roll_rejoin(services, contest, person);
    }
}

/* Someone whose card has gone or, once names are settled, has another's name on it. Or -1. */
static int find_missing(const struct people *people)
{
    struct services *services = people->scene.services;
    const struct contest *contest = people->contest;
    for (int i = 0; i < contest->person_count; i++) {
        const struct contest_person *person = &contest->people[i];
        if (person->device == DEVICE_NONE ||
            (services->party->members[person->device].joined && people->wish == WISH_NOTHING)) {
            continue;
        }
        struct contest now = *contest;
        roll_call(services, &now);
        if (now.people[i].device == DEVICE_NONE) {
            return i;
        }
    }
    return -1;
}

static struct scene_change ask_about_leaver(struct people *people, struct ui *ui)
{
    struct services *services = people->scene.services;
    struct contest *contest = people->contest;
    static const char *const costs[] = {
        N_("They forfeit the matches that they have left, unless they come back in time."),
        N_("Their partner plays on with the computer. If both leave, they forfeit."),
        N_("They keep their points, in case they come back."),
    };
    const enum ui_answer answer =
        ui_ask(ui, (struct ui_question){
                       "leave", _("Is someone leaving?"), contest->people[people->leaver].name.text,
                       _(costs[contest->format == CONTEST_CUP ? 2 : contest->pairs]), _("Stay"),
                       .yes = _("Leave")});
    if (answer == UI_YES) {
        roll_dismiss(services, contest, people->leaver);
        if (device_is_pad(people->opener) && !party_has(services->party, people->opener) &&
            !people->listing && !cards_any_open(people->cards)) {
            wish_for(people, WISH_TO_CLOSE); /* They came here only to leave. */
        }
    } else if (answer == UI_NO) {
        roll_rejoin(services, contest, people->leaver);
    }
    people->leaver = answer == UI_UNANSWERED ? people->leaver : -1;
    return scene_stay();
}

static struct scene_change add_names(struct people *people, struct ui *ui)
{
    struct services *services = people->scene.services;
    ui_modal(ui, (struct ui_dialog){"names", _("Who plays?"), .width = ui_cells(ui, NAMES_WIDTH)});
    if (!ui_room(ui).low) {
        ui_text(ui, UI_DIM, _("Anyone with no controls of their own borrows some for each match."));
    }
    const struct names_event event = names_add(ui, services, people->contest, true);
    people->listing = !ui_back(ui);
    ui_end(ui);
    if (event.leaver >= 0) {
        let_go(people, event.leaver);
    }
    return event.wants_new ? scene_push(name_picker_ask_name(services, &people->added))
                           : scene_stay();
}

static void add_sharers(const struct people *people, struct ui *ui)
{
    const struct contest *contest = people->contest;
    const char *names = NULL;
    for (int i = 0; i < contest->person_count; i++) {
        if (contest_has(contest->present, i) && contest->people[i].device == DEVICE_NONE) {
            const char *name = contest->people[i].name.text;
            names = names != NULL ? ui_format(ui, "%s, %s", names, name) : name;
        }
    }
    if (names != NULL) {
        ui_text(ui, UI_CAPTION, ui_format(ui, _("Sharing controls: %s"), names));
    }
}

/* Returns whether the screen is to be left. Only a new cup waits for everyone to be ready. */
static bool add_buttons(struct people *people, struct ui *ui)
{
    const bool gathering = is_gathering(people);
    ui_row(ui, (struct ui_box){.stacked = ui_room(ui).narrow});
    ui_column(ui, (struct ui_box){.grow = !ui_room(ui).narrow});
    bool leaves = cards_add_start(people->cards, ui, gathering ? "begin" : "done",
                                  gathering ? _("Begin") : _("Done")) &&
                  !gathering;
    ui_end(ui);
    ui_column(ui, (struct ui_box){0});
    ui_row(ui, (struct ui_box){.centred = true});
    if (ui_button(ui, "share", _("Share controls"))) {
        wish_for(people, WISH_NAMES);
    }
    leaves |= gathering && cards_need_way_out(people->cards) && ui_button(ui, "out", _("Back"));
    ui_end(ui);
    ui_end(ui);
    ui_end(ui);
    return leaves;
}

static const char *describe(const struct people *people)
{
    if (is_gathering(people)) {
        return _("3 to 8 people, about 20 minutes");
    }
    return cards_need_way_out(people->cards) ? _("To leave, go back on your own pad.") : NULL;
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct people *people = (struct people *)scene;
    const bool gathering = is_gathering(people);
    const bool listing = people->listing;
    const struct ui_page page = {gathering ? choice_label(&contest_formats[CONTEST_CUP])
                                           : _("Join or leave"),
                                 .remark = ui_room(ui).narrow ? NULL : describe(people)};
    if (listing || people->leaver >= 0) { /* The cards must not hear the answers. */
        ui_begin_with(ui, page);
        cards_add_all(people->cards, ui);
        return people->leaver >= 0 ? ask_about_leaver(people, ui) : add_names(people, ui);
    }
    const bool opener_is_idle = !gathering && device_is_pad(people->opener) &&
                                party_has(scene->services->party, people->opener) &&
                                !cards_any_open(people->cards);
    const uint32_t arrivals = scene->services->party->arrivals;
    cards_begin(people->cards, ui, page);
    cards_add_all(people->cards, ui);
    add_sharers(people, ui);
    const bool leaves = add_buttons(people, ui);
    if (cards_add_commands(people->cards, ui) || leaves) {
        if (gathering) {
            return scene_pop();
        }
        wish_for(people, WISH_TO_CLOSE);
    }
    /* Whoever came here need not wait for the others, once their A has done nothing else. */
    if (opener_is_idle &&
        (ui_input(ui)->devices[people->opener].pressed & action_bit(ACTION_CONFIRM)) != 0 &&
        !cards_any_open(people->cards) && scene->services->party->arrivals == arrivals &&
        people->wish == WISH_NOTHING) {
        wish_for(people, WISH_TO_CLOSE);
    }
    return scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct people *people = (struct people *)scene;
    struct services *services = scene->services;
    if (people->leaver < 0 && !people->listing) {
        struct scene *dialog = cards_update(people->cards, input);
        if (dialog != NULL) {
            return scene_push(dialog);
        }
    }
    people->wish = cards_take_start(people->cards) ? WISH_TO_CLOSE : people->wish;
    for (int missing; people->leaver < 0 && (missing = find_missing(people)) >= 0;) {
        people->contest->people[missing].device = DEVICE_NONE;
        let_go(people, missing);
    }
    if (people->leaver >= 0 || people->wish == WISH_NOTHING) {
        return scene_stay();
    }
    people->listing = people->wish == WISH_NAMES;
    people->wish = WISH_NOTHING;
    roll_call(services, people->contest);
    roll_admit_party(services, people->contest, people->since);
    if (people->listing || (is_gathering(people) && !names_are_enough(services, people->contest))) {
        return scene_stay();
    }
    *people->answer = is_gathering(people) ? CONTEST_BEGIN : CONTEST_CHANGE;
    return scene_pop();
}

static void resume(struct scene *scene)
{
    struct people *people = (struct people *)scene;
    cards_resume(people->cards);
    if (people->added != PLAYERS_GUEST) {
        roll_admit_name(scene->services, people->contest, people->added);
        people->added = PLAYERS_GUEST;
    }
}

static void destroy(struct scene *scene)
{
    cards_free(((struct people *)scene)->cards);
    free(scene);
}

static const struct scene_type people_type = {
    .name = "contest people",
    .frame = frame,
    .update = update,
    .resume = resume,
    .destroy = destroy,
};

struct scene *contest_people_new(struct services *services, struct contest *contest,
                                 enum device opener, enum contest_answer *answer)
{
    struct people *people = scene_new(&people_type, services, sizeof *people);
    people->contest = contest;
    people->answer = answer;
    people->opener = opener;
    people->leaver = -1;
    people->since = roll_sharers(services, contest) != 0 ? services->party->arrivals : 0;
    people->cards = cards_new(services, roll_game(services, contest),
                              device_is_pad(opener) || is_gathering(people) ? opener : DEVICE_NONE);
    return &people->scene;
}
