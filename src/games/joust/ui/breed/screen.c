#include "games/joust/ui/breed/screen.h"

#include "core/base/memory.h"
#include "core/scene/dialog.h"
#include "games/joust/analysis/challenge.h"
#include "games/joust/analysis/hill_builder.h"
#include "games/joust/library/autosave.h"
#include "games/joust/library/hill_list.h"
#include "games/joust/ui/art/tableau.h"
#include "games/joust/ui/breed/climb.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/source/source_view.h"
#include "games/joust/ui/theatre/field.h"
#include "games/joust/ui/theatre/theatre.h"

#include <stdlib.h>

enum { CHARGE_STRIDE = 11 }; /* From one charge on show to the next, so that the tapes vary. */

/* In characters and lines. */
enum {
    HILL_NAME_CELLS = 20,
    MENU_CELLS = 34,
    PANEL_CELLS = 26,
    LEAST_LINES_FOR_FIELD = 22,
    LEAST_LINES_FOR_THREE = 44, /* Panels, one above another. */
    LEAST_COLUMNS_FOR_LEADERS = 94,
};

enum { FIELD_PERCENT = 45, SMALL_FIELD_PERCENT = 30 }; /* Of the height, before the run. */

struct breed_screen {
    struct scene scene;
    struct breed_request request; /* Its hill is NULL while a chosen one is being played. */
    struct warrior **result;

    /* Until the run starts: */
    bool general;
    bool start_wanted;
    struct hill_list hills; /* Empty, unless the user chooses the hill. */
    struct hill_builder *builder;
    struct job *job; /* Which owns the builder while it runs. */

    struct breed_run run;
    struct source_view source; /* Of the best. */
    struct autosave *autosave;
    bool draft_due;

    struct field *field; /* With the charge on show, or NULL. */
    int charge;
    int turn;
    struct tableau idle; /* In its place. */
};

static bool is_running(const struct breed_screen *screen)
{
    return screen->run.breeder != NULL;
}

/* As time passes */

/* Shows a charge of that match, and if it can, one that somebody wins. */
static void begin_charge(struct breed_screen *screen, const struct hill *hill, size_t left,
                         size_t right)
{
    const struct joust_result result = hill_result(hill, left, right);
    int charge = ++screen->turn * CHARGE_STRIDE % hill->plan.count;
    for (int tried = 0;
         tried < hill->plan.count && joust_result_charge(&result, charge) == JOUST_NEITHER;
         tried++) {
        charge = (charge + 1) % hill->plan.count;
    }
    field_free(screen->field);
    screen->field = field_new(
        match_playback_new(hill->warriors[left], hill->warriors[right], &hill->plan, charge));
    screen->charge = charge;
    match_playback_change_speed(field_playback(screen->field), 1);
}

/* The best so far meets the warrior just above it, or from the top, each of the others in turn.
 * Before the run, the hill's best two meet. */
static void begin_next_charge(struct breed_screen *screen)
{
    const struct hill *best = screen->run.best;
    const struct hill *hill = screen->request.hill;
    if (best != NULL) {
        const size_t place = (size_t)(challenge_standing(best) - best->standings);
        const size_t rival = place > 0 ? place - 1 : 1 + (size_t)screen->turn % (best->count - 1);
        begin_charge(screen, best, best->count - 1, best->standings[rival].warrior);
    } else if (hill != NULL && hill->count >= 2) {
        begin_charge(screen, hill, hill->standings[0].warrior, hill->standings[1].warrior);
    }
}

static void play_on(struct breed_screen *screen)
{
    if (screen->field != NULL) {
        struct match_playback *playback = field_playback(screen->field);
        match_playback_tick(playback);
        if (playback->charge == screen->charge && !playback->finished) {
            field_update(screen->field);
            return;
        }
    }
    begin_next_charge(screen);
}

static void build_chosen_hill(struct breed_screen *screen)
{
    const struct hill_entry *entry = hill_list_chosen(&screen->hills);
    job_free(screen->job);
    hill_builder_free(screen->builder);
    field_free(screen->field);
    screen->field = NULL;
    screen->request.hill = NULL;
    screen->request.hill_name = entry->name;
    screen->start_wanted = false;
    screen->builder =
        hill_builder_new((struct hill_request){entry->rules, entry->folder, .house = entry->house});
    screen->job = job_spawn(hill_builder_step, screen->builder, JOB_ALL_CORES);
}

static struct scene_change start(struct breed_screen *screen)
{
    struct services *services = screen->scene.services;
    const struct breed_request *request = &screen->request;
    struct error error;
    screen->start_wanted = false;
    if (request->hill == NULL) {
        return scene_push(dialog_error(services, _("Cannot breed"),
                                       _("This hill has no warriors to breed against.")));
    }
    const struct breed_options options = {.name =
                                              request->tune ? warrior_name(request->from) : "bred",
                                          .from = request->from,
                                          .tune = request->tune,
                                          .general = screen->general,
                                          .seed = services_take_seed(services)};
    if (!breed_run_start(&screen->run, request->hill, &options, &error)) {
        return scene_replace(dialog_error(
            services, request->tune ? _("Cannot tune") : _("Cannot breed"), error.message));
    }
    screen->scene.keeps_awake = true;
    return scene_stay();
}

static struct scene_change update_setup(struct breed_screen *screen)
{
    if (screen->job != NULL && job_is_done(screen->job)) {
        job_free(screen->job);
        screen->job = NULL;
        screen->request.hill = screen->builder->hill;
    }
    return screen->start_wanted && screen->job == NULL ? start(screen) : scene_stay();
}

static void take_best(struct breed_screen *screen)
{
    const struct breed_run *run = &screen->run;
    const size_t count = run->milestone_count;
    const int top = screen->source.top;
    source_view_show(&screen->source, challenge_warrior(run->best));
    source_view_scroll(&screen->source, top);
    if (count == 1) {
        begin_next_charge(screen);
    } else if (run->milestones[count - 1].rank < run->milestones[count - 2].rank) {
        services_play(screen->scene.services,
                      run->milestones[count - 1].rank == 1 ? UI_SOUND_CHOOSE : UI_SOUND_MOVE);
    }
}

/* A warrior that is still the one that the run began with needs no draft. */
static bool has_improved(const struct breed_screen *screen)
{
    return screen->run.milestone_count > (screen->request.from != NULL);
}

static void write_draft(struct breed_screen *screen)
{
    const struct warrior *warrior = challenge_warrior(screen->run.best);
    struct draft draft = {.name = memory_string(warrior_name(warrior))};
    buffer_append(&draft.text, warrior_text(warrior), warrior_text_size(warrior));
    autosave_write(screen->autosave, &draft);
    draft_free(&draft);
    screen->draft_due = false;
}

static struct scene_change update_run(struct breed_screen *screen)
{
    struct breed_run *run = &screen->run;
    if (breed_run_update(run)) {
        take_best(screen);
        screen->draft_due = has_improved(screen);
    }
    if (autosave_ready(screen->autosave, false) && screen->draft_due) {
        write_draft(screen);
    }
    if (run->finished) {
        *screen->result = run->best != NULL ? warrior_retain(challenge_warrior(run->best)) : NULL;
        return scene_pop();
    }
    return scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct breed_screen *screen = (struct breed_screen *)scene;
    (void)input;
    const struct scene_change change =
        is_running(screen) ? update_run(screen) : update_setup(screen);
    play_on(screen);
    return change;
}

/* The screen */

/* Returns whether the match on show is clicked. */
static bool add_field(const struct breed_screen *screen, struct ui *ui)
{
    const struct ui_room room = ui_room(ui);
    if (room.lines < LEAST_LINES_FOR_FIELD) {
        return false;
    }
    const struct tableau_pair asleep = {.poses = {KNIGHT_SLEEP, KNIGHT_SLEEP}};
    const struct field_look look = {services_is_calm(screen->scene.services), .silent = room.low};
    struct ui_box box = screen->field != NULL
                            ? field_box(ui, screen->field, look)
                            : tableau_pair_box(ui, (struct ui_box){0}, &screen->idle, asleep);
    box.id = "field";
    box.grow = 2;
    if (!is_running(screen)) { /* So that the menu stays under the finger as hills come and go. */
        box.height = box.tallest = ui_lines(ui, room.lines) *
                                   (room.low || room.narrow ? SMALL_FIELD_PERCENT : FIELD_PERCENT) /
                                   100;
    }
    return ui_custom(ui, box, (struct ui_control){"", .pointer_only = true}).chosen;
}

/* Why there is no match on show, if there is none. */
static void add_wait(const struct breed_screen *screen, struct ui *ui)
{
    const struct hill *hill = screen->request.hill;
    const struct ui_look look = {.colour = THEME_GOLD};
    if (screen->job != NULL) {
        const struct job_progress progress = job_progress(screen->job);
        ui_text(ui, look, _("Playing the hill…"));
        ui_progress(ui, (int64_t)progress.done, (int64_t)progress.total, THEME_FIRST);
    } else if (hill == NULL || hill->count < 2) {
        ui_text(ui, look,
                hill != NULL ? _("This hill has one warrior") : _("This hill has no warriors"));
    }
}

static struct ui_choice against_choice(bool general)
{
    return (struct ui_choice){
        "against", _("Against"), general ? _("all kinds") : _("this hill"),
        .about = general ? _("It must also beat opponents of every strategy. It climbs more "
                             "slowly here, and does better on hills that it has never met.")
                         : _("The quickest way to the top. But the warrior learns the habits of "
                             "these very opponents, and may do badly on any other hill.")};
}

static void add_setup(struct breed_screen *screen, struct ui *ui)
{
    const struct ui_room room = ui_room(ui);
    const int panel = ui_cells(ui, PANEL_CELLS);
    ui_split(ui, (struct ui_box){.grow = 1, .stacked = room.narrow && !room.low});
    ui_panel(ui, NULL,
             (struct ui_box){
                 .width = ui_cells(ui, MENU_CELLS) + room.target, .large = true, .centred = true});
    const char *verb = screen->request.from != NULL ? _("Start from your text") : _("Start");
    screen->start_wanted |= ui_button_with(ui, (struct ui_button){"start", verb, .primary = true});
    screen->general ^= ui_choice_with(ui, against_choice(screen->general)).across != 0;
    if (screen->hills.count > 0) {
        const struct score_text name =
            score_view_short_name(screen->request.hill_name, HILL_NAME_CELLS / 2);
        const struct ui_choice hill = {
            "hill", _("Hill"), name.text,
            .about = _("The hill to climb, as in the rankings. The breeder only plays against "
                       "these warriors, and never copies their code.")};
        const int step = ui_choice_with(ui, hill).across;
        if (step != 0) {
            hill_list_choose(&screen->hills, screen->scene.services->store,
                             int_wrap(screen->hills.chosen + step, screen->hills.count));
            build_chosen_hill(screen);
        }
    }
    ui_end(ui);
    ui_panel(ui, NULL, (struct ui_box){.width = panel, .grow = 1, .centred = true});
    add_wait(screen, ui);
    ui_text(ui, UI_DIM,
            ui_about(ui) != NULL
                ? ui_about(ui)
                : _("The breeder changes warriors a little, over and over, and keeps the changes "
                    "that score better. Stop whenever you like: the best so far is tidied, and "
                    "opens in the workshop."));
    ui_end(ui);
    if (screen->request.hill != NULL && (room.narrow ? room.lines >= LEAST_LINES_FOR_THREE
                                                     : room.columns >= LEAST_COLUMNS_FOR_LEADERS)) {
        ui_panel(ui, NULL, (struct ui_box){.width = panel, .grow = 1});
        climb_add_leaders(ui, screen->request.hill);
        ui_end(ui);
    }
    ui_end(ui);
}

static void add_run(struct breed_screen *screen, struct ui *ui)
{
    const struct ui_room room = ui_room(ui);
    const int panel = ui_cells(ui, PANEL_CELLS);
    const bool stacked = room.narrow && !room.low;
    const bool charted = screen->run.best != NULL && (stacked || room.columns >= 2 * PANEL_CELLS);
    ui_row(ui, (struct ui_box){.grow = room.narrow ? 3 : 1, .stacked = stacked});
    ui_panel(ui, NULL, (struct ui_box){.width = panel, .grow = !charted, .tight = true});
    climb_add_rank(ui, &screen->run);
    ui_text(ui, UI_DIM, screen->general ? _("against all kinds") : _("against this hill"));
    ui_end(ui);
    if (charted) {
        ui_panel(ui, NULL, (struct ui_box){.width = panel, .grow = 1, .tight = true});
        climb_add_chart(ui, &screen->run);
        ui_end(ui);
    }
    if (room.narrow ? room.lines >= LEAST_LINES_FOR_THREE : room.columns >= 3 * PANEL_CELLS) {
        ui_panel(ui, NULL, (struct ui_box){.width = panel, .grow = 1});
        source_view_add(
            ui, &screen->source,
            (struct source_options){{"source", .grow = 1}, .control = {"", .arrows = true}});
        ui_end(ui);
    }
    ui_end(ui);
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct breed_screen *screen = (struct breed_screen *)scene;
    const struct breed_request *request = &screen->request;
    const struct joust_rules *rules =
        request->hill != NULL ? request->hill->plan.rules : hill_list_chosen(&screen->hills)->rules;
    const char *remark = ui_format(ui, "%s, %s", score_view_rules(rules),
                                   score_view_short_name(request->hill_name, HILL_NAME_CELLS).text);
    ui_begin_with(
        ui, (struct ui_page){.title = request->tune ? _("Tune") : _("Breed"), .remark = remark});
    const bool brief = ui_room(ui).narrow || ui_room(ui).touch;
    const bool clicked = add_field(screen, ui);
    (is_running(screen) ? add_run : add_setup)(screen, ui);
    if (screen->run.best != NULL && screen->field != NULL && !screen->run.finishing) {
        if (ui_action(ui, "take", ACTION_CONFIRM,
                      brief ? _("Take it") : _("Stop, and take it to the workshop"))) {
            breed_run_finish(&screen->run);
        } else if (ui_action(ui, "watch", ACTION_EXTRA,
                             brief ? _("Watch") : _("Watch this match")) ||
                   clicked) {
            const struct match_playback *playback = field_playback(screen->field);
            return scene_push(theatre_open(scene->services, playback->warriors[JOUST_LEFT],
                                           playback->warriors[JOUST_RIGHT], &playback->plan,
                                           playback->charge));
        }
    }
    return ui_back(ui) ? scene_pop() : scene_stay();
}

/* A run that finishes hands its warrior to the workshop, which keeps a draft of its own. */
static void settle_draft(struct breed_screen *screen)
{
    autosave_ready(screen->autosave, true);
    if (screen->run.finished) {
        autosave_write(screen->autosave, NULL);
        return;
    }
    breed_run_update(&screen->run);
    if (!has_improved(screen)) {
        return;
    }
    write_draft(screen);
    autosave_ready(screen->autosave, true);
    if (autosave_failed(screen->autosave)) {
        draft_print(warrior_text(challenge_warrior(screen->run.best)));
    } else {
        services_notify(screen->scene.services, _("The best so far is kept as a draft"));
    }
}

static void destroy(struct scene *scene)
{
    struct breed_screen *screen = (struct breed_screen *)scene;
    source_view_free(&screen->source);
    if (is_running(screen)) {
        settle_draft(screen);
    }
    autosave_free(screen->autosave);
    tableau_free(&screen->idle);
    field_free(screen->field);
    breed_run_free(&screen->run);
    job_free(screen->job);
    hill_builder_free(screen->builder);
    hill_list_free(&screen->hills);
    free(screen);
}

static const struct scene_type breed_type = {
    .name = "breed", .frame = frame, .update = update, .destroy = destroy};

struct scene *breed_screen_open(struct services *services, struct breed_request request,
                                struct warrior **result)
{
    struct breed_screen *screen = scene_new(&breed_type, services, sizeof *screen);
    screen->request = request;
    screen->result = result;
    screen->idle = tableau_make();
    screen->autosave = autosave_new(services->store);
    screen->start_wanted = request.tune;
    if (request.hill == NULL) {
        hill_list_load(&screen->hills, services->store);
        build_chosen_hill(screen);
    }
    return &screen->scene;
}
