#include "core/shell/tournament/screens.h"

#include "core/shell/match/portrait.h"
#include "core/shell/tournament/standings.h"

enum { PLACES = 3, DEAF_TICKS = 45, HOP_TICKS = 20, CLOCK_PERIOD = 1 << 20 };
enum { PIXELS_TO_A_CONFETTO = 1200 };

/* In characters, and lines. */
enum { STAGE_WIDTH = 44, STEP_WIDTH = 6, LOWEST_STEP = 5, LEAST_PORTRAIT = 5 };

/* From the left. */
static const struct step {
    int place;
    uint32_t colour;
} steps[PLACES] = {{1, 0xC4CBE0}, {0, THEME_GOLD}, {2, 0xD08A4E}};

struct podium {
    struct scene scene;
    const struct saved_tournament *tournament;
    enum tournament_answer *answer;
    int ticks;
};

static void paint_confetti(const void *context, const struct ui_place *place)
{
    static const uint32_t colours[] = {THEME_GOLD, THEME_FIRST, THEME_SECOND, THEME_GOOD,
                                       THEME_BAD};
    const struct rect area = place->rect;
    struct rng rng = rng_make(0, SIM_STREAM_LOOKS);
    (void)context;
    for (int i = 0; i < area.w * area.h / PIXELS_TO_A_CONFETTO; i++) {
        const int x = rng_range(&rng, 0, area.w);
        const int start = rng_range(&rng, 0, area.h);
        const int fallen = start + place->index * rng_range(&rng, 3, 8) / 8;
        const bool edge_on = fallen / 8 % 2 == 0;
        canvas_fill(
            place->canvas,
            (struct rect){area.x + x + edge_on, area.y + fallen % area.h, edge_on ? 1 : 3, 3},
            colours[i % (int)COUNT_OF(colours)]);
    }
}

static void paint_step(const void *context, const struct ui_place *place)
{
    theme_raised(place->canvas, place->rect, ((const struct step *)context)->colour);
}

static void add_place(const struct podium *podium, struct ui *ui, const struct step *step,
                      int entrant)
{
    static const struct seats anyone = {
        {(enum seat)DEVICE_CURSOR_KEYS, (enum seat)DEVICE_SECOND_KEYS}, SIM_TEAMS};
    struct services *services = podium->scene.services;
    const struct ui_room room = ui_room(ui);
    const struct match_plan plan = saved_tournament_plan(podium->tournament, services, anyone,
                                                         (const int[]){entrant, entrant});
    struct portrait_subject subject = portrait_of_seat(services, &plan, 0);
    subject.team = step->place == PLACES - 1;
    subject.act.mood = step->place == 0 ? VIEW_CHEERING : VIEW_STANDING;
    subject.standing = true;
    subject.hopping = step->place == 0 && podium->ticks / HOP_TICKS % 2 == 1;
    const int rise = ui_lines(ui, room.low || room.narrow ? 1 : 2);
    subject.seat.colour = step->colour;
    ui_column(ui, (struct ui_box){.width = ui_cells(ui, STEP_WIDTH), .tight = true});
    /* So that all three have the same room, and so the same size. */
    ui_picture(ui, (struct ui_box){.height = step->place * rise});
    portrait_add(ui, services, subject,
                 (struct ui_box){.height = ui_lines(ui, room.low ? 0 : LEAST_PORTRAIT), .grow = 1});
    ui_column(
        ui, (struct ui_box){.height = ui_lines(ui, LOWEST_STEP) + (PLACES - 1 - step->place) * rise,
                            .centred = true,
                            .tight = true,
                            .paint = paint_step,
                            .context = step});
    ui_text(ui, (struct ui_look){.colour = THEME_BACKGROUND, UI_HUGE, TEXT_ALIGN_CENTRE},
            ui_format(ui, "%d", step->place + 1));
    ui_text(ui,
            (struct ui_look){THEME_BACKGROUND, room.narrow ? UI_PLAIN : UI_HEADING,
                             TEXT_ALIGN_CENTRE, .cut = true},
            subject.name);
    ui_end(ui);
    ui_end(ui);
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    const struct podium *podium = (struct podium *)scene;
    const struct saved_tournament *tournament = podium->tournament;
    const struct schedule schedule = saved_tournament_schedule(tournament);
    ui_begin_with(
        ui, (struct ui_page){.title = choice_label(&saved_tournament_formats[tournament->format]),
                             .remark = _(tournament->game->title)});
    ui_split(ui, (struct ui_box){.grow = 1});
    ui_panel(ui, NULL, (struct ui_box){.width = ui_cells(ui, STAGE_WIDTH), .grow = 3});
    ui_text(ui,
            (struct ui_look){THEME_GOLD, ui_room(ui).narrow ? UI_HEADING : UI_HUGE,
                             .align = TEXT_ALIGN_CENTRE},
            ui_format(ui, _("%s wins!"), tournament->names[schedule.standings[0].entrant].text));
    ui_grid(ui, (struct ui_box){.grow = 1, .paint = paint_confetti, .index = podium->ticks});
    for (const struct step *step = steps; step < steps + PLACES; step++) {
        add_place(podium, ui, step, schedule.standings[step->place].entrant);
    }
    ui_end(ui);
    ui_end(ui);
    standings_add_table(ui, tournament, 1);
    ui_end(ui);
    const bool done = ui_action(ui, "done", ACTION_CONFIRM, _("Done"));
    const bool back = ui_command(ui, (struct ui_command){"back", _("Back"), action_bit(ACTION_BACK),
                                                         .unlisted = true}) != 0;
    if ((done || back) && podium->ticks >= DEAF_TICKS) {
        *podium->answer = TOURNAMENT_END;
        return scene_pop();
    }
    return scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct podium *podium = (struct podium *)scene;
    (void)input;
    podium->ticks = podium->ticks < CLOCK_PERIOD ? podium->ticks + 1 : DEAF_TICKS;
    return scene_stay();
}

static const struct scene_type podium_type = {
    .name = "podium", .frame = frame, .update = update, .destroy = scene_free};

struct scene *tournament_podium_new(struct services *services,
                                    const struct saved_tournament *tournament,
                                    enum tournament_answer *answer)
{
    struct podium *podium = scene_new(&podium_type, services, sizeof *podium);
    podium->tournament = tournament;
    podium->answer = answer;
    return &podium->scene;
}
