/* The part of card.h that is about an open card. */
#include "core/scene/controllers.h"
#include "core/shell/party/card.h"
#include "core/shell/setup/name_picker.h"

struct card card_make(struct services *services, struct seating *seating, int place)
{
    return (struct card){services,
                         seating,
                         place,
                         SEAT_EMPTY,
                         .tried = NAME_PICKER_NONE,
                         .picked = NAME_PICKER_NONE};
}

static const char *id_of(const struct card *card, struct ui *ui, const char *part)
{
    return ui_format(ui, "%s-%s", card_id(card), part);
}

static int player_of(const struct card *card)
{
    return card->plan.players[card->seat];
}

static const struct person *person_of(const struct card *card)
{
    return &card->services->party->members[card_device(card)].person;
}

/* Whether there is a person to it, and the owner may speak for them. */
static bool is_personal(const struct card *card)
{
    const enum device device = card_device(card);
    return device != DEVICE_NONE && (device == card->owner || !device_is_pad(card->owner));
}

/* Names */

static void give_to(struct card *card, int player)
{
    struct services *services = card->services;
    card->tried = NAME_PICKER_NONE;
    if (!party_name_is_free(services->party, card_device(card), player)) {
        services_refuse(services, _("Someone here is playing under that name."));
        return;
    }
    store_begin(services->store);
    match_plan_hand_over(&card->plan, services, card->seat, player);
    party_set_name(services->party, card_device(card), player);
    if (player == PLAYERS_GUEST && !card->plan.seatless) {
        match_plan_forget_usual_player(services->store, card->plan.game, card->seat);
    }
    store_commit_or_hold(services->store);
    match_plan_seat_member(&card->plan, services, card->seat, card_device(card));
}

void card_keep(struct card *card)
{
    const int player = card->tried != NAME_PICKER_NONE ? card->tried : player_of(card);
    if (card_device(card) != DEVICE_NONE && !card_is_twin(card) &&
        player != person_of(card)->player) {
        give_to(card, player);
    }
    card->tried = NAME_PICKER_NONE;
}

/* Whether the name is in use on another card. */
static bool is_elsewhere(const struct card *card, int player)
{
    const enum device holder = party_find(card->services->party, player);
    bool elsewhere = holder != card_device(card) && party_has(card->services->party, holder);
    for (int seat = 0; seat < card->plan.seats.count; seat++) {
        elsewhere |= seat != card->seat && card->plan.players[seat] == player;
    }
    return elsewhere && player != PLAYERS_GUEST;
}

static void cycle_name(struct card *card, int step)
{
    struct store *store = card->services->store;
    const struct player_list list = players_list(store);
    int row = name_picker_row_of(store, player_of(card));
    do {
        row = int_wrap(row + step, list.count + 1);
        card->tried = row > 0 ? list.ids[row - 1] : PLAYERS_GUEST;
    } while (is_elsewhere(card, card->tried));
}

/* For someone who has none: that of a member whose pad has gone, or else the first that no
 * connected device has, and that has not gone home. */
static int likeliest_name(const struct card *card)
{
    const struct party *party = card->services->party;
    const struct player_list list = players_list(card->services->store);
    int best = player_of(card);
    for (int i = list.count - 1; i >= 0 && player_of(card) == PLAYERS_GUEST; i--) {
        bool unlikely =
            is_elsewhere(card, list.ids[i]) || party_name_is_retired(party, list.ids[i]);
        for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
            const struct party_member *member = &party->members[pad];
            unlikely |= member->connected && member->person.player == list.ids[i];
        }
        best = !unlikely && party_find(party, best) == DEVICE_NONE ? list.ids[i] : best;
    }
    return best;
}

/* Opening and closing */

static void turn_to(struct card *card, struct ui *ui, enum card_page page, const char *focus)
{
    card->page = page;
    ui_focus_owners(ui, device_bit(card->owner), id_of(card, ui, focus));
}

static void turn_to_names(struct card *card, struct ui *ui)
{
    struct store *store = card->services->store;
    const int likeliest = likeliest_name(card);
    card->name_row = name_picker_row_of(store, likeliest);
    turn_to(card, ui, CARD_NAMES, likeliest != PLAYERS_GUEST ? "names" : "new");
}

bool card_is_open(const struct card *card)
{
    return card->page != CARD_CLOSED;
}

bool card_admits(const struct card *card, enum device device)
{
    const struct party *party = card->services->party;
    const enum device holder = card_device(card);
    if (card->holder == SEAT_EMPTY || holder == DEVICE_NONE || holder == device ||
        !device_is_pad(device)) {
        return card->holder != SEAT_EMPTY;
    }
    if (!party->members[holder].connected) {
        return true;
    }
    return card->seating != NULL && !party_is_crowd(party) &&
           !(device_is_pad(holder) && party->members[holder].used);
}

static void keep_choices(struct card *card)
{
    card_keep(card);
    match_plan_keep_choices(&card->plan, card->services);
}

/* Such a person has come to dress, and not to give up their seat. */
static bool is_member(const struct card *card)
{
    return card->plan.seatless ||
           (party_is_crowd(card->services->party) && is_personal(card) && !card_is_twin(card));
}

void card_open(struct card *card, struct ui *ui, enum device device, enum card_page page)
{
    card->owner = device;
    card->ready = false;
    keep_choices(card);
    card->only_naming = page == CARD_NAMES && is_personal(card);
    if (card->only_naming) {
        turn_to_names(card, ui);
    } else {
        turn_to(card, ui, CARD_ROWS, is_member(card) ? "name" : "holder");
    }
}

void card_close(struct card *card)
{
    if (card_is_open(card)) {
        keep_choices(card);
    }
    card->page = CARD_CLOSED;
    speller_clear(&card->speller);
}

static void go_back(struct card *card, struct ui *ui)
{
    if (card->page == CARD_ROWS || (card->page != CARD_CONTROLS && card->only_naming)) {
        card_close(card);
    } else {
        turn_to(card, ui, CARD_ROWS, card->page == CARD_CONTROLS ? "controls" : "name");
    }
}

uint32_t card_listens_to(const struct card *card)
{
    return card->page == CARD_CONTROLS ? rebinder_listens_to(&card->rebinder) : 0;
}

/* The pages of names */

static void finish_spelling(struct card *card, struct ui *ui)
{
    const int player = speller_finish(&card->speller, ui, card->services->store);
    if (player != PLAYERS_GUEST) {
        give_to(card, player);
        go_back(card, ui);
    }
}

static void add_names(struct card *card, struct ui *ui)
{
    const bool adds = ui_button(ui, id_of(card, ui, "new"), _("New name"));
    /* There is one keyboard and one screen to touch, but there are many pads. */
    if (adds && device_is_pad(card->owner)) {
        speller_clear(&card->speller);
        turn_to(card, ui, CARD_SPELLING, "key-A");
    } else if (adds) {
        card->errand = CARD_ASK_NAME;
        go_back(card, ui);
    }
    const struct name_row row = name_picker_add_list(
        ui, card->services->store, (struct ui_list){.box = {.id = id_of(card, ui, "names")}},
        &card->name_row);
    if (row.chosen) {
        give_to(card, row.player);
        go_back(card, ui);
    }
    if (!card->only_naming && ui_button(ui, id_of(card, ui, "manage"), _("Edit the list"))) {
        card->errand = CARD_MANAGE_NAMES;
        go_back(card, ui);
    }
}

/* The first page */

static void add_name_row(struct card *card, struct ui *ui)
{
    const char *name = card->plan.labels.names[card->seat];
    const struct ui_event event = ui_choice_with(
        ui, (struct ui_choice){id_of(card, ui, "name"),
                               .value = name[0] != '\0' ? name : _("No name"), .verb = _("Names")});
    if (event.across != 0) {
        cycle_name(card, event.across);
    } else if (event.chosen) {
        turn_to_names(card, ui);
    }
}

static void add_looks(struct card *card, struct ui *ui)
{
    struct services *services = card->services;
    const struct view_art *art = game_art(services, card->plan.game);
    if (is_personal(card) && !card_is_twin(card)) {
        const enum colour colour = lineup_outfit(card->plan.labels.characters[card->seat]).colour;
        const int step =
            ui_choice(ui, id_of(card, ui, "colour"), NULL, choice_label(&colour_choices[colour]));
        if (step != 0) {
            card_cycle_colour(card, step);
        }
    }
    if (art->character_count > 0 && (is_personal(card) || card_device(card) == DEVICE_NONE)) {
        const int character = match_plan_context(&card->plan, services).seats[card->seat].character;
        const int step =
            ui_choice(ui, id_of(card, ui, "character"), NULL, art->characters[character].name);
        if (step != 0) {
            card_cycle_character(card, step);
        }
    }
}

void card_cycle_colour(struct card *card, int step)
{
    card_keep(card);
    party_cycle_colour(card->services->party, card_device(card), step);
    card->cheer_ticks = CARD_CHEER_TICKS;
}

void card_cycle_character(struct card *card, int step)
{
    card_keep(card);
    match_plan_cycle_character(card->services, &card->plan, card->seat, step);
    card->cheer_ticks = CARD_CHEER_TICKS;
}

static void add_helps(struct card *card, struct ui *ui)
{
    const struct match_plan *plan = &card->plan;
    const enum device device = card_device(card);
    const bool aided = plan->aided[card->seat];
    const char *aid = plan->game->action->aid;
    if (aid != NULL && (!plan->seatless || player_of(card) != PLAYERS_GUEST) &&
        ui_button_with(ui, (struct ui_button){id_of(card, ui, "aid"), _(aid),
                                              .note = choice_label(&choice_off_on[aided])})) {
        card_keep(card);
        match_plan_save_aid(plan, card->services->store, card->seat, !aided);
    }
    if (!card_is_twin(card) && (device_is_pad(device) || !ui_room(ui).touch) &&
        controllers_connected(card->services, device) &&
        ui_button(ui, id_of(card, ui, "controls"), _("Controls"))) {
        card_keep(card);
        card->rebinder = (struct rebinder){card->services, device, .player = player_of(card)};
        turn_to(card, ui, CARD_CONTROLS, bindings_role_id(BINDING_LEFT));
    }
}

static void add_thumbs(struct card *card, struct ui *ui)
{
    const struct seats seats = card->plan.seats;
    const enum device thumbs =
        seats_include(seats, DEVICE_CURSOR_KEYS) ? DEVICE_SECOND_KEYS : DEVICE_CURSOR_KEYS;
    if (seats_include(seats, thumbs)) {
        ui_text(ui, UI_CAPTION, _("Two can play by touch. Anyone else needs a pad."));
    } else if (ui_button(ui, id_of(card, ui, "join"), _("A person plays here"))) {
        seating_choose(card->seating, card->seat, seat_of_device(thumbs), ui_input(ui));
    }
}

static void add_seat_rows(struct card *card, struct ui *ui)
{
    const bool touch = ui_room(ui).touch;
    const char *id = id_of(card, ui, "holder");
    const int step = seating_has_queue(card->seating)
                         ? ui_button(ui, id, _("Sit this one out"))
                         : ui_choice(ui, id, NULL, seat_label_for(card->holder, touch));
    if (step != 0) {
        const bool sits_out = seating_has_queue(card->seating);
        card_keep(card);
        seating_cycle(card->seating, card->seat, step, card->owner, ui_input(ui));
        if (sits_out) {
            card_close(card);
        }
    }
    if (touch && card_device(card) == DEVICE_NONE) {
        add_thumbs(card, ui);
    }
    if (is_personal(card) && card->plan.seats.count > SIM_TEAMS &&
        ui_button(ui, id_of(card, ui, "cross"), _("Change sides"))) {
        seating_cross(card->seating, card->seat, ui_input(ui));
    }
}

static void add_rows(struct card *card, struct ui *ui)
{
    if (!card->plan.seatless) {
        add_seat_rows(card, ui);
    }
    if (is_personal(card) && !card_is_twin(card)) {
        add_name_row(card, ui);
    }
    add_looks(card, ui);
    if (is_personal(card)) {
        add_helps(card, ui);
    }
    if (card->plan.seatless && ui_button(ui, id_of(card, ui, "leave"), _("Leave the party"))) {
        card_close(card);
        party_leave(card->services->party, card_device(card));
    }
}

void card_add_open(struct card *card, struct ui *ui, struct ui_box box)
{
    const enum card_page page = card->page;
    box.colour = match_plan_context(&card->plan, card->services).seats[card->seat].colour;
    box.owners = device_bit(card->owner);
    box.id = id_of(card, ui, "card");
    const struct ui_box rows = {id_of(card, ui, "rows"), .grow = box.scrolls,
                                .scrolls = box.scrolls};
    box.scrolls = false;
    ui_panel(ui, NULL, box);
    card_add_heading(card, ui, !rows.scrolls);
    ui_column(ui, rows);
    if (page == CARD_SPELLING) {
        speller_add(&card->speller, ui, card->services, id_of(card, ui, ""));
    } else if (page == CARD_NAMES) {
        add_names(card, ui);
    } else if (page == CARD_CONTROLS) {
        rebinder_add(&card->rebinder, ui, id_of(card, ui, ""));
    } else {
        add_rows(card, ui);
    }
    /* Never "Back", which on a phone is the screen's own button, just below. */
    if (ui_button(ui, id_of(card, ui, "done"), page == CARD_NAMES ? _("Cancel") : _("Done"))) {
        (page == CARD_SPELLING ? finish_spelling : go_back)(card, ui);
    }
    ui_end(ui);
    ui_end(ui);
}

void card_obey(struct card *card, struct ui *ui, enum action action)
{
    if (action == ACTION_BACK) {
        go_back(card, ui);
    } else if (card->page != CARD_SPELLING) {
        card_close(card);
    } else if (action == ACTION_EXTRA) {
        speller_press(&card->speller, ui, card->services, STROKE_BACKSPACE);
    } else {
        finish_spelling(card, ui);
    }
}

/* As time passes */

/* Someone else may have changed who has the seat. */
static bool page_applies(const struct card *card)
{
    if (card->page == CARD_CONTROLS) {
        return card->rebinder.device == card_device(card) &&
               card->rebinder.player == player_of(card);
    }
    return card->page <= CARD_ROWS || is_personal(card);
}

struct scene *card_update(struct card *card, const struct input *input)
{
    const enum card_errand errand = card->errand;
    card->errand = CARD_NO_ERRAND;
    card->cheer_ticks -= card->ready || card->cheer_ticks > 0;
    if (card_is_open(card) &&
        (!input->devices[card->owner].connected || !card_admits(card, card->owner))) {
        card_close(card);
    } else if (!page_applies(card)) {
        card->page = CARD_ROWS;
    } else if (card->page == CARD_CONTROLS) {
        rebinder_listen(&card->rebinder, input);
    } else if (errand == CARD_ASK_NAME) {
        return name_picker_ask_name(card->services, &card->added);
    } else if (errand == CARD_MANAGE_NAMES) {
        return name_picker_new(card->services, card->plan.game, player_of(card), &card->picked);
    }
    return NULL;
}

void card_resume(struct card *card)
{
    const int player = card->added != PLAYERS_GUEST ? card->added : card->picked;
    if (player != NAME_PICKER_NONE && card_device(card) != DEVICE_NONE) {
        give_to(card, player);
    }
    card->added = PLAYERS_GUEST;
    card->picked = NAME_PICKER_NONE;
}
