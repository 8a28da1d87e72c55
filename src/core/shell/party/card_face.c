/* The part of card.h that is about a closed card. */
#include "core/gfx/contrast.h"
#include "core/scene/controllers.h"
#include "core/shell/match/portrait.h"
#include "core/shell/match/seat_card.h"
#include "core/shell/party/card.h"

/* A name has the largest letters if it would go so many times across the screen in plain ones. */
enum { SHORT_NAMES = 14 };

enum { PICTURED_WIDTH = 24 }; /* In characters: a waiting card that has room for a portrait. */
enum { WORDS_HEIGHT = 12, SMALL_PORTRAIT = 4 }; /* In lines. */

const char *card_id(const struct card *card)
{
    static const char *const ids[PARTY_MAX] = {"seat1", "seat2", "seat3", "seat4",
                                               "seat5", "seat6", "seat7", "seat8"};
    return ids[card->place];
}

static struct portrait_subject subject_of(const struct card *card)
{
    struct portrait_subject subject = portrait_of_seat(card->services, &card->plan, card->seat);
    if (card->cheer_ticks > 0 || card->ready) {
        subject.act = (struct view_act){VIEW_CHEERING, CARD_CHEER_TICKS - card->cheer_ticks};
    }
    return subject;
}

static struct ui_event begin(const struct card *card, struct ui *ui, struct ui_box box)
{
    box.id = card_id(card);
    box.colour = subject_of(card).seat.colour;
    box.centred = true;
    /* In a crowd a pad opens its own with X, and the menu's focus keeps off it. */
    const struct party *party = card->services->party;
    const bool own = party_is_crowd(party) && device_is_pad(card_device(card)) &&
                     party_has(party, card_device(card));
    return ui_card(ui, box, (struct ui_control){.verb = _("Change"), .pointer_only = own});
}

/* With no seat there is no mark, and a guest is known by their device. */
static void add_name(const struct card *card, struct ui *ui, enum ui_size size)
{
    const struct portrait_subject subject = subject_of(card);
    if (!card->plan.seatless) {
        portrait_add_name(ui, subject, card->seat, size);
        return;
    }
    const bool named = subject.seat.name[0] != '\0';
    ui_text(ui,
            (struct ui_look){contrast_readable(subject.seat.colour, THEME_PLATE), size,
                             TEXT_ALIGN_CENTRE, .cut = named},
            named ? subject.name : seat_label_for(card->holder, ui_room(ui).touch));
}

/* On the card's own device. */
static const char *name_button(const struct card *card, enum action action, struct ui *ui)
{
    return ui_format(ui, "%s",
                     controllers_action_label(card->services, card_device(card), action).text);
}

static void paint_band(const void *context, const struct ui_place *place)
{
    (void)context;
    theme_box(place->canvas, place->rect, place->index != 0 ? THEME_GOOD : THEME_BACKGROUND);
}

/* Whether a member is ready, where they have to say so. */
static bool add_readiness(const struct card *card, struct ui *ui, bool brief)
{
    const struct party *party = card->services->party;
    if (!party_is_crowd(party) || !party_has(party, card_device(card))) {
        return false;
    }
    const bool keyed = !brief && (device_is_pad(card_device(card)) || !ui_room(ui).touch);
    const enum action action = card->at_menu ? ACTION_START : ACTION_CONFIRM;
    const char *waiting =
        keyed ? ui_format(ui, _("%s when ready"), name_button(card, action, ui)) : _("Not ready");
    ui_column(ui, (struct ui_box){.height = ui_lines(ui, 1) + (brief ? 2 : THEME_GAP),
                                  .centred = true,
                                  .paint = paint_band,
                                  .index = card->ready});
    ui_text(ui, UI_CENTRED_IN(card->ready ? THEME_BACKGROUND : THEME_DIM),
            card->ready ? _("Ready!") : waiting);
    ui_end(ui);
    return true;
}

/* In a seat */

/* How a named player has done against the named one across the net. */
static void add_results(const struct card *card, struct ui *ui)
{
    const struct match_plan *plan = &card->plan;
    struct store *store = card->services->store;
    const int self = plan->players[card->seat];
    const int other = plan->players[card->seat ^ 1];
    if (self != PLAYERS_GUEST && other != PLAYERS_GUEST) {
        ui_text(ui, UI_CENTRED_IN(THEME_GOLD),
                ui_format(ui, _("%d - %d against %s"),
                          (int)players_wins(store, plan->game->id, self, other),
                          (int)players_wins(store, plan->game->id, other, self),
                          plan->labels.names[card->seat ^ 1]));
    }
}

/* How a pad that has no card can join, or NULL if there is none. */
static const char *invitation(const struct card *card, struct ui *ui)
{
    const struct party *party = card->services->party;
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        if (party->members[pad].connected && !party->members[pad].joined &&
            !seats_include(card->plan.seats, pad)) {
            return ui_format(ui, _("Press %s to join"),
                             controllers_action_label(card->services, pad, ACTION_CONFIRM).text);
        }
    }
    return NULL;
}

/* A person's controls, or how to become one. */
static void add_foot(const struct card *card, struct ui *ui)
{
    const enum device device = card_device(card);
    if (device == DEVICE_NONE && invitation(card, ui) != NULL) {
        ui_text(ui, UI_CENTRED_IN(THEME_GOOD), invitation(card, ui));
    } else if (ui_room(ui).touch) {
        ui_text(ui, UI_CENTRED_IN(THEME_FAINT), _("Tap to change"));
    } else if (device != DEVICE_NONE) {
        seat_card_add_controls(ui, card->services, card->plan.game, card->seat, device);
    } else if (device_is_pad(ui_input(ui)->device)) {
        ui_text(ui, UI_CENTRED_IN(THEME_FAINT), _("Another pad can join"));
    } else {
        ui_text(ui, UI_CENTRED_IN(THEME_FAINT),
                ui_format(ui, _("Key %d changes this"), card->seat + 1));
    }
}

struct ui_event card_add_seated(const struct card *card, struct ui *ui, struct ui_box box)
{
    const struct match_plan *plan = &card->plan;
    const struct ui_room room = ui_room(ui);
    const struct portrait_subject subject = subject_of(card);
    const struct view_art *art = game_art(card->services, plan->game);
    const bool singles = plan->seats.count == SIM_TEAMS;
    const bool roomy = singles && !room.narrow;
    const bool queue = seating_has_queue(card->seating);
    const struct ui_event event = begin(card, ui, box);
    const struct ui_box picture = {
        .height = (singles && !room.low ? 2 : 1) * VIEW_CHARACTER_SIZE,
        .tallest = ui_lines(ui, room.narrow ? SMALL_PORTRAIT : room.lines / plan->seats.count),
        .aspect = 100};
    portrait_add(ui, card->services, subject, picture);
    /* As tall on both cards, so that the portraits stand level. */
    ui_column(
        ui, (struct ui_box){.height = roomy && !room.low && !queue ? ui_lines(ui, WORDS_HEIGHT) : 0,
                            .tight = room.low || room.narrow});
    const bool is_short =
        text_natural_width(room.text, subject.name) <= ui_cells(ui, room.columns / SHORT_NAMES);
    add_name(card, ui, roomy && is_short ? UI_HUGE : UI_HEADING);
    ui_text(ui, (struct ui_look){.size = roomy ? UI_HEADING : UI_PLAIN, .align = TEXT_ALIGN_CENTRE},
            seat_label_for(card->holder, room.touch));
    const char *team = game_side(plan->game, card->seat);
    if (roomy && subject.seat.name[0] != '\0' && art->character_count > 0) {
        /* Translators: a side, such as "Left", and a character's name. */
        ui_text(ui, UI_CAPTION,
                ui_format(ui, _("%s, as %s"), team, art->characters[subject.seat.character].name));
    } else if (subject.name != team && (roomy || (room.narrow && !room.low))) {
        ui_text(ui, UI_CAPTION, team);
    }
    if (singles) {
        add_results(card, ui);
    }
    const bool said = add_readiness(card, ui, room.low || room.narrow);
    if (said ? roomy && !room.low && !queue : roomy || !room.low) {
        add_foot(card, ui);
    }
    ui_end(ui);
    ui_end(ui);
    return event;
}

/* With none */

struct ui_event card_add_waiting(const struct card *card, struct ui *ui, struct ui_box box)
{
    const int seats = card->seating->seats.count;
    const struct ui_room room = ui_room(ui);
    const struct ui_event event = begin(card, ui, box);
    ui_row(ui, (struct ui_box){.centred = true});
    const int waiting = party_present(card->services->party).count - seats;
    if (!room.low && room.columns >= waiting * PICTURED_WIDTH) {
        portrait_add(ui, card->services, subject_of(card), (struct ui_box){0});
    }
    ui_column(ui, (struct ui_box){.grow = 1, .centred = true, .tight = true});
    const bool next = card->place - seats < seats;
    ui_text(ui, UI_CENTRED_IN(next ? THEME_GOLD : THEME_DIM), next ? _("Next") : _("Waiting"));
    add_name(card, ui, UI_PLAIN);
    add_readiness(card, ui, true);
    ui_end(ui);
    ui_end(ui);
    ui_end(ui);
    return event;
}

struct ui_event card_add_member(const struct card *card, struct ui *ui, struct ui_box box)
{
    const struct ui_room room = ui_room(ui);
    const enum device device = card_device(card);
    const bool there = controllers_connected(card->services, device);
    const bool small = room.low || room.narrow;
    struct portrait_subject subject = subject_of(card);
    subject.act.mood = there ? subject.act.mood : VIEW_SLUMPING;
    const struct ui_event event = begin(card, ui, box);
    portrait_add(ui, card->services, subject, (struct ui_box){.grow = 1});
    ui_column(ui, (struct ui_box){.tight = small});
    add_name(card, ui, small ? UI_PLAIN : UI_HEADING);
    if (!there) {
        ui_text(ui, UI_CENTRED_IN(THEME_BAD), _("Unplugged"));
    } else if (subject.seat.name[0] != '\0') {
        ui_text(ui, UI_CAPTION, seat_label_for(card->holder, room.touch));
    } else if (device_is_pad(device) || (device == DEVICE_CURSOR_KEYS && !room.touch)) {
        ui_text(ui, UI_CAPTION,
                ui_format(ui, _("%s for a name"), name_button(card, ACTION_SPECIAL, ui)));
    } else {
        ui_text(ui, UI_CAPTION, _("No name"));
    }
    add_readiness(card, ui, small);
    ui_end(ui);
    ui_end(ui);
    return event;
}

/* A ring, where a portrait would be. */
static void paint_vacancy(const void *context, const struct ui_place *place)
{
    (void)context;
    const int side = int_min(2 * VIEW_CHARACTER_SIZE, int_min(place->rect.w, place->rect.h));
    const struct rect ring = rect_centred(place->rect, side, side);
    const uint32_t colour = place->index != 0 ? THEME_GOOD : THEME_LINE;
    canvas_ellipse(place->canvas, ring, THEME_LINE);
    canvas_ellipse(place->canvas, rect_inset(ring, 2), THEME_BACKGROUND);
    canvas_fill(place->canvas, rect_centred(ring, side / 2, side / 8), colour);
    canvas_fill(place->canvas, rect_centred(ring, side / 8, side / 2), colour);
}

struct ui_event card_add_vacancy(const struct card *card, struct ui *ui, struct ui_box box,
                                 bool first)
{
    const struct party *party = card->services->party;
    const bool keys_left =
        !party_has(party, DEVICE_CURSOR_KEYS) || !party_has(party, DEVICE_SECOND_KEYS);
    struct ui_event event = {0};
    box.centred = true;
    if (first && keys_left) {
        box.id = "join";
        event = ui_card(ui, box, (struct ui_control){.verb = _("Add a player")});
    } else {
        ui_panel(ui, NULL, box);
    }
    ui_picture(ui, (struct ui_box){.height = VIEW_CHARACTER_SIZE,
                                   .tallest = 2 * VIEW_CHARACTER_SIZE,
                                   .grow = 1,
                                   .paint = paint_vacancy,
                                   .index = first});
    if (first) {
        ui_text(ui, UI_CENTRED_IN(THEME_GOOD),
                invitation(card, ui) != NULL ? invitation(card, ui) : _("Plug in a pad"));
    }
    if (first && keys_left) {
        ui_text(ui, UI_CAPTION,
                ui_room(ui).touch ? _("Tap to join by touch") : _("Keys can join here"));
    }
    ui_end(ui);
    return event;
}

void card_add_heading(const struct card *card, struct ui *ui, bool grows)
{
    const bool shares = card->plan.seatless || seating_has_queue(card->seating);
    const bool tall = !shares && card->plan.seats.count == SIM_TEAMS && !ui_room(ui).low;
    ui_row(ui, (struct ui_box){.grow = grows, .centred = true, .stacked = tall});
    if (!shares || card->page == CARD_ROWS) {
        portrait_add(ui, card->services, subject_of(card), (struct ui_box){.grow = tall});
    }
    add_name(card, ui, tall ? UI_HEADING : UI_PLAIN);
    ui_end(ui);
}
