#include "core/shell/contest/screens.h"

#include "core/shell/contest/casting.h"
#include "core/shell/contest/stage.h"
#include "core/shell/fame/honours.h"

extern const struct asset_pack shell_assets;

enum { PLACES = 3, DEAF_TICKS = 45, CLOCK_PERIOD = 1 << 20 };

enum { HUGE_SHARE = 4 }; /* Words that take less of the width than this part can be huge. */

enum { TICKS_APART = 11 }; /* So that no two move as one. */

/* In characters, and lines. */
enum { PERSON_WIDTH = 3, OTHER_WIDTH = 18, LOWEST_STEP = 4, LEAST_FIGURE = 4, OTHER_PORTRAIT = 3 };

struct podium {
    struct scene scene;
    const struct contest *contest;
    struct schedule schedule;
    enum contest_answer *answer;
    int ticks;
    bool undoing; /* That is being asked. */
};

static contest_group people_in(const struct schedule *schedule, int place)
{
    contest_group people = 0;
    for (int row = 0; row < schedule->standing_count; row++) {
        people |= schedule->standings[row].place == place ? schedule->standings[row].people : 0;
    }
    return people;
}

/* The most names that any step has, one under another. */
static int count_lines(const struct schedule *schedule, struct ui_room room)
{
    int most = 1;
    for (int place = 1; place <= PLACES && room.narrow; place++) {
        most = int_max(most, contest_count(people_in(schedule, place)));
    }
    return most;
}

static struct portrait_subject subject_of(const struct podium *podium, struct ui *ui, int person,
                                          enum view_mood mood)
{
    struct portrait_subject subject =
        casting_portrait(ui, podium->scene.services, podium->contest, person);
    subject.act = (struct view_act){mood, podium->ticks + person * TICKS_APART};
    return subject;
}

static void add_figures(const struct podium *podium, struct ui *ui, int place)
{
    const contest_group people = people_in(&podium->schedule, place);
    const int count = contest_count(people);
    ui_row(ui, (struct ui_box){.grow = 1, .tight = true});
    for (int i = 0; i < count; i++) {
        struct portrait_subject subject =
            subject_of(podium, ui, contest_nth(people, i), VIEW_CHEERING);
        subject.team = place == PLACES || (place == 1 && 2 * i >= count); /* Toward the middle. */
        subject.standing = true;
        portrait_add(
            ui, podium->scene.services, subject,
            (struct ui_box){.height = ui_lines(ui, ui_room(ui).low ? 0 : LEAST_FIGURE), .grow = 1});
    }
    ui_end(ui);
}

static void add_step(const struct podium *podium, struct ui *ui, int place)
{
    const struct ui_room room = ui_room(ui);
    const contest_group people = people_in(&podium->schedule, place);
    const int count = contest_count(people);
    const int rise = ui_lines(ui, 3) / (room.low ? 6 : 2);
    const int lowest = ui_lines(ui, LOWEST_STEP - room.low + count_lines(&podium->schedule, room));
    ui_column(ui,
              (struct ui_box){ui_format(ui, "place%d", place), ui_cells(ui, PERSON_WIDTH) * count,
                              .grow = count, .tight = true});
    /* So that all have the same room, and so the same size. */
    ui_picture(ui, (struct ui_box){.height = (place - 1) * rise});
    add_figures(podium, ui, place);
    ui_column(ui, (struct ui_box){.height = lowest + (PLACES - place) * rise,
                                  .centred = true,
                                  .tight = true,
                                  .paint = stage_paint_step,
                                  .index = place});
    ui_text(ui,
            (struct ui_look){THEME_BACKGROUND, room.low ? UI_HEADING : UI_HUGE,
                             .align = TEXT_ALIGN_CENTRE},
            ui_format(ui, "%d", place));
    ui_row(ui, (struct ui_box){.stacked = room.narrow, .tight = true});
    for (int i = 0; i < count; i++) {
        ui_text(ui,
                (struct ui_look){THEME_BACKGROUND, room.narrow || room.low ? UI_PLAIN : UI_HEADING,
                                 TEXT_ALIGN_CENTRE, .cut = true,
                                 .width = ui_cells(ui, PERSON_WIDTH), .grow = !room.narrow},
                podium->contest->people[contest_nth(people, i)].name.text);
    }
    ui_end(ui);
    ui_end(ui);
    ui_end(ui);
}

/* The one that the hall of fame will show. */
static void add_trophy(const struct podium *podium, struct ui *ui, struct ui_box box)
{
    honours_add_trophy(ui, podium->contest->game != NULL ? FAME_TOURNAMENT : FAME_CUP, THEME_GOLD,
                       box);
}

/* An upright screen has room for a large trophy, over their heads. */
static bool is_upright(struct ui_room room)
{
    return room.narrow && room.lines > room.columns;
}

static void add_stage(const struct podium *podium, struct ui *ui)
{
    static const int from_the_left[PLACES] = {2, 1, 3};
    const struct ui_room room = ui_room(ui);
    const struct ui_box wing = {.width = room.narrow ? 0 : ui_cells(ui, room.columns / 10)};
    ui_column(ui,
              (struct ui_box){
                  .grow = 1, .tight = true, .paint = stage_paint_backdrop, .index = podium->ticks});
    if (is_upright(room)) {
        ui_space(ui);
        add_trophy(podium, ui,
                   (struct ui_box){.tallest = ui_cells(ui, room.columns / 2), .grow = 3});
    }
    ui_row(ui, (struct ui_box){.grow = 2, .tight = true});
    ui_picture(ui, wing);
    for (int i = 0; i < PLACES; i++) {
        if (people_in(&podium->schedule, from_the_left[i]) != 0) {
            add_step(podium, ui, from_the_left[i]);
        }
    }
    ui_picture(ui, wing);
    ui_end(ui);
    ui_end(ui);
}

static void add_headline(const struct podium *podium, struct ui *ui)
{
    const struct ui_room room = ui_room(ui);
    const contest_group winners = podium->schedule.standings[0].people;
    const char *words = ui_format(ui, contest_count(winners) > 1 ? _("%s win!") : _("%s wins!"),
                                  roll_names(ui, podium->contest, winners));
    const bool small = room.narrow || room.low ||
                       text_width(room.text, words) > ui_cells(ui, room.columns) / HUGE_SHARE;
    const int side = ui_lines(ui, room.narrow || room.low ? 2 : 3);
    const struct ui_box trophy = {.width = side * 3 / 2, .height = side};
    ui_row(ui, (struct ui_box){.centred = true});
    if (!is_upright(room)) {
        add_trophy(podium, ui, trophy);
    }
    ui_text(ui,
            (struct ui_look){THEME_GOLD, small ? UI_HEADING : UI_HUGE, .align = TEXT_ALIGN_CENTRE},
            words);
    if (!is_upright(room)) {
        add_trophy(podium, ui, trophy);
    }
    ui_end(ui);
}

static void add_other(const struct podium *podium, struct ui *ui,
                      const struct schedule_standing *standing)
{
    const struct ui_room room = ui_room(ui);
    ui_panel(ui, NULL, (struct ui_box){.width = ui_cells(ui, OTHER_WIDTH)});
    ui_row(ui, (struct ui_box){.centred = true});
    ui_text(ui, (struct ui_look){THEME_DIM, .size = UI_HEADING},
            ui_format(ui, "%d", standing->place));
    for (int i = 0; i < contest_count(standing->people) && !room.low && !room.narrow; i++) {
        portrait_add(ui, podium->scene.services,
                     subject_of(podium, ui, contest_nth(standing->people, i), VIEW_STANDING),
                     (struct ui_box){.height = ui_lines(ui, OTHER_PORTRAIT)});
    }
    ui_text(ui, (struct ui_look){.cut = true}, roll_names(ui, podium->contest, standing->people));
    ui_end(ui);
    ui_end(ui);
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct podium *podium = (struct podium *)scene;
    const struct schedule *schedule = &podium->schedule;
    const struct game *game = podium->contest->game;
    const bool asking = podium->undoing;
    ui_begin_with(ui, (struct ui_page){choice_label(&contest_formats[schedule->format]),
                                       .remark = game != NULL ? _(game->title) : NULL});
    add_headline(podium, ui);
    add_stage(podium, ui);
    if (schedule->standings[schedule->standing_count - 1].place > PLACES) {
        ui_grid(ui, (struct ui_box){.id = "others"});
        for (int row = 0; row < schedule->standing_count; row++) {
            if (schedule->standings[row].place > PLACES) {
                add_other(podium, ui, &schedule->standings[row]);
            }
        }
        ui_end(ui);
    }
    const bool done = ui_action(ui, "done", ACTION_CONFIRM, _("Done"));
    const bool back = ui_command(ui, (struct ui_command){"back", _("Back"), action_bit(ACTION_BACK),
                                                         .unlisted = true}) != 0;
    podium->undoing |= ui_action(ui, "undo", ACTION_EXTRA, _("Undo the last result"));
    if (asking) {
        const enum ui_answer answer = contest_ask_to_undo(ui, podium->contest, schedule);
        podium->undoing = answer == UI_UNANSWERED;
        *podium->answer = answer == UI_YES ? CONTEST_UNDO : *podium->answer;
        return answer == UI_YES ? scene_pop() : scene_stay();
    }
    if ((done || back) && podium->ticks >= DEAF_TICKS) {
        *podium->answer = CONTEST_END;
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

struct scene *contest_podium_new(struct services *services, const struct contest *contest,
                                 enum contest_answer *answer)
{
    struct podium *podium = scene_new(&podium_type, services, sizeof *podium);
    podium->scene.music = asset_get(&shell_assets, "podium.mml");
    podium->contest = contest;
    podium->schedule = schedule_make(contest);
    podium->answer = answer;
    return &podium->scene;
}
