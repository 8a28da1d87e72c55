#include "core/shell/match/award_cards.h"

#include "core/game/awards.h"
#include "core/shell/match/portrait.h"

enum { CARD_COLUMNS = 30, LINES_FOR_LARGE = 30, COLUMNS_FOR_PORTRAIT = 36 };

bool award_cards_are_due(const struct live_match *live)
{
    return !live->plan.unrecorded && live->plan.game->action->figures != NULL;
}

static void add_card(struct ui *ui, const struct live_match *live, int seat, struct award award,
                     int ticks)
{
    const struct ui_room room = ui_room(ui);
    const struct award_words words =
        award_words(live->plan.game->action->figures, &live->figures, seat, award);
    const bool won =
        live->runner->sim->outcome(live->runner->confirmed).winner == sim_team(seat) + 1;
    const bool large =
        !room.narrow && room.lines >= LINES_FOR_LARGE && live->plan.seats.count == SIM_TEAMS;
    const int side = (large ? 2 : 1) * VIEW_CHARACTER_SIZE;
    const struct portrait_subject subject = {
        live->plan.game, match_view_context(&live->view).seats[seat], live_match_name(live, seat),
        sim_team(seat), .act = {won ? VIEW_CHEERING : VIEW_STANDING, ticks}};
    ui_panel(ui, NULL,
             (struct ui_box){ui_format(ui, "award%d", seat + 1), ui_cells(ui, CARD_COLUMNS),
                             .centred = true, .colour = subject.seat.colour});
    ui_row(ui, (struct ui_box){0});
    if (room.columns >= COLUMNS_FOR_PORTRAIT) {
        portrait_add(ui, live->services, subject, (struct ui_box){.width = side, .height = side});
    }
    ui_column(ui, (struct ui_box){.width = 1, .grow = 1, .centred = true, .tight = true});
    portrait_add_name(ui, subject, seat, UI_PLAIN);
    ui_text(ui, UI_CENTRED_IN(THEME_GOLD), ui_format(ui, TEXT_STAR " %s", words.title));
    ui_text(ui, UI_CAPTION, words.grounds);
    ui_end(ui);
    ui_end(ui);
    ui_end(ui);
}

void award_cards_add(struct ui *ui, const struct live_match *live, int ticks)
{
    struct award awards[SIM_MAX_SEATS];
    awards_give(live->plan.game->action->figures, &live->figures, live->plan.seats.count, awards);
    ui_grid(ui, (struct ui_box){0});
    for (int seat = 0; seat < live->plan.seats.count; seat++) {
        add_card(ui, live, seat, awards[seat], ticks);
    }
    ui_end(ui);
}
