#include "core/shell/title/deck.h"

#include "core/input/codes.h"
#include "core/scene/controllers.h"
#include "core/shell/title/player_card.h"

enum { CHEER_TICKS = 40 };

static void refresh(struct deck *deck)
{
    const struct seating *seating = &deck->seating;
    deck->plan = match_plan_make(seating->store, seating->game, seating->seats);
    controllers_seat(deck->services, deck->plan.seats, deck->plan.players);
}

void deck_init(struct deck *deck, struct services *services, const struct game *game,
               enum device opener)
{
    *deck = (struct deck){services, .seating = seating_make(services->store, game, opener)};
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        deck->editors[seat] = seat_editor_make(services, &deck->seating, &deck->plan, seat);
    }
    /* So that the first frame has the seats right. */
    const struct input idle = controllers_idle_input(services);
    seating_follow(&deck->seating, &idle);
    refresh(deck);
}

/* The cards that are open */

/* NULL if the device is in none. The keyboard is also in one that the mouse or a finger opened. */
static struct seat_editor *editor_of(struct deck *deck, enum device device)
{
    struct seat_editor *found = NULL;
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        struct seat_editor *editor = &deck->editors[seat];
        if ((editor->owners >> device & 1) != 0) {
            return editor;
        }
        if (seat_editor_is_open(editor) && editor->owners == 0 && !device_is_pad(device)) {
            found = editor;
        }
    }
    return found;
}

bool deck_any_open(const struct deck *deck)
{
    bool open = false;
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        open = open || seat_editor_is_open(&deck->editors[seat]);
    }
    return open;
}

void deck_close(struct deck *deck)
{
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        seat_editor_close(&deck->editors[seat]);
    }
}

uint32_t deck_listens_to(const struct deck *deck)
{
    uint32_t devices = 0;
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        devices |= seat_editor_listens_to(&deck->editors[seat]);
    }
    return devices;
}

static uint32_t busy_devices(const struct deck *deck)
{
    uint32_t devices = deck_listens_to(deck);
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        devices |= deck->editors[seat].owners;
    }
    return devices;
}

/* A pad or the keyboard works one card at a time. Pointers, with DEVICE_NONE, need no focus. */
static void open_card(struct deck *deck, struct ui *ui, int seat, enum device device)
{
    struct seat_editor *former = device != DEVICE_NONE ? editor_of(deck, device) : NULL;
    if (former != NULL) {
        seat_editor_close(former);
    }
    if (ui_focused(ui, player_card_id(seat))) {
        ui_focus(ui, "start");
    }
    seat_editor_open(&deck->editors[seat], ui, device);
}

void deck_add_card(struct deck *deck, struct ui *ui, int seat, struct ui_box box)
{
    const bool cheering = deck->cheer_ticks[seat] > 0;
    if (seat_editor_is_open(&deck->editors[seat])) {
        seat_editor_add(&deck->editors[seat], ui, box, cheering);
        return;
    }
    const struct ui_event event =
        player_card_add(ui, deck->services, &deck->plan, seat, box, cheering);
    if (event.chosen) {
        const bool pointed = event.by_finger || ui_input(ui)->mouse.clicked;
        open_card(deck, ui, seat, pointed ? DEVICE_NONE : ui_device(ui));
    }
}

/* Seats */

static void let_join(struct deck *deck, struct ui *ui, enum device pad)
{
    const int seat = seating_join(&deck->seating, pad, ui_input(ui));
    if (seat == SEATING_NOBODY) {
        return;
    }
    ui_swallow_from(ui, pad);
    ui_play(ui, seat == SEATING_FULL ? UI_SOUND_REFUSE : UI_SOUND_CHOOSE);
    if (seat == SEATING_FULL) {
        services_notify(deck->services, "%s", _("Every seat is taken."));
    } else {
        deck->cheer_ticks[seat] = CHEER_TICKS;
    }
}

void deck_take_seats(struct deck *deck, struct ui *ui)
{
    if (!ui_has_input(ui)) {
        return;
    }
    const struct input *input = ui_input(ui);
    deck->seating.lead_is_held = deck_any_open(deck);
    seating_follow(&deck->seating, input);
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        if ((busy_devices(deck) >> pad & 1) == 0) {
            let_join(deck, ui, pad);
        }
    }
    const bool keys_are_free = (deck_listens_to(deck) >> DEVICE_CURSOR_KEYS & 1) == 0;
    for (int seat = 0; seat < deck->seating.seats.count && keys_are_free; seat++) {
        if (input_key(input, CODE_KEY_1 + seat)) {
            seating_cycle(&deck->seating, seat, 1, input);
            ui_play(ui, UI_SOUND_MOVE);
        }
    }
    refresh(deck);
}

/* Commands */

/* From a card to the menu, and from there to the launcher: but one press too many on a pad does not
 * take the screen from other pads that are still at their cards. */
static enum deck_wish go_back(const struct deck *deck, struct ui *ui, enum device device)
{
    for (int seat = 0; seat < deck->plan.seats.count && !ui_room(ui).touch; seat++) {
        if (ui_focused(ui, player_card_id(seat))) {
            ui_focus(ui, "start");
            return DECK_NO_WISH;
        }
    }
    const bool pads_at_work = busy_devices(deck) >> DEVICE_FIRST_PAD != 0;
    return device_is_pad(device) && pads_at_work ? DECK_NO_WISH : DECK_LEAVE;
}

static enum deck_wish obey(struct deck *deck, struct ui *ui, enum device device)
{
    const bool extra = ui_given_by(ui, "card", device) != 0;
    const bool start = ui_given_by(ui, "start-now", device) != 0;
    const bool back = ui_given_by(ui, "back", device) != 0;
    const int step = ui_given_by(ui, "character", device);
    struct seat_editor *editor = editor_of(deck, device);
    const int own = seats_find(deck->plan.seats, device);
    const int seat = editor != NULL ? editor->seat : own < 0 && !device_is_pad(device) ? 0 : own;
    if (step != 0 && seat >= 0) {
        match_plan_cycle_character(deck->services, &deck->plan, seat, step);
        deck->cheer_ticks[seat] = CHEER_TICKS;
    }
    if (editor != NULL) {
        if (back || extra || start) {
            seat_editor_obey(editor, ui, back ? ACTION_BACK : extra ? ACTION_EXTRA : ACTION_START);
        }
    } else if (extra && seat >= 0) {
        open_card(deck, ui, seat, device);
    } else if (start) {
        return DECK_START;
    } else if (back) {
        return go_back(deck, ui, device);
    }
    return DECK_NO_WISH;
}

enum deck_wish deck_add_commands(struct deck *deck, struct ui *ui)
{
    const enum device last_used = ui_input(ui)->device;
    const bool keys_listed = !device_is_pad(last_used) && !ui_room(ui).narrow;
    const struct seat_editor *editor = editor_of(deck, last_used);
    const char *extra = editor != NULL ? seat_editor_name_extra(editor) : _("Your card");
    ui_command(ui, (struct ui_command){"card", extra, action_bit(ACTION_EXTRA), .shortcut = true});
    if (game_art(deck->services, deck->plan.game)->character_count > 0) {
        ui_command(ui, (struct ui_command){"character", _("Character"), action_bit(ACTION_NEXT),
                                           action_bit(ACTION_PREVIOUS), .shortcut = true});
    }
    if (keys_listed) {
        ui_note(ui, deck->plan.seats.count > SIM_TEAMS ? "1-4" : "1 2", _("Who plays"));
    }
    ui_command(ui,
               (struct ui_command){"start-now", _("Start"), action_bit(ACTION_START),
                                   .key = CODE_KEY_S, .shortcut = true, .unlisted = !keys_listed});
    ui_back(ui);
    enum deck_wish wish = DECK_NO_WISH;
    for (enum device device = 0; device < DEVICE_COUNT && wish == DECK_NO_WISH; device++) {
        wish = obey(deck, ui, device);
    }
    return wish;
}

/* As time passes */

struct scene *deck_update(struct deck *deck, const struct input *input)
{
    struct scene *dialog = NULL;
    seating_follow(&deck->seating, input);
    refresh(deck);
    for (int seat = 0; seat < SIM_MAX_SEATS && dialog == NULL; seat++) {
        deck->cheer_ticks[seat] = int_max(0, deck->cheer_ticks[seat] - 1);
        dialog = seat_editor_update(&deck->editors[seat], input);
    }
    return dialog;
}

void deck_resume(struct deck *deck)
{
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        seat_editor_resume(&deck->editors[seat]);
    }
    refresh(deck);
}
