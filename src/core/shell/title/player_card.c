#include "core/shell/title/player_card.h"

#include "core/scene/controllers.h"
#include "core/shell/match/portrait.h"
#include "core/shell/match/seat_card.h"

/* A name has the largest letters if it would go so many times across the screen in plain ones. */
enum { SHORT_NAMES = 14 };

enum { WORDS_HEIGHT = 12, SMALL_PORTRAIT = 4 }; /* In lines. */

const char *player_card_id(int seat)
{
    static const char *const ids[SIM_MAX_SEATS] = {"seat1", "seat2", "seat3", "seat4"};
    return ids[seat];
}

/* How a named player has done against the named one across the net. */
static void add_results(struct ui *ui, struct store *store, const struct match_plan *plan, int seat)
{
    const int self = plan->players[seat];
    const int other = plan->players[seat ^ 1];
    if (self != PLAYERS_GUEST && other != PLAYERS_GUEST) {
        ui_text(ui, UI_CENTRED_IN(THEME_GOLD),
                ui_format(ui, _("%d - %d against %s"),
                          (int)players_wins(store, plan->game->id, self, other),
                          (int)players_wins(store, plan->game->id, other, self),
                          plan->labels.names[seat ^ 1]));
    }
}

/* A person's controls, or how to become one. */
static void add_foot(struct ui *ui, const struct services *services, const struct match_plan *plan,
                     int seat)
{
    const enum device device = seat_device(plan->seats.of[seat]);
    const enum device pad = seats_free_pad(plan->seats, ui_input(ui));
    if (device == DEVICE_NONE && pad != DEVICE_NONE) {
        ui_text(ui, UI_CENTRED_IN(THEME_GOOD),
                ui_format(ui, _("Press %s to join"),
                          controllers_action_label(services, pad, ACTION_CONFIRM).text));
    } else if (ui_room(ui).touch) {
        ui_text(ui, UI_CENTRED_IN(THEME_FAINT), _("Tap to change"));
    } else if (device != DEVICE_NONE) {
        seat_card_add_controls(ui, services, plan->game, seat, device);
    } else if (device_is_pad(ui_input(ui)->device)) {
        ui_text(ui, UI_CENTRED_IN(THEME_FAINT), _("Another pad can join"));
    } else {
        ui_text(ui, UI_CENTRED_IN(THEME_FAINT), ui_format(ui, _("Key %d changes this"), seat + 1));
    }
}

struct ui_event player_card_add(struct ui *ui, struct services *services,
                                const struct match_plan *plan, int seat, struct ui_box box,
                                bool cheering)
{
    const struct ui_room room = ui_room(ui);
    struct portrait_subject subject = portrait_of_seat(services, plan, seat);
    subject.act.mood = cheering ? VIEW_CHEERING : VIEW_STANDING;
    const struct view_art *art = game_art(services, plan->game);
    const bool singles = plan->seats.count == SIM_TEAMS;
    const bool roomy = singles && !room.narrow;
    box.id = player_card_id(seat);
    box.colour = subject.seat.colour;
    box.centred = true;
    const struct ui_event event = ui_card(ui, box, (struct ui_control){.verb = _("Change")});
    const struct ui_box picture = {
        .height = (singles && !room.low ? 2 : 1) * VIEW_CHARACTER_SIZE,
        .tallest = ui_lines(ui, room.narrow ? SMALL_PORTRAIT : room.lines / plan->seats.count),
        .aspect = 100};
    portrait_add(ui, services, subject, picture);
    /* As tall on both cards, so that the portraits stand level. */
    ui_column(ui, (struct ui_box){.height = roomy && !room.low ? ui_lines(ui, WORDS_HEIGHT) : 0,
                                  .tight = room.low || room.narrow});
    const bool is_short =
        text_natural_width(room.text, subject.name) <= ui_cells(ui, room.columns / SHORT_NAMES);
    portrait_add_name(ui, subject, seat, roomy && is_short ? UI_HUGE : UI_HEADING);
    ui_text(ui, (struct ui_look){.size = roomy ? UI_HEADING : UI_PLAIN, .align = TEXT_ALIGN_CENTRE},
            seat_label_for(plan->seats.of[seat], room.touch));
    const char *team = game_side(plan->game, seat);
    if (roomy && subject.seat.name[0] != '\0' && art->character_count > 0) {
        /* Translators: a side, such as "Left", and a character's name. */
        ui_text(ui, UI_CAPTION,
                ui_format(ui, _("%s, as %s"), team, art->characters[subject.seat.character].name));
    } else if (subject.name != team && (roomy || (room.narrow && !room.low))) {
        ui_text(ui, UI_CAPTION, team);
    }
    if (singles) {
        add_results(ui, services->store, plan, seat);
    }
    if (roomy || !room.low) {
        add_foot(ui, services, plan, seat);
    }
    ui_end(ui);
    ui_end(ui);
    return event;
}

void player_card_add_heading(struct ui *ui, struct services *services,
                             const struct match_plan *plan, int seat, bool cheering)
{
    struct portrait_subject subject = portrait_of_seat(services, plan, seat);
    subject.act.mood = cheering ? VIEW_CHEERING : VIEW_STANDING;
    const bool tall = plan->seats.count == SIM_TEAMS && !ui_room(ui).low;
    ui_row(ui, (struct ui_box){.grow = 1, .centred = true, .stacked = tall});
    portrait_add(ui, services, subject, (struct ui_box){.grow = tall});
    portrait_add_name(ui, subject, seat, tall ? UI_HEADING : UI_PLAIN);
    ui_end(ui);
}
