#include "core/shell/party/cards.h"

#include "core/input/codes.h"
#include "core/party/turns.h"
#include "core/scene/controllers.h"
#include "core/shell/party/deck.h"

enum { OPEN_WIDTH = 24, SMALL_WIDTH = 12 }; /* Of a card, in characters. */
enum { BEATS = 3, BEAT_TICKS = SCENE_TICK_RATE / 2, COUNT_TICKS = BEATS * BEAT_TICKS };

/* Joining and leaving */

static void join(struct cards *cards, struct ui *ui, enum device device)
{
    const bool joined = cards->seated ? seating_join(&cards->seating, device, ui_input(ui))
                                      : party_join(cards->party, device);
    ui_play(ui, joined ? UI_SOUND_CHOOSE : UI_SOUND_REFUSE);
    if (!joined) {
        services_notify(cards->services, _("The party is full: it has room for %d."), PARTY_MAX);
        return;
    }
    deck_refresh(cards);
    deck_card_of(cards, device)->cheer_ticks = CARD_CHEER_TICKS;
}

void deck_leave(struct cards *cards, struct ui *ui, enum device device)
{
    ui_play(ui, UI_SOUND_BACK);
    if (cards->seated) {
        seating_leave(&cards->seating, device, ui_input(ui));
    } else {
        party_leave(cards->party, device);
    }
    deck_refresh(cards);
}

/* The pads, by bit, that have only their closed card to work. The leader is one during the count,
 * so that an eager thumb does not stop that; and until the menu has been handed to it. */
static uint32_t confined(const struct cards *cards)
{
    const enum device leader = party_leader(cards->party);
    if (!party_is_crowd(cards->party) || leader == DEVICE_NONE) {
        return 0;
    }
    const bool has_menu = cards->count_ticks == 0 && leader == cards->leader;
    return UINT32_MAX << DEVICE_FIRST_PAD & ~deck_owners(cards) &
           ~(has_menu ? device_bit(leader) : 0);
}

static bool wants_to_join(const struct cards *cards, enum device pad, const struct input *input)
{
    const uint32_t offers = action_bit(ACTION_CONFIRM) | action_bit(ACTION_START);
    return (input->devices[pad].pressed & offers) != 0 &&
           ((deck_owners(cards) | deck_listened_to(cards)) & device_bit(pad)) == 0 &&
           (cards->seated ? seating_is_outsider(&cards->seating, pad)
                          : !party_has(cards->party, pad));
}

/* Before any control is added, since a press that joins chooses nothing. */
static void take_places(struct cards *cards, struct ui *ui)
{
    const struct input *input = ui_input(ui);
    cards->spent = deck_listened_to(cards);
    deck_follow(cards, input);
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        if (wants_to_join(cards, pad, input)) {
            cards->spent |= device_bit(pad);
            ui_swallow_from(ui, pad);
            join(cards, ui, pad);
        }
    }
    const bool keys_are_free = (cards->spent & device_bit(DEVICE_CURSOR_KEYS)) == 0;
    for (int seat = 0; seat < cards->seating.seats.count && keys_are_free; seat++) {
        if (input_key(input, CODE_KEY_1 + seat)) {
            seating_cycle(&cards->seating, seat, 1, DEVICE_CURSOR_KEYS, input);
            ui_play(ui, UI_SOUND_MOVE);
            deck_refresh(cards);
        }
    }
}

void cards_begin(struct cards *cards, struct ui *ui, struct ui_page page)
{
    page.deaf_to |= deck_listened_to(cards) | confined(cards);
    ui_begin_with(ui, page);
    if (ui_has_input(ui)) {
        cards->confined = confined(cards);
        take_places(cards, ui);
    }
}

/* Showing them */

static void choose_card(struct cards *cards, struct ui *ui, struct card *card)
{
    const enum device device = ui_device(ui);
    if (card->holder != SEAT_EMPTY) {
        deck_open(cards, ui, card, device, CARD_ROWS);
    } else {
        const bool second = party_has(cards->party, DEVICE_CURSOR_KEYS);
        join(cards, ui, second ? DEVICE_SECOND_KEYS : DEVICE_CURSOR_KEYS);
    }
}

static void add_card(struct cards *cards, struct ui *ui, struct card *card, struct ui_box box,
                     struct ui_event (*add_closed)(const struct card *, struct ui *, struct ui_box))
{
    if (card_is_open(card)) {
        card_add_open(card, ui, box);
    } else if (add_closed(card, ui, box).chosen) {
        choose_card(cards, ui, card);
    }
}

void cards_add_one(struct cards *cards, struct ui *ui, int place, struct ui_box box)
{
    struct card *card = &cards->of[place];
    if (card->holder != SEAT_EMPTY) {
        add_card(cards, ui, card, box, card->plan.seatless ? card_add_waiting : card_add_seated);
    }
}

void cards_add_all(struct cards *cards, struct ui *ui)
{
    const struct ui_room room = ui_room(ui);
    const bool small = room.narrow || room.low;
    const bool few = party_everyone(cards->party).count <= SIM_TEAMS;
    const int least = cards_any_open(cards) ? OPEN_WIDTH : SMALL_WIDTH;
    const struct ui_box box = {.width = ui_cells(ui, int_max(least, room.columns / 5)), .grow = 1};
    bool first = true;
    ui_grid(ui, (struct ui_box){.grow = 1, .stacked = few && room.narrow && !room.low});
    for (int place = 0; place < PARTY_MAX; place++) {
        struct card *card = &cards->of[place];
        if (card->holder != SEAT_EMPTY) {
            /* Each scrolls by itself, so that nobody's card is moved out of sight by another. */
            struct ui_box own = box;
            own.scrolls = card_is_open(card) && !small;
            add_card(cards, ui, card, own, card_add_member);
        } else if (first || !small) {
            if (card_add_vacancy(card, ui, box, first).chosen) {
                choose_card(cards, ui, card);
            }
            first = false;
        }
    }
    ui_end(ui);
}

/* Being ready */

static int count_unready(const struct cards *cards)
{
    int count = 0;
    for (int place = 0; place < PARTY_MAX; place++) {
        const struct card *card = &cards->of[place];
        count += party_has(cards->party, card_device(card)) && !card_is_twin(card) && !card->ready;
    }
    return count;
}

bool deck_set_ready(struct cards *cards, enum device device, bool ready)
{
    bool changed = false;
    for (int place = 0; place < PARTY_MAX; place++) {
        struct card *card = &cards->of[place];
        const enum device holder = card_device(card);
        if (party_has(cards->party, holder) &&
            (holder == device || holder == device_neighbour(device))) {
            changed |= card->ready != ready;
            card->cheer_ticks = ready && !card->ready ? CARD_CHEER_TICKS : card->cheer_ticks;
            card->ready = ready;
        }
    }
    return changed;
}

bool deck_has_joined(const struct cards *cards, enum device device)
{
    return party_has(cards->party, device) || party_has(cards->party, device_neighbour(device));
}

bool deck_is_pointed(const struct ui *ui)
{
    return ui_input(ui)->mouse.clicked || ui_room(ui).touch;
}

void deck_ask_to_start(struct cards *cards, struct ui *ui, enum device device)
{
    if (party_is_crowd(cards->party)) {
        turns_join_seated(cards->party, cards->seating.seats, true);
    }
    if (!party_is_crowd(cards->party) || party_present(cards->party).count == 0) {
        cards->starting = true;
    } else if (deck_has_joined(cards, device)) {
        if (deck_set_ready(cards, device, true)) {
            ui_play(ui, UI_SOUND_CHOOSE);
        }
    } else if (!device_is_pad(device) && deck_is_pointed(ui)) {
        /* The host need not wait for a dawdler. */
        for (enum device member = 0; member < DEVICE_COUNT; member++) {
            deck_set_ready(cards, member, true);
        }
    } else {
        join(cards, ui, device);
    }
}

void cards_ask_to_start(struct cards *cards, struct ui *ui)
{
    deck_ask_to_start(cards, ui, ui_device(ui));
}

static const char *say_who_is_ready(const struct cards *cards, struct ui *ui)
{
    const int members = party_present(cards->party).count;
    const int ready = members - count_unready(cards);
    const enum device leader = party_leader(cards->party);
    if (members == 0) {
        return _("Nobody has joined yet.");
    }
    if (cards->count_ticks > 0) {
        return _("Everyone is ready.");
    }
    if (members == 1 || leader == DEVICE_NONE) {
        return ui_format(ui, _("Ready: %d of %d"), ready, members);
    }
    return ui_format(ui, _("Ready: %d of %d. %s has the menu."), ready, members,
                     party_label(cards->party, leader).text);
}

bool cards_add_start(struct cards *cards, struct ui *ui, const char *id, const char *label)
{
    const bool crowd = party_is_crowd(cards->party);
    const int ticks = cards->count_ticks;
    cards->start_id = id;
    label = ticks > 0 ? ui_format(ui, _("Starting in %d"), BEATS - ticks / BEAT_TICKS) : label;
    ui_column(ui, (struct ui_box){.large = true});
    const bool chosen =
        ui_button_with(ui, (struct ui_button){id, label, .verb = crowd ? _("Ready") : NULL,
                                              .primary = true, .first = true});
    ui_end(ui);
    if (crowd) {
        ui_progress(ui, ticks, COUNT_TICKS, THEME_GOOD);
        ui_text(ui, UI_CENTRED_IN(ticks > 0 ? THEME_GOOD : THEME_DIM), say_who_is_ready(cards, ui));
    }
    if (chosen) {
        cards_ask_to_start(cards, ui);
    }
    return chosen;
}

bool cards_take_start(struct cards *cards)
{
    if (!cards->starting) {
        return false;
    }
    cards_close(cards);
    cards->starting = false;
    cards->count_ticks = 0;
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        deck_set_ready(cards, device, false);
        cards->party->members[device].claimed |= party_has(cards->party, device);
    }
    return true;
}

/* As time passes */

struct scene *cards_update(struct cards *cards, const struct input *input)
{
    struct scene *dialog = NULL;
    deck_follow(cards, input);
    for (int place = 0; place < PARTY_MAX && dialog == NULL; place++) {
        dialog = card_update(&cards->of[place], input);
    }
    const bool all_ready = party_is_crowd(cards->party) && party_present(cards->party).count > 0 &&
                           count_unready(cards) == 0 && !cards_any_open(cards) && dialog == NULL;
    if (all_ready && cards->count_ticks > 0 && cards->count_ticks % BEAT_TICKS == 0) {
        services_play(cards->services, UI_SOUND_MOVE);
    }
    cards->count_ticks = all_ready ? cards->count_ticks + 1 : 0;
    cards->starting |= cards->count_ticks >= COUNT_TICKS;
    return dialog;
}

void cards_resume(struct cards *cards)
{
    const struct input idle = controllers_idle_input(cards->services);
    for (int place = 0; place < PARTY_MAX; place++) {
        card_resume(&cards->of[place]);
    }
    cards->count_ticks = 0;
    deck_follow(cards, &idle);
}
