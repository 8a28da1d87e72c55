#include "core/shell/title/seat_editor.h"

#include "core/shell/setup/name_picker.h"
#include "core/shell/title/player_card.h"

struct seat_editor seat_editor_make(struct services *services, struct seating *seating,
                                    const struct match_plan *plan, int seat)
{
    return (struct seat_editor){services, seating, plan, seat, .picked = NAME_PICKER_NONE};
}

static const char *id_of(const struct seat_editor *editor, struct ui *ui, const char *part)
{
    return ui_format(ui, "%s-%s", player_card_id(editor->seat), part);
}

static enum seat holder_of(const struct seat_editor *editor)
{
    return editor->plan->seats.of[editor->seat];
}

static int player_of(const struct seat_editor *editor)
{
    return editor->plan->players[editor->seat];
}

/* In practice, the first seat's controls move both. */
static bool has_controls(const struct seat_editor *editor)
{
    return seats_find(editor->plan->seats, seat_device(holder_of(editor))) == editor->seat;
}

/* Opening and closing */

static void keep_choices(const struct seat_editor *editor)
{
    struct match_plan plan = *editor->plan;
    match_plan_keep_choices(&plan, editor->services);
}

static void turn_to(struct seat_editor *editor, struct ui *ui, enum seat_editor_page page,
                    const char *focus)
{
    editor->page = page;
    ui_focus_owners(ui, editor->owners, id_of(editor, ui, focus));
}

bool seat_editor_is_open(const struct seat_editor *editor)
{
    return editor->page != SEAT_EDITOR_CLOSED;
}

void seat_editor_open(struct seat_editor *editor, struct ui *ui, enum device device)
{
    editor->owners |= device != DEVICE_NONE ? UINT32_C(1) << device : 0;
    if (!seat_editor_is_open(editor)) {
        turn_to(editor, ui, SEAT_EDITOR_ROWS, "holder");
        keep_choices(editor);
    }
}

void seat_editor_close(struct seat_editor *editor)
{
    if (seat_editor_is_open(editor)) {
        keep_choices(editor);
    }
    editor->page = SEAT_EDITOR_CLOSED;
    editor->owners = 0;
    speller_clear(&editor->speller);
}

static void go_back(struct seat_editor *editor, struct ui *ui)
{
    if (editor->page != SEAT_EDITOR_ROWS) {
        turn_to(editor, ui, SEAT_EDITOR_ROWS,
                editor->page == SEAT_EDITOR_CONTROLS ? "controls" : "name");
        return;
    }
    if (editor->owners == 0) {
        ui_focus(ui, "start");
    }
    seat_editor_close(editor);
}

uint32_t seat_editor_listens_to(const struct seat_editor *editor)
{
    return editor->page == SEAT_EDITOR_CONTROLS ? rebinder_listens_to(&editor->rebinder) : 0;
}

/* Names */

/* Through the guest and every name that has no other seat. */
static void cycle_name(const struct seat_editor *editor, int step)
{
    struct store *store = editor->services->store;
    store_begin(store);
    const struct match_plan plan = match_plan_make(store, editor->plan->game, editor->plan->seats);
    const struct player_list list = players_list(store);
    int ids[PLAYERS_MAX + 1] = {PLAYERS_GUEST};
    int count = 1;
    int place = 0;
    for (int i = 0; i < list.count; i++) {
        bool elsewhere = false;
        for (int seat = 0; seat < plan.seats.count; seat++) {
            elsewhere |= seat != editor->seat && plan.players[seat] == list.ids[i];
        }
        if (!elsewhere) {
            place = list.ids[i] == plan.players[editor->seat] ? count : place;
            ids[count++] = list.ids[i];
        }
    }
    match_plan_save_player(store, plan.game, editor->seat, ids[int_wrap(place + step, count)]);
    store_commit_or_hold(store);
}

static void give_to(const struct seat_editor *editor, int player)
{
    struct store *store = editor->services->store;
    store_begin(store);
    match_plan_hand_over(editor->plan, editor->services, editor->seat, player);
    match_plan_save_player(store, editor->plan->game, editor->seat, player);
    store_commit_or_hold(store);
}

static void finish_spelling(struct seat_editor *editor, struct ui *ui)
{
    const int player = speller_finish(&editor->speller, ui, editor->services->store);
    if (player != PLAYERS_GUEST) {
        give_to(editor, player);
        go_back(editor, ui);
    }
}

static void add_names(struct seat_editor *editor, struct ui *ui)
{
    const bool adds = ui_button(ui, id_of(editor, ui, "new"), _("New name"));
    /* There is one keyboard and one screen to touch, but there are many pads. */
    if (adds && device_is_pad(ui_device(ui))) {
        speller_clear(&editor->speller);
        turn_to(editor, ui, SEAT_EDITOR_SPELLING, "key-A");
    } else if (adds) {
        editor->errand = SEAT_EDITOR_ASK_NAME;
        go_back(editor, ui);
    }
    const struct name_row row = name_picker_add_list(
        ui, editor->services->store, (struct ui_list){.box = {.id = id_of(editor, ui, "names")}},
        &editor->name_row);
    if (row.chosen) {
        give_to(editor, row.player);
        go_back(editor, ui);
    }
    if (ui_button(ui, id_of(editor, ui, "manage"), _("Edit the list"))) {
        editor->errand = SEAT_EDITOR_MANAGE_NAMES;
        go_back(editor, ui);
    }
}

static void add_name_row(struct seat_editor *editor, struct ui *ui)
{
    struct store *store = editor->services->store;
    const char *name = editor->plan->labels.names[editor->seat];
    const struct ui_event event = ui_choice_with(
        ui, (struct ui_choice){id_of(editor, ui, "name"),
                               .value = name[0] != '\0' ? name : _("No name"), .verb = _("Names")});
    if (event.across != 0) {
        cycle_name(editor, event.across);
    } else if (event.chosen) {
        editor->name_row = name_picker_row_of(store, player_of(editor));
        turn_to(editor, ui, SEAT_EDITOR_NAMES, players_list(store).count > 0 ? "names" : "new");
    }
}

/* The first page */

static void add_holder_row(struct seat_editor *editor, struct ui *ui)
{
    const bool touch = ui_room(ui).touch;
    const int step =
        ui_choice(ui, id_of(editor, ui, "holder"), NULL, seat_label_for(holder_of(editor), touch));
    if (step != 0) {
        seating_cycle(editor->seating, editor->seat, step, ui_input(ui));
    }
    const struct seats seats = editor->plan->seats;
    const enum device thumbs =
        seats_include(seats, DEVICE_CURSOR_KEYS) ? DEVICE_SECOND_KEYS : DEVICE_CURSOR_KEYS;
    if (!touch || seat_player(holder_of(editor)) == SIM_PERSON) {
        return;
    }
    if (seats_include(seats, thumbs)) {
        ui_text(ui, UI_CAPTION, _("Two can play by touch. Anyone else needs a pad."));
    } else if (ui_button(ui, id_of(editor, ui, "join"), _("A person plays here"))) {
        seating_choose(editor->seating, editor->seat, seat_of_device(thumbs), ui_input(ui));
    }
}

static void add_rows(struct seat_editor *editor, struct ui *ui)
{
    struct services *services = editor->services;
    const struct match_plan *plan = editor->plan;
    const struct view_art *art = game_art(services, plan->game);
    const bool person = seat_player(holder_of(editor)) == SIM_PERSON;
    const enum device device = seat_device(holder_of(editor));
    const int seat = editor->seat;
    add_holder_row(editor, ui);
    if (person) {
        add_name_row(editor, ui);
    }
    if (art->character_count > 0) {
        const int character = match_plan_context(plan, services).seats[seat].character;
        const int step =
            ui_choice(ui, id_of(editor, ui, "character"), NULL, art->characters[character].name);
        if (step != 0) {
            match_plan_cycle_character(services, plan, seat, step);
        }
    }
    const char *aid = plan->game->action->aid;
    if (person && aid != NULL &&
        ui_button_with(
            ui, (struct ui_button){id_of(editor, ui, "aid"), _(aid),
                                   .note = choice_label(&choice_off_on[plan->aided[seat]])})) {
        match_plan_save_aid(plan, services->store, seat, !plan->aided[seat]);
    }
    if (has_controls(editor) && (device_is_pad(device) || !ui_room(ui).touch) &&
        ui_button(ui, id_of(editor, ui, "controls"), _("Controls"))) {
        editor->rebinder = (struct rebinder){services, device, .player = player_of(editor)};
        turn_to(editor, ui, SEAT_EDITOR_CONTROLS, bindings_role_id(BINDING_LEFT));
    }
}

void seat_editor_add(struct seat_editor *editor, struct ui *ui, struct ui_box box, bool cheering)
{
    const enum seat_editor_page page = editor->page;
    box.colour = match_plan_context(editor->plan, editor->services).seats[editor->seat].colour;
    box.owners = editor->owners;
    box.id = id_of(editor, ui, "card");
    ui_panel(ui, NULL, box);
    player_card_add_heading(ui, editor->services, editor->plan, editor->seat, cheering);
    if (page == SEAT_EDITOR_SPELLING) {
        speller_add(&editor->speller, ui, editor->services, id_of(editor, ui, ""));
    } else if (page == SEAT_EDITOR_NAMES) {
        add_names(editor, ui);
    } else if (page == SEAT_EDITOR_CONTROLS) {
        rebinder_add(&editor->rebinder, ui, id_of(editor, ui, ""));
    } else {
        add_rows(editor, ui);
    }
    /* Never "Back", which on a phone is the screen's own button, just below. */
    if (ui_button(ui, id_of(editor, ui, "done"),
                  page == SEAT_EDITOR_NAMES ? _("Cancel") : _("Done"))) {
        (page == SEAT_EDITOR_SPELLING ? finish_spelling : go_back)(editor, ui);
    }
    ui_end(ui);
}

void seat_editor_obey(struct seat_editor *editor, struct ui *ui, enum action action)
{
    if (action == ACTION_BACK) {
        go_back(editor, ui);
    } else if (editor->page != SEAT_EDITOR_SPELLING) {
        seat_editor_close(editor);
    } else if (action == ACTION_EXTRA) {
        speller_press(&editor->speller, ui, editor->services, STROKE_BACKSPACE);
    } else {
        finish_spelling(editor, ui);
    }
}

const char *seat_editor_name_extra(const struct seat_editor *editor)
{
    return editor->page == SEAT_EDITOR_SPELLING ? _("Erase") : _("Close your card");
}

/* As time passes */

static bool owner_is_gone(const struct seat_editor *editor, const struct input *input)
{
    bool gone = false;
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        gone = gone || ((editor->owners >> device & 1) != 0 && !input->devices[device].connected);
    }
    return gone;
}

/* Someone else may have changed who has the seat, or a pad may have gone. */
static bool page_applies(const struct seat_editor *editor)
{
    if (editor->page == SEAT_EDITOR_CONTROLS) {
        return editor->rebinder.device == seat_device(holder_of(editor)) &&
               editor->rebinder.player == player_of(editor);
    }
    return editor->page <= SEAT_EDITOR_ROWS || seat_player(holder_of(editor)) == SIM_PERSON;
}

struct scene *seat_editor_update(struct seat_editor *editor, const struct input *input)
{
    const enum seat_editor_errand errand = editor->errand;
    editor->errand = SEAT_EDITOR_NO_ERRAND;
    if (editor->seat >= editor->plan->seats.count || owner_is_gone(editor, input)) {
        seat_editor_close(editor);
    } else if (!page_applies(editor)) {
        editor->page = SEAT_EDITOR_ROWS;
    } else if (editor->page == SEAT_EDITOR_CONTROLS) {
        rebinder_listen(&editor->rebinder, input);
    } else if (errand == SEAT_EDITOR_ASK_NAME) {
        return name_picker_ask_name(editor->services, &editor->added);
    } else if (errand == SEAT_EDITOR_MANAGE_NAMES) {
        return name_picker_new(editor->services, editor->plan->game, player_of(editor),
                               &editor->picked);
    }
    return NULL;
}

void seat_editor_resume(struct seat_editor *editor)
{
    const int player = editor->added != PLAYERS_GUEST ? editor->added : editor->picked;
    if (player != NAME_PICKER_NONE) {
        give_to(editor, player);
    }
    editor->added = PLAYERS_GUEST;
    editor->picked = NAME_PICKER_NONE;
}
