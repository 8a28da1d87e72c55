#include "core/shell/ladder/ladder.h"

#include "core/base/utf8.h"
#include "core/game/lineup.h"
#include "core/shell/match/flow.h"
#include "core/sim/scoring.h"

enum { POINTS = 7 };

/* In characters, and lines. */
enum { LIST_WIDTH = 30, DUEL_WIDTH = 38, LINES_AROUND_LIST = 9 };

static const char progress_key[] = "ladder";

struct ladder {
    struct scene scene;
    struct match_plan plan; /* Against the rival that was last played. */
    int count;
    int beaten;
    int row; /* The last rival is at the top. */
};

/* It turns a row into a rival, and a rival into a row. */
static int from_the_foot(const struct ladder *ladder, int index)
{
    return ladder->count - 1 - index;
}

struct portrait_subject ladder_rival(struct services *services, const struct game *game, int index)
{
    const struct game_rival *rival = &game->action->rivals[index];
    const enum sim_player players[SIM_TEAMS] = {SIM_PERSON, rival->level};
    struct recording_labels labels = {0};
    utf8_copy(labels.characters[1], RECORDING_LABEL_SIZE, rival->character);
    struct view_seat seat =
        lineup_context(game_art(services, game), players, SIM_TEAMS, &labels).seats[1];
    seat.name = rival->name;
    return (struct portrait_subject){game, seat, rival->name, .team = 1};
}

static void select_next(struct ladder *ladder)
{
    ladder->row = int_max(0, from_the_foot(ladder, ladder->beaten));
}

static void decided(void *context, struct sim_outcome outcome, const struct replay_file *replay)
{
    (void)replay;
    struct ladder *ladder = context;
    if (outcome.winner == 1 && from_the_foot(ladder, ladder->row) == ladder->beaten) {
        const int32_t saved =
            players_raise_number(ladder->scene.services->store, ladder->plan.players[0],
                                 ladder->plan.game->id, progress_key, ladder->beaten + 1);
        ladder->beaten = int_min(ladder->count, saved);
        select_next(ladder);
    }
}

static struct scene_change play(struct ladder *ladder, struct ui *ui)
{
    struct match_plan *plan = &ladder->plan;
    const int index = from_the_foot(ladder, ladder->row);
    const struct game_rival *rival = &plan->game->action->rivals[index];
    if (index > ladder->beaten) {
        ui_play(ui, UI_SOUND_REFUSE);
        return scene_stay();
    }
    if (seat_is_absent(plan->seats.of[0], ui_input(ui))) {
        plan->seats.of[0] = seat_of_device(ui_device(ui));
    }
    plan->seats.of[1] = seat_of_computer(rival->level);
    plan->styles[1] = index + 1;
    utf8_copy(plan->labels.names[1], RECORDING_LABEL_SIZE, rival->name);
    utf8_copy(plan->labels.characters[1], RECORDING_LABEL_SIZE, rival->character);
    return scene_push(match_flow_play(ladder->scene.services, plan,
                                      &(struct match_fixture){decided, .context = ladder}));
}

static void add_rung(const struct ladder *ladder, struct ui *ui, int index)
{
    const struct ui_room room = ui_room(ui);
    const struct portrait_subject rival =
        ladder_rival(ladder->scene.services, ladder->plan.game, index);
    const int side = room.narrow ? 0 : ui_lines(ui, room.lines - LINES_AROUND_LIST) / ladder->count;
    portrait_add(ui, ladder->scene.services, rival, (struct ui_box){.width = side, .height = side});
    ui_column(ui, (struct ui_box){.grow = 1, .centred = true, .tight = true});
    ui_text(ui,
            (struct ui_look){index <= ladder->beaten ? THEME_TEXT : THEME_FAINT,
                             .size = room.narrow ? UI_PLAIN : UI_HEADING},
            rival.name);
    if (index < ladder->beaten) {
        ui_text(ui, UI_IN(THEME_GOLD), _("★ Beaten"));
    } else if (index == ladder->beaten) {
        ui_text(ui, UI_IN(THEME_GOOD), _("Next"));
    } else {
        ui_text(ui, UI_DIM, ui_format(ui, _("Rung %d"), index + 1));
    }
    ui_end(ui);
}

static bool add_rungs(struct ladder *ladder, struct ui *ui)
{
    ui_panel(ui, NULL,
             (struct ui_box){.width = ui_cells(ui, LIST_WIDTH), .grow = !ui_room(ui).narrow});
    const struct ui_list list = {.box = {"rivals", .grow = 1},
                                 .control = {_("Play"), .first = true},
                                 .count = ladder->count,
                                 .looks_first = true};
    const struct ui_rows rows = ui_list(ui, list, &ladder->row);
    for (int row = rows.first; row < rows.end; row++) {
        ui_list_row(ui, row);
        add_rung(ladder, ui, from_the_foot(ladder, row));
        ui_end(ui);
    }
    ui_end(ui);
    ui_end(ui);
    return rows.chosen;
}

static void add_duellist(struct ui *ui, struct services *services, struct portrait_subject subject)
{
    ui_column(ui,
              (struct ui_box){.width = ui_cells(ui, DUEL_WIDTH / 3), .grow = 1, .centred = true});
    portrait_add(ui, services, subject, (struct ui_box){.aspect = 100});
    portrait_add_name(ui, subject, subject.team, UI_HEADING);
    ui_end(ui);
}

static bool add_duel(const struct ladder *ladder, struct ui *ui)
{
    struct services *services = ladder->scene.services;
    const struct ui_room room = ui_room(ui);
    const struct game *game = ladder->plan.game;
    const struct game_rival *rivals = game->action->rivals;
    const int index = from_the_foot(ladder, ladder->row);
    struct portrait_subject player = portrait_of_seat(services, &ladder->plan, 0);
    player.act.mood = index < ladder->beaten ? VIEW_CHEERING : VIEW_STANDING;
    ui_panel(ui, NULL,
             (struct ui_box){.width = ui_cells(ui, DUEL_WIDTH),
                             .grow = room.narrow && !room.low ? 1 : 4,
                             .centred = true});
    if (!(room.narrow && room.low)) {
        ui_row(ui, (struct ui_box){.grow = 1});
        add_duellist(ui, services, player);
        ui_text(ui, (struct ui_look){THEME_DIM, .size = UI_HUGE}, C_("versus", "v"));
        add_duellist(ui, services, ladder_rival(services, game, index));
        ui_end(ui);
    }
    ui_column(ui, (struct ui_box){.height = ui_lines(ui, room.low ? 0 : 4), .centred = true});
    ui_text(ui,
            (struct ui_look){.size = room.narrow || room.low ? UI_PLAIN : UI_HEADING,
                             .align = TEXT_ALIGN_CENTRE},
            _(rivals[index].hint));
    ui_end(ui);
    if (ladder->beaten == ladder->count) {
        ui_text(ui, UI_CENTRED_IN(THEME_GOLD), _("★ You have beaten them all. ★"));
    }
    const bool locked = index > ladder->beaten;
    const char *label =
        locked ? ui_format(ui, _("Beat %s first."), rivals[ladder->beaten].name)
               : ui_format(ui, P_("Play to %d point", "Play to %d points", POINTS), POINTS);
    ui_row(ui, (struct ui_box){0});
    const bool chosen = ui_button_with(
        ui, (struct ui_button){"play", label, .primary = !locked, .disabled = locked});
    ui_end(ui);
    ui_end(ui);
    return chosen;
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct ladder *ladder = (struct ladder *)scene;
    ui_begin_with(ui, (struct ui_page){.title = _("Ladder"),
                                       .remark = ui_format(ui, _("%d of %d beaten"), ladder->beaten,
                                                           ladder->count)});
    ui_split(ui, (struct ui_box){.grow = 1});
    bool chosen = add_rungs(ladder, ui);
    chosen = add_duel(ladder, ui) || chosen;
    ui_end(ui);
    if (ui_back(ui)) {
        return scene_pop();
    }
    return chosen ? play(ladder, ui) : scene_stay();
}

static const struct scene_type ladder_type = {
    .name = "ladder", .frame = frame, .destroy = scene_free};

struct scene *ladder_new(struct services *services, const struct match_plan *plan,
                         const struct asset *music)
{
    struct ladder *ladder = scene_new(&ladder_type, services, sizeof *ladder);
    ladder->scene.music = music;
    ladder->scene.still = true;
    ladder->plan = *plan;
    ladder->plan.setup = sim_default_setup(plan->game->action->sim, 0);
    match_plan_set_option(&ladder->plan, SCORING_POINTS_KEY, POINTS);
    ladder->count = (int)plan->game->action->rival_count;
    ladder->beaten = int_min(ladder->count, players_number(services->store, plan->players[0],
                                                           plan->game->id, progress_key));
    select_next(ladder);
    return &ladder->scene;
}
