#include "core/shell/ladder/ladder.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/game/lineup.h"
#include "core/scene/menu.h"
#include "core/shell/match/flow.h"
#include "core/shell/match/portrait.h"
#include "core/sim/scoring.h"
#include "core/ui/theme.h"

enum { POINTS = 7, LIST_WIDTH = 220, PORTRAIT_SCALE = 4, DUEL_GAP = 72, STAGE_HEIGHT = 196 };

static const char progress_key[] = "ladder";

struct ladder {
    struct scene scene;
    struct match_plan plan; /* Against the rival in focus. */
    struct menu menu;       /* The last rival is at the top. */
    int beaten;
};

static const struct action_game *game_of(const struct ladder *ladder)
{
    return ladder->plan.game->action;
}

/* It turns a row into a rival, and a rival into a row. */
static int from_the_foot(const struct ladder *ladder, int index)
{
    return ladder->menu.count - 1 - index;
}

static int focused_rival(const struct ladder *ladder)
{
    return from_the_foot(ladder, ladder->menu.focus);
}

static void seat_rival(struct match_plan *plan, int index)
{
    const struct game_rival *rival = &plan->game->action->rivals[index];
    plan->seats.of[1] = seat_of_computer(rival->level);
    plan->styles[1] = index + 1;
    utf8_copy(plan->labels.names[1], RECORDING_LABEL_SIZE, rival->name);
    utf8_copy(plan->labels.characters[1], RECORDING_LABEL_SIZE, rival->character);
}

static void focus_on_next(struct ladder *ladder)
{
    menu_focus(&ladder->menu, from_the_foot(ladder, ladder->beaten));
    seat_rival(&ladder->plan, focused_rival(ladder));
}

static void decided(void *context, struct sim_outcome outcome)
{
    struct ladder *ladder = context;
    if (outcome.winner == 1 && focused_rival(ladder) == ladder->beaten) {
        const int32_t saved =
            players_raise_number(ladder->scene.services->store, ladder->plan.players[0],
                                 ladder->plan.game->id, progress_key, ladder->beaten + 1);
        ladder->beaten = int_min(ladder->menu.count, saved);
        focus_on_next(ladder);
    }
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct ladder *ladder = (struct ladder *)scene;
    const struct menu_event event = menu_update(&ladder->menu, input, scene->services);
    seat_rival(&ladder->plan, focused_rival(ladder));
    if (event.chosen && focused_rival(ladder) > ladder->beaten) {
        services_play(scene->services, UI_SOUND_REFUSE);
    } else if (event.chosen) {
        if (seat_is_absent(ladder->plan.seats.of[0], input)) {
            ladder->plan.seats.of[0] = seat_of_device(input->device);
        }
        return scene_push(match_flow_play(scene->services, &ladder->plan,
                                          &(struct match_fixture){decided, ladder}));
    }
    return event.back ? scene_pop() : scene_stay();
}

static void draw_rung(const struct ladder *ladder, struct canvas *canvas, int row)
{
    const int index = from_the_foot(ladder, row);
    const struct rect area = menu_row_rect(&ladder->menu, row);
    struct match_plan plan = ladder->plan;
    seat_rival(&plan, index);
    const struct view_seat seat = match_plan_context(&plan, ladder->scene.services).seats[1];
    const struct portrait portrait = {area.x + THEME_MARGIN + 2,
                                      area.y + (area.h - VIEW_CHARACTER_SIZE) / 2, .scale = 1};
    const int x = portrait.x + VIEW_CHARACTER_SIZE + THEME_MARGIN;
    const bool open = index <= ladder->beaten;
    const uint32_t colour = row == ladder->menu.focus ? THEME_GOLD : THEME_TEXT;
    portrait_draw(canvas, ladder->scene.services, plan.game, &seat, seat.name, portrait);
    text_draw(canvas, x, portrait.y + 1,
              (struct text_style){.colour = open ? colour : THEME_FAINT, .font = FONT_LARGE},
              seat.name);
    const int y = portrait.y + FONT_LARGE_HEIGHT + 3;
    if (index < ladder->beaten) {
        text_draw(canvas, x, y, (struct text_style){.colour = THEME_GOLD}, TEXT_STAR " beaten");
    } else {
        text_printf(canvas, x, y, (struct text_style){.colour = open ? THEME_GOOD : THEME_FAINT},
                    open ? "rung %d, next" : "rung %d", index + 1);
    }
}

static void draw_duel(const struct ladder *ladder, struct canvas *canvas, struct rect area)
{
    struct services *services = ladder->scene.services;
    const struct game *game = ladder->plan.game;
    const struct view_context context = match_plan_context(&ladder->plan, services);
    const int size = PORTRAIT_SCALE * VIEW_CHARACTER_SIZE;
    const int middle = area.x + area.w / 2;
    const bool won = focused_rival(ladder) < ladder->beaten;
    for (int team = 0; team < SIM_TEAMS; team++) {
        const char *name = lineup_name(game, game_art(services, game), &context, team);
        const struct portrait portrait = {
            team == 0 ? middle - DUEL_GAP / 2 - size : middle + DUEL_GAP / 2,
            area.y + 2 * THEME_MARGIN, PORTRAIT_SCALE, team, team == 0 && won};
        portrait_draw(canvas, services, game, &context.seats[team], name, portrait);
        text_draw(canvas, portrait.x + size / 2, portrait.y + size + THEME_MARGIN,
                  (struct text_style){context.seats[team].colour, FONT_LARGE, TEXT_ALIGN_CENTRE, 1,
                                      size + DUEL_GAP},
                  name);
    }
    text_draw(canvas, middle, area.y + size / 2,
              (struct text_style){THEME_DIM, FONT_LARGE, TEXT_ALIGN_CENTRE, 2, 0}, "v");
}

static void draw_words(const struct ladder *ladder, struct canvas *canvas, struct rect area)
{
    const int index = focused_rival(ladder);
    const struct game_rival *rivals = game_of(ladder)->rivals;
    text_draw_wrapped(canvas, area,
                      (struct text_style){THEME_TEXT, FONT_LARGE, TEXT_ALIGN_CENTRE, 1, 0},
                      rivals[index].hint);
    const int x = area.x + area.w / 2;
    const int y = area.y + area.h - FONT_SMALL_HEIGHT;
    struct text_style style = {.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE};
    if (index > ladder->beaten) {
        text_printf(canvas, x, y, style, "Beat %s first.", rivals[ladder->beaten].name);
    } else if (ladder->beaten == ladder->menu.count) {
        style.colour = THEME_GOLD;
        text_draw(canvas, x, y, style, TEXT_STAR " You have beaten them all. " TEXT_STAR);
    } else {
        text_printf(canvas, x, y, style, "First to %d points.", POINTS);
    }
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct ladder *ladder = (const struct ladder *)scene;
    struct canvas *canvas = &screen->canvas;
    const struct rect body = THEME_BODY;
    const struct rect stage = {body.x + LIST_WIDTH + THEME_GAP, body.y,
                               body.w - LIST_WIDTH - THEME_GAP, STAGE_HEIGHT};
    const struct rect words = {stage.x, stage.y + stage.h + THEME_GAP, stage.w,
                               body.h - stage.h - THEME_GAP};
    char remark[64];
    snprintf(remark, sizeof remark, "%d of %d beaten", ladder->beaten, ladder->menu.count);
    theme_header(canvas, "Ladder", remark);
    theme_panel(canvas, rect_inset(ladder->menu.area, -THEME_GAP));
    menu_draw_frame(&ladder->menu, canvas);
    for (int row = ladder->menu.top; row < menu_end(&ladder->menu); row++) {
        draw_rung(ladder, canvas, row);
    }
    theme_panel(canvas, stage);
    draw_duel(ladder, canvas, stage);
    theme_panel(canvas, words);
    draw_words(ladder, canvas, rect_inset(words, THEME_MARGIN + THEME_GAP));
}

static void hints(const struct scene *scene, struct hints *hints)
{
    (void)scene;
    hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "move");
    hints_add(hints, ACTION_CONFIRM, "play");
    hints_add(hints, ACTION_BACK, "back");
}

static const struct scene_type ladder_type = {
    .name = "ladder",
    .update = update,
    .draw = draw,
    .hints = hints,
    .destroy = scene_free,
};

struct scene *ladder_new(struct services *services, const struct match_plan *plan,
                         const struct asset *music)
{
    struct ladder *ladder = memory_new(1, sizeof *ladder);
    const struct rect body = THEME_BODY;
    const int count = (int)plan->game->action->rival_count;
    ladder->scene =
        (struct scene){.type = &ladder_type, .services = services, .music = music, .still = true};
    ladder->plan = *plan;
    ladder->plan.setup = sim_default_setup(plan->game->action->sim, 0);
    match_plan_set_option(&ladder->plan, SCORING_POINTS_KEY, POINTS);
    ladder->menu = (struct menu){
        .area = rect_inset((struct rect){body.x, body.y, LIST_WIDTH, body.h}, THEME_GAP),
        .count = count,
    };
    ladder->menu.row_height = int_max(VIEW_CHARACTER_SIZE + THEME_GAP, ladder->menu.area.h / count);
    ladder->beaten = int_min(
        count, players_number(services->store, plan->players[0], plan->game->id, progress_key));
    focus_on_next(ladder);
    return &ladder->scene;
}
