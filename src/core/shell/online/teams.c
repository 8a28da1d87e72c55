#include "core/shell/online/teams.h"

#include "core/gfx/contrast.h"
#include "core/shell/match/portrait.h"

/* In characters. */
enum { CARD_WIDTH = 21, DOUBLES_WIDTH = 30 };

enum { LARGEST_PORTRAIT = 6 * VIEW_CHARACTER_SIZE, PULSE_TICKS = SCENE_TICK_RATE / 3, DOTS = 3 };

/* With height to spare, a picture stands over its name. A host's codes take much of it. */
static bool is_upright(const struct ui *ui, const struct visit *visit)
{
    const struct ui_room room = ui_room(ui);
    return !room.low || (!room.narrow && visit->state->role != ONLINE_HOST);
}

static void add_player(struct ui *ui, const struct visit *visit, int seat)
{
    const bool upright = is_upright(ui, visit);
    const bool own_name = visit->plan.labels.names[seat][0] != '\0';
    const bool alone = visit->plan.seats.count == SIM_TEAMS;
    const enum text_align align = upright ? TEXT_ALIGN_CENTRE : TEXT_ALIGN_LEFT;
    struct portrait_subject subject = portrait_of_seat(visit->services, &visit->plan, seat);
    subject.act.mood = visit->state->ready[subject.team] ? VIEW_CHEERING : VIEW_STANDING;
    subject.standing = upright;
    ui_row(ui, (struct ui_box){.grow = 1, .stacked = upright, .centred = true});
    portrait_add(ui, visit->services, subject,
                 (struct ui_box){.tallest = LARGEST_PORTRAIT, .grow = upright});
    ui_column(ui, (struct ui_box){.grow = !upright, .centred = true, .tight = true});
    ui_text(ui,
            (struct ui_look){contrast_readable(subject.seat.colour, THEME_PANEL),
                             alone ? UI_HEADING : UI_PLAIN, align, .cut = own_name},
            subject.name);
    ui_text(ui, (struct ui_look){THEME_DIM, .align = align},
            seat_label_for(visit->plan.seats.of[seat], ui_room(ui).touch));
    if (game_is_upright(visit->game, seat)) {
        ui_text(ui, (struct ui_look){THEME_DIM, .align = align}, game_side(visit->game, seat));
    }
    ui_end(ui);
    ui_end(ui);
}

static void paint_status(const void *context, const struct ui_place *place)
{
    (void)context;
    theme_box(place->canvas, place->rect, place->index != 0 ? THEME_GOOD : THEME_BACKGROUND);
}

static void add_status(struct ui *ui, bool ready)
{
    const int height = text_cell_height(ui_room(ui).heading) + THEME_GAP;
    ui_column(ui, (struct ui_box){
                      .height = height, .centred = true, .paint = paint_status, .index = ready});
    ui_text(ui, (struct ui_look){ready ? THEME_BACKGROUND : THEME_DIM, .align = TEXT_ALIGN_CENTRE},
            ready ? _("Ready!") : _("Not ready"));
    ui_end(ui);
}

static void paint_dots(const void *context, const struct ui_place *place)
{
    const int size = place->rect.h / 2;
    (void)context;
    for (int dot = 0; dot < DOTS; dot++) {
        struct rect rect = rect_centred(place->rect, size, size);
        rect.x += (dot - DOTS / 2) * 2 * size;
        theme_mark(place->canvas, rect, ONLINE_GUEST_TEAM,
                   dot == place->index ? THEME_SECOND : THEME_LINE);
    }
}

static void add_empty_seat(struct ui *ui, struct ui_box card, int ticks)
{
    card.centred = true;
    ui_panel(ui, NULL, card);
    ui_picture(ui, (struct ui_box){.height = ui_lines(ui, 2),
                                   .paint = paint_dots,
                                   .index = ticks / PULSE_TICKS % DOTS});
    ui_text(ui, UI_CAPTION, _("Waiting for an opponent"));
    ui_end(ui);
}

static void add_team(struct ui *ui, struct ui_box card, const struct visit *visit, int team)
{
    const int count = visit->plan.seats.count / SIM_TEAMS;
    card.colour = match_plan_context(&visit->plan, visit->services).seats[team].colour;
    ui_panel(ui, NULL, card);
    ui_row(ui, (struct ui_box){0});
    ui_seat_mark(ui, team, card.colour);
    ui_text(ui, UI_DIM, _(visit->game->action->sides[team]));
    ui_end(ui);
    ui_row(ui, (struct ui_box){.grow = 1, .stacked = !is_upright(ui, visit)});
    for (int i = 0; i < count; i++) {
        add_player(ui, visit, online_seat(team, i));
    }
    ui_end(ui);
    add_status(ui, visit->state->ready[team]);
    ui_end(ui);
}

void teams_add(struct ui *ui, const struct visit *visit, int ticks)
{
    const bool abreast = is_upright(ui, visit) && visit->plan.seats.count > SIM_TEAMS;
    const struct ui_box card = {.width = ui_cells(ui, abreast ? DOUBLES_WIDTH : CARD_WIDTH),
                                .grow = 1};
    ui_grid(ui, (struct ui_box){.grow = 1});
    add_team(ui, card, visit, ONLINE_HOST_TEAM);
    if (visit->state->has_opponent) {
        add_team(ui, card, visit, ONLINE_GUEST_TEAM);
    } else {
        add_empty_seat(ui, card, ticks);
    }
    ui_end(ui);
}
