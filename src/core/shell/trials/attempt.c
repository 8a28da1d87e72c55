#include "core/shell/trials/attempt.h"

#include "core/base/utf8.h"
#include "core/input/codes.h"
#include "core/runner/local.h"
#include "core/scene/controllers.h"
#include "core/shell/match/live_page.h"
#include "core/shell/match/play.h"
#include "core/shell/tour/stamp.h"
#include "core/shell/trials/medal.h"

#include <stdlib.h>

extern const struct asset_pack shell_assets;

/* A and B are jump and dive, so the verdict heeds neither until they have rested. */
enum { REST_TICKS = 30 };
enum { LIFE_PITCH = 9, MEDAL_LINES = 5 };

struct attempt {
    struct scene scene;
    struct traveller *traveller;
    struct trial_pick pick;
    bool *onward;
    struct trial_game game;
    struct live_match *live;
    enum match_answer answer;
    struct trial_best before; /* This attempt. */
    int counted;              /* As far as it has been sounded. */
    bool tapped;              /* The button for a retry. */
};

struct verdict {
    struct scene scene;
    struct attempt *attempt;
    int rest_ticks;
};

struct live_match *attempt_match(const struct traveller *traveller, struct trial_pick pick,
                                 struct trial_game *game)
{
    struct match *match = trial_match_new(pick.game->action->trials, pick.index);
    struct match_plan plan = traveller_plan(traveller, pick.game);
    trial_game_init(game, pick.game);
    plan.game = &game->game;
    plan.seats.of[1] = SEAT_EMPTY;
    plan.setup = match->recording.setup;
    plan.unrecorded = true;
    utf8_copy(plan.labels.names[1], RECORDING_LABEL_SIZE, _("Coach"));
    if (pick.trial->court != NULL) {
        utf8_copy(plan.labels.court, RECORDING_LABEL_SIZE, pick.trial->court);
    }
    match->recording.labels = plan.labels;
    return live_match_with(traveller->services, &plan, local_runner_new(match));
}

static struct trial_tally tally_of(const struct attempt *attempt)
{
    const struct runner *runner = attempt->live->runner;
    return trial_tally_of(runner->sim->outcome(runner->confirmed));
}

/* The first of a device's few that no move is bound to. */
static int retry_code(const struct attempt *attempt, enum device device)
{
    static const int keys[] = {CODE_KEY_R, CODE_KEY_Y, CODE_KEY_TAB};
    static const enum action actions[] = {ACTION_SPECIAL, ACTION_EXTRA, ACTION_SWITCH};
    const struct services *services = attempt->scene.services;
    const bool mapped = device_is_pad(device) && controllers_identity(services, device)->mapped;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const int code = device_is_pad(device)
                             ? bindings_for_menus(device, mapped, actions[i])->codes[0]
                             : keys[i];
        bool bound = false;
        for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
            bound = bound || binding_has(controllers_binding(services, device, role), code);
        }
        if (!bound) {
            return code;
        }
    }
    return INPUT_NO_CODE;
}

static enum device device_of(const struct attempt *attempt)
{
    return seat_device(attempt->live->plan.seats.of[0]);
}

static bool retries(const void *context, const struct input *input)
{
    const struct attempt *attempt = context;
    const enum device device = device_is_pad(input->device) ? input->device : device_of(attempt);
    const bool own = input->device == device_of(attempt) ||
                     (!device_is_pad(input->device) && !device_is_pad(device));
    return attempt->tapped ||
           (own && input->code != INPUT_NO_CODE && input->code == retry_code(attempt, device));
}

static void paint_lives(const void *context, const struct ui_place *place)
{
    const struct attempt *attempt = context;
    const int lives = attempt->pick.trial->lives;
    const struct rect row = rect_centred(place->rect, lives * LIFE_PITCH, LIFE_PITCH);
    for (int life = 0; life < lives; life++) {
        const struct stamp stamp = stamp_of_chart(life < place->index ? "life" : "lost life");
        stamp_draw(place->canvas, stamp, row.x + life * LIFE_PITCH + LIFE_PITCH / 2,
                   row.y + (row.h + stamp.height) / 2, 1);
    }
}

static void add_retry(struct attempt *attempt, struct ui *ui)
{
    const enum device device = device_of(attempt);
    const int code = retry_code(attempt, device);
    const struct ui_box box = {"retry", .centred = true, .tight = true};
    if (ui_card(ui, box, (struct ui_control){.pointer_only = true}).chosen) {
        attempt->tapped = true;
    }
    ui_flow(ui, (struct ui_box){.centred = true});
    if (!ui_room(ui).touch && code != INPUT_NO_CODE) {
        ui_key(ui, controllers_label(attempt->scene.services, device, code).text);
    }
    ui_text(ui, UI_DIM, _("Retry"));
    ui_end(ui);
    ui_end(ui);
}

/* The count, out of the mark of the next medal; the medal so far; and the lives. */
static void add_progress(void *context, struct ui *ui)
{
    struct attempt *attempt = context;
    const struct game_trial *trial = attempt->pick.trial;
    const struct trial_tally tally = tally_of(attempt);
    const enum trial_medal medal = trial_medal_for(trial, tally.count);
    const enum trial_medal next = medal < TRIAL_GOLD ? medal + 1 : medal;
    const int lives = trial->lives - tally.misses;
    ui_flow(ui, (struct ui_box){"progress", .centred = true});
    ui_column(ui, (struct ui_box){.centred = true, .tight = true});
    ui_row(ui, (struct ui_box){.centred = true});
    medal_add(ui, medal, (struct ui_box){0});
    ui_text(ui,
            (struct ui_look){medal_colour(next), .size = ui_room(ui).touch ? UI_PLAIN : UI_HEADING},
            ui_format(ui, "%d/%d", tally.count, trial->marks[next - 1]));
    ui_end(ui);
    ui_picture(ui,
               (struct ui_box){.width = trial->lives * LIFE_PITCH,
                               .height = ui_lines(ui, 1),
                               .paint = paint_lives,
                               .context = attempt,
                               .index = lives,
                               .words = ui_format(ui, P_("%d life", "%d lives", lives), lives)});
    ui_end(ui);
    add_retry(attempt, ui);
    ui_end(ui);
}

/* The verdict */

static struct scene_change close_with(struct attempt *attempt, enum match_answer answer)
{
    attempt->answer = answer;
    return scene_pop();
}

static struct scene_change verdict_frame(struct scene *scene, struct ui *ui)
{
    const struct verdict *verdict = (struct verdict *)scene;
    struct attempt *attempt = verdict->attempt;
    const struct game_trial *trial = attempt->pick.trial;
    const int count = tally_of(attempt).count;
    const enum trial_medal medal = trial_medal_for(trial, count);
    const bool deaf = verdict->rest_ticks > 0;
    live_page_add(ui, attempt->live, (struct live_page){0});
    ui_modal(ui, (struct ui_dialog){
                     "medal", _(trial->name), medal_colour(medal),
                     .deaf_to = deaf ? UINT32_MAX
                                     : seats_bystanders(attempt->live->plan.seats, ui_input(ui))});
    if (deaf && !ui_input(ui)->mouse.clicked) {
        ui_swallow(ui);
    }
    if (!ui_room(ui).low) {
        medal_add(ui, medal, (struct ui_box){.height = ui_lines(ui, MEDAL_LINES)});
    }
    /* Translators: a medal, and the count that won it. */
    ui_text(ui, (struct ui_look){medal_colour(medal), UI_HEADING, .align = TEXT_ALIGN_CENTRE},
            ui_format(ui, _("%s, with %d"), medal_name(medal), count));
    if (count > attempt->before.count) {
        ui_text(ui, UI_CENTRED_IN(THEME_GOOD), _("Your best yet"));
    }
    medal_add_terms(ui, trial, medal);
    ui_grid(ui, (struct ui_box){0});
    const bool gold = medal == TRIAL_GOLD;
    const bool again = ui_button_with(
        ui, (struct ui_button){"again", _("Retry"), .primary = !gold, .first = !gold});
    const bool onward = ui_button_with(
        ui, (struct ui_button){"next", _("Next trial"), .primary = gold, .first = gold});
    ui_end(ui);
    const int code = retry_code(attempt, device_of(attempt));
    if (code != INPUT_NO_CODE) {
        ui_note(ui, controllers_label(scene->services, device_of(attempt), code).text, _("Retry"));
    }
    const bool back = ui_back(ui);
    ui_end(ui);
    if (onward) {
        *attempt->onward = true;
    }
    return again || onward || back ? close_with(attempt, again ? MATCH_AGAIN : MATCH_LEAVE)
                                   : scene_stay();
}

static struct scene_change verdict_update(struct scene *scene, const struct input *all_input)
{
    struct verdict *verdict = (struct verdict *)scene;
    struct attempt *attempt = verdict->attempt;
    const struct input input = seats_own_input(attempt->live->plan.seats, all_input);
    match_view_tick(&attempt->live->view, 1, NULL);
    if (verdict->rest_ticks > 0) {
        verdict->rest_ticks =
            input.pressed != 0 || input_touched(&input) ? REST_TICKS : verdict->rest_ticks - 1;
    }
    return retries(attempt, &input) ? close_with(attempt, MATCH_AGAIN) : scene_stay();
}

static const struct scene_type verdict_type = {
    .name = "verdict", .frame = verdict_frame, .update = verdict_update, .destroy = scene_free};

static struct scene *verdict_new(struct attempt *attempt)
{
    struct verdict *verdict = scene_new(&verdict_type, attempt->scene.services, sizeof *verdict);
    verdict->attempt = attempt;
    verdict->rest_ticks = REST_TICKS;
    match_view_hold(&attempt->live->view);
    return &verdict->scene;
}

/* The flow */

static void save(const struct attempt *attempt)
{
    if (attempt->live == NULL) {
        return;
    }
    const struct game_trial *trial = attempt->pick.trial;
    const int count = tally_of(attempt).count;
    if (count > attempt->before.count || trial_medal_for(trial, count) > attempt->before.medal) {
        trial_save(attempt->scene.services->store, attempt->live->plan.players[0],
                   attempt->pick.game, trial, count);
    }
}

/* A medal is kept as it is won, whatever becomes of the attempt. */
static void pump(struct scene *scene)
{
    struct attempt *attempt = (struct attempt *)scene;
    const struct game_trial *trial = attempt->pick.trial;
    const int count = attempt->live != NULL ? tally_of(attempt).count : 0;
    if (count == attempt->counted) {
        return;
    }
    const bool medal = trial_medal_for(trial, count) > trial_medal_for(trial, attempt->counted);
    cues_play(&scene->services->cues, asset_get(&shell_assets, medal ? "medal.mml" : "count.mml"));
    attempt->counted = count;
    if (medal) {
        save(attempt);
    }
}

static struct scene *begin(struct attempt *attempt)
{
    if (attempt->live != NULL) { /* The seat may have gone to another pad. */
        attempt->traveller->device = device_of(attempt);
    }
    live_match_free(attempt->live);
    attempt->live = attempt_match(attempt->traveller, attempt->pick, &attempt->game);
    attempt->live->extras =
        (struct match_extras){add_progress, .retries = retries, .context = attempt};
    attempt->before = trial_best_of(attempt->scene.services->store, attempt->live->plan.players[0],
                                    attempt->pick.game, attempt->pick.trial);
    attempt->counted = 0;
    attempt->tapped = false;
    return play_new(attempt->live, &attempt->answer);
}

static struct scene_change next(struct scene *scene)
{
    struct attempt *attempt = (struct attempt *)scene;
    const enum match_answer answer = attempt->answer;
    attempt->answer = MATCH_LEAVE;
    pump(scene);
    save(attempt);
    if (answer == MATCH_AGAIN) {
        return scene_push(begin(attempt));
    }
    return answer == MATCH_FINISHED ? scene_push(verdict_new(attempt)) : scene_pop();
}

static void destroy(struct scene *scene)
{
    struct attempt *attempt = (struct attempt *)scene;
    save(attempt);
    live_match_free(attempt->live);
    free(attempt);
}

static const struct scene_type attempt_type = {
    .name = "attempt", .next = next, .pump = pump, .destroy = destroy};

struct scene *attempt_new(struct traveller *traveller, struct trial_pick pick, bool *onward)
{
    struct attempt *attempt = scene_new(&attempt_type, traveller->services, sizeof *attempt);
    attempt->traveller = traveller;
    attempt->pick = pick;
    attempt->onward = onward;
    attempt->answer = MATCH_AGAIN;
    return &attempt->scene;
}
