#include "core/shell/contest/names.h"

enum { NAME_WIDTH = 20 }; /* In characters. */

enum { LEAST_FOR_PAIRS = 4 };

/* Returns whether it is chosen. */
static bool add_name(struct ui *ui, const char *id, const char *name, bool plays)
{
    const struct ui_box box = {id, ui_cells(ui, NAME_WIDTH), .centred = true,
                               .colour = plays ? THEME_GOOD : 0};
    const bool chosen =
        ui_card(ui, box, (struct ui_control){.verb = plays ? _("Sit out") : _("Enter")}).chosen;
    ui_row(ui, (struct ui_box){0});
    ui_text(ui, UI_IN(plays ? THEME_GOOD : THEME_FAINT), plays ? TEXT_STAR : "+");
    ui_text(ui, (struct ui_look){plays ? THEME_TEXT : THEME_DIM, .cut = true, .grow = 1}, name);
    ui_end(ui);
    ui_end(ui);
    return chosen;
}

struct names_event names_add(struct ui *ui, struct services *services, struct contest *contest,
                             bool scrolls)
{
    const struct player_list list = players_list(services->store);
    struct names_event event = {.leaver = -1};
    ui_row(ui, (struct ui_box){0});
    event.wants_new = ui_button_with(
        ui, (struct ui_button){"new", _("New name"),
                               .first = contest->person_count < CONTEST_LEAST_PEOPLE});
    ui_end(ui);
    ui_column(ui, (struct ui_box){"names", .scrolls = scrolls});
    ui_grid(ui, (struct ui_box){0});
    for (int person = 0; person < contest->person_count; person++) {
        const bool plays = contest_has(contest->present, person);
        if (players_name(services->store, contest->people[person].who.player).text[0] != '\0' ||
            !add_name(ui, ui_format(ui, "guest%d", person + 1), contest->people[person].name.text,
                      plays)) {
            continue;
        }
        if (plays) {
            event.leaver = person;
        } else {
            roll_readmit(services, contest, person);
        }
    }
    for (int i = 0; i < list.count; i++) {
        const int person = roll_find_name(contest, list.ids[i]);
        const bool plays = person >= 0 && contest_has(contest->present, person);
        if (!add_name(ui, ui_format(ui, "player%d", list.ids[i]),
                      players_name(services->store, list.ids[i]).text, plays)) {
            continue;
        }
        if (plays) {
            event.leaver = person;
        } else {
            roll_admit_name(services, contest, list.ids[i]);
        }
    }
    ui_end(ui);
    ui_end(ui);
    return event;
}

bool names_are_enough(struct services *services, const struct contest *contest)
{
    const int least = contest->pairs ? LEAST_FOR_PAIRS : CONTEST_LEAST_PEOPLE;
    if (contest->person_count < least) {
        services_notify(
            services,
            P_("This needs at least %d player.", "This needs at least %d players.", least), least);
        services_play(services, UI_SOUND_REFUSE);
    }
    return contest->person_count >= least;
}
