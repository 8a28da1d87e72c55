#include "core/shell/tournament/screens.h"

#include "core/base/memory.h"
#include "core/shell/match/portrait.h"
#include "core/shell/tournament/standings.h"
#include "core/ui/theme.h"

enum { PLACES = 3, STEP_WIDTH = 116, TABLE_WIDTH = 244, PORTRAIT_SCALE = 3, HOP = 6 };
enum { DEAF_TICKS = 45, HOP_TICKS = 20, CONFETTI = 70, CLOCK_PERIOD = 1 << 20 };

static const struct {
    int column;
    int height;
    uint32_t colour;
} steps[PLACES] = {{1, 104, THEME_GOLD}, {0, 76, 0xC4CBE0}, {2, 54, 0xD08A4E}};

struct podium {
    struct scene scene;
    const struct saved_tournament *tournament;
    enum tournament_answer *answer;
    int ticks;
};

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct podium *podium = (struct podium *)scene;
    podium->ticks = podium->ticks < CLOCK_PERIOD ? podium->ticks + 1 : DEAF_TICKS;
    if (podium->ticks >= DEAF_TICKS &&
        (input_pressed(input, ACTION_CONFIRM) || input_pressed(input, ACTION_BACK))) {
        services_play(scene->services, UI_SOUND_CHOOSE);
        *podium->answer = TOURNAMENT_END;
        return scene_pop();
    }
    return scene_stay();
}

static void draw_confetti(struct canvas *canvas, struct rect area, int ticks)
{
    static const uint32_t colours[] = {THEME_GOLD, THEME_FIRST, THEME_SECOND, THEME_GOOD,
                                       THEME_BAD};
    struct rng rng = rng_make(0, SIM_STREAM_LOOKS);
    const struct rect clip = canvas_clip(canvas, area);
    for (int i = 0; i < CONFETTI; i++) {
        const int x = rng_range(&rng, 0, area.w);
        const int start = rng_range(&rng, 0, area.h);
        const int fallen = start + ticks * rng_range(&rng, 3, 8) / 8;
        const bool edge_on = fallen / 8 % 2 == 0;
        canvas_fill(
            canvas,
            (struct rect){area.x + x + edge_on, area.y + fallen % area.h, edge_on ? 1 : 3, 3},
            colours[i % (int)COUNT_OF(colours)]);
    }
    canvas->clip = clip;
}

static void draw_place(const struct podium *podium, struct canvas *canvas, struct rect area,
                       int place, int entrant)
{
    static const struct seats anyone = {
        {(enum seat)DEVICE_CURSOR_KEYS, (enum seat)DEVICE_SECOND_KEYS}, SIM_TEAMS};
    struct services *services = podium->scene.services;
    const struct match_plan plan = saved_tournament_plan(podium->tournament, services, anyone,
                                                         (const int[]){entrant, entrant});
    struct view_seat seat = match_plan_context(&plan, services).seats[0];
    const int size = PORTRAIT_SCALE * VIEW_CHARACTER_SIZE;
    const struct rect step = {
        area.x + (area.w - PLACES * STEP_WIDTH) / 2 + steps[place].column * STEP_WIDTH + 1,
        area.y + area.h - steps[place].height - THEME_MARGIN, STEP_WIDTH - 2, steps[place].height};
    const int middle = step.x + step.w / 2;
    const bool hopping = place == 0 && podium->ticks / HOP_TICKS % 2 == 1;
    seat.colour = steps[place].colour;
    portrait_draw(canvas, services, plan.game, &seat, seat.name,
                  (struct portrait){middle - size / 2, step.y - size - hopping * HOP,
                                    PORTRAIT_SCALE, steps[place].column == PLACES - 1, place == 0});
    theme_box(canvas, step, steps[place].colour);
    struct text_style style = {THEME_BACKGROUND, FONT_LARGE, TEXT_ALIGN_CENTRE, 2, step.w};
    text_printf(canvas, middle, step.y + 2, style, "%d", place + 1);
    style.scale = 1;
    text_draw(canvas, middle, step.y + 2 * FONT_LARGE_HEIGHT + 2, style, seat.name);
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct podium *podium = (const struct podium *)scene;
    const struct saved_tournament *tournament = podium->tournament;
    const struct schedule schedule = saved_tournament_schedule(tournament);
    struct canvas *canvas = &screen->canvas;
    const struct rect body = THEME_BODY;
    const struct rect stage = {body.x, body.y, body.w - TABLE_WIDTH - THEME_GAP, body.h};
    const struct rect table = {body.x + body.w - TABLE_WIDTH, body.y, TABLE_WIDTH, body.h};
    theme_header(canvas, saved_tournament_format_name(tournament->format), tournament->game->title);
    theme_panel(canvas, stage);
    draw_confetti(canvas, rect_inset(stage, 1), podium->ticks);
    text_printf(canvas, stage.x + stage.w / 2, stage.y + 3 * THEME_MARGIN,
                (struct text_style){THEME_GOLD, FONT_LARGE, TEXT_ALIGN_CENTRE, 2, stage.w},
                "%s wins!", tournament->names[schedule.standings[0].entrant].text);
    for (int place = 0; place < PLACES; place++) {
        draw_place(podium, canvas, stage, place, schedule.standings[place].entrant);
    }
    theme_panel(canvas, table);
    standings_draw_table(canvas, rect_inset(table, THEME_MARGIN), tournament);
}

static void hints(const struct scene *scene, struct hints *hints)
{
    (void)scene;
    hints_add(hints, ACTION_CONFIRM, "done");
}

static const struct scene_type podium_type = {
    .name = "podium",
    .update = update,
    .draw = draw,
    .hints = hints,
    .destroy = scene_free,
};

struct scene *tournament_podium_new(struct services *services,
                                    const struct saved_tournament *tournament,
                                    enum tournament_answer *answer)
{
    struct podium *podium = memory_new(1, sizeof *podium);
    podium->scene = (struct scene){.type = &podium_type, .services = services};
    podium->tournament = tournament;
    podium->answer = answer;
    return &podium->scene;
}
