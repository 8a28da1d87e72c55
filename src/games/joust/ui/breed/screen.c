#include "games/joust/ui/breed/screen.h"

#include "core/base/memory.h"
#include "core/scene/dialog.h"
#include "games/joust/analysis/challenge.h"
#include "games/joust/ui/breed/view.h"
#include "games/joust/ui/theatre/theatre.h"

#include <stdlib.h>

enum { CHARGE_STRIDE = 11 }; /* From one charge on show to the next, so that the tapes vary. */

static void end_charge(struct breed_screen *screen)
{
    if (screen->playback != NULL) {
        field_free(screen->field);
        match_playback_free(screen->playback);
        screen->playback = NULL;
    }
}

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
    end_charge(screen);
    screen->playback =
        match_playback_new(hill->warriors[left], hill->warriors[right], &hill->plan, charge);
    screen->field = field_new(screen->playback);
    screen->charge = charge;
    match_playback_change_speed(screen->playback, 1);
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
    if (screen->playback != NULL) {
        match_playback_tick(screen->playback);
    }
    if (screen->playback == NULL || screen->playback->charge != screen->charge ||
        screen->playback->finished) {
        begin_next_charge(screen);
    }
    if (screen->playback != NULL) {
        field_update(screen->field);
    }
}

static void build_chosen_hill(struct breed_screen *screen)
{
    const struct hill_entry *entry = hill_list_chosen(&screen->hills);
    job_free(screen->job);
    hill_builder_free(screen->builder);
    end_charge(screen);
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
        return scene_push(
            dialog_error(services, "Cannot breed", "This hill has no warriors to breed against."));
    }
    const struct breed_options options = {.name =
                                              request->tune ? warrior_name(request->from) : "bred",
                                          .from = request->from,
                                          .tune = request->tune,
                                          .general = screen->general,
                                          .seed = services_take_seed(services)};
    if (!breed_run_start(&screen->run, request->hill, &options, &error)) {
        return scene_replace(
            dialog_error(services, request->tune ? "Cannot tune" : "Cannot breed", error.message));
    }
    screen->scene.keeps_awake = true;
    return scene_stay();
}

static struct scene_change update_setup(struct breed_screen *screen, const struct input *input)
{
    struct services *services = screen->scene.services;
    if (screen->job != NULL && job_is_done(screen->job)) {
        job_free(screen->job);
        screen->job = NULL;
        screen->request.hill = screen->builder->hill;
    }
    const struct menu_event event = menu_update(&screen->menu, input, services);
    if (event.back) {
        return scene_pop();
    }
    const int step = screen->menu.focus != BREED_ROW_START ? menu_adjustment(event, services) : 0;
    if (screen->menu.focus == BREED_ROW_START) {
        screen->start_wanted |= event.chosen;
    } else if (step != 0 && screen->menu.focus == BREED_ROW_OPPONENTS) {
        screen->general = !screen->general;
    } else if (step != 0) {
        hill_list_choose(&screen->hills, services->store,
                         int_wrap(screen->hills.chosen + step, screen->hills.count));
        build_chosen_hill(screen);
    }
    return screen->start_wanted && screen->job == NULL ? start(screen) : scene_stay();
}

static void take_best(struct breed_screen *screen)
{
    const struct breed_run *run = &screen->run;
    const size_t count = run->milestone_count;
    const int top = screen->source.top;
    source_view_free(&screen->source);
    screen->source = source_view_make(challenge_warrior(run->best), breed_view_source_area());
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

static struct scene_change update_run(struct breed_screen *screen, const struct input *input)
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
    if (input_pressed(input, ACTION_BACK)) {
        services_play(screen->scene.services, UI_SOUND_BACK);
        return scene_pop();
    }
    if (run->best == NULL || run->finishing) {
        return scene_stay();
    }
    source_view_follow_mouse(&screen->source, input);
    source_view_scroll(&screen->source,
                       input_step(input, ACTION_UP, ACTION_DOWN) * SOURCE_VIEW_STEP_ROWS);
    if (input_pressed(input, ACTION_CONFIRM)) {
        services_play(screen->scene.services, UI_SOUND_CHOOSE);
        breed_run_finish(run);
    } else if (input_pressed(input, ACTION_EXTRA) ||
               input_clicked(input, breed_view_field_area())) {
        const struct match_playback *playback = screen->playback;
        return scene_push(theatre_open(screen->scene.services, playback->warriors[JOUST_LEFT],
                                       playback->warriors[JOUST_RIGHT], &playback->plan,
                                       playback->charge));
    }
    return scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct breed_screen *screen = (struct breed_screen *)scene;
    const struct scene_change change =
        breed_screen_running(screen) ? update_run(screen, input) : update_setup(screen, input);
    play_on(screen);
    return change;
}

static void list_hints(const struct scene *scene, struct hints *hints)
{
    const struct breed_screen *screen = (const struct breed_screen *)scene;
    if (!breed_screen_running(screen)) {
        hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "move");
        if (screen->menu.focus == BREED_ROW_START) {
            hints_add(hints, ACTION_CONFIRM, "start");
        } else {
            hints_add_pair(hints, ACTION_LEFT, ACTION_RIGHT, "change");
        }
    } else if (screen->run.best != NULL && !screen->run.finishing) {
        hints_add(hints, ACTION_CONFIRM, "stop, and take it to the workshop");
        hints_add(hints, ACTION_EXTRA, "watch this match");
        hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "source");
    }
    hints_add(hints, ACTION_BACK, "back");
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
        services_notify(screen->scene.services, "The best so far is kept as a draft");
    }
}

static void destroy(struct scene *scene)
{
    struct breed_screen *screen = (struct breed_screen *)scene;
    source_view_free(&screen->source);
    if (breed_screen_running(screen)) {
        settle_draft(screen);
    }
    autosave_free(screen->autosave);
    end_charge(screen);
    breed_run_free(&screen->run);
    job_free(screen->job);
    hill_builder_free(screen->builder);
    hill_list_free(&screen->hills);
    free(screen);
}

static const struct scene_type breed_type = {.name = "breed",
                                             .update = update,
                                             .draw = breed_view_draw,
                                             .hints = list_hints,
                                             .destroy = destroy};

struct scene *breed_screen_open(struct services *services, struct breed_request request,
                                struct warrior **result)
{
    struct breed_screen *screen = memory_new(1, sizeof *screen);
    screen->scene = (struct scene){.type = &breed_type, .services = services};
    screen->request = request;
    screen->result = result;
    screen->autosave = autosave_new(services->store);
    screen->start_wanted = request.tune;
    screen->menu = (struct menu){breed_view_menu_area(), MENU_LARGE_ROW,
                                 .count = request.hill == NULL ? BREED_ROW_COUNT : BREED_ROW_HILL};
    if (request.hill == NULL) {
        hill_list_load(&screen->hills, services->store);
        build_chosen_hill(screen);
    }
    return &screen->scene;
}
