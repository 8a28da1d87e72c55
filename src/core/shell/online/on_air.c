#include "core/shell/online/on_air.h"

#include "core/base/memory.h"
#include "core/shell/match/live_page.h"
#include "core/shell/online/badges.h"
#include "core/shell/variants/announcement.h"

#include <stdlib.h>

struct on_air {
    struct scene scene;
    struct scene *inner;
    struct visit *visit;
    struct live_match *live;
    bool updated;   /* Since the last pump, and so nothing covers it. */
    bool answering; /* What covers it is ours, and none of the inner scene's business. */
    int count_in;
};

static void follow_inner(struct on_air *air)
{
    air->scene.music = air->inner->music;
    air->scene.keeps_awake = air->inner->keeps_awake;
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct on_air *air = (struct on_air *)scene;
    struct scene *door = visit_open_door(air->visit);
    if (door != NULL) {
        air->answering = true;
        return scene_push(door);
    }
    if (air->visit->state->count_in != air->count_in && air->visit->state->count_in > 0) {
        services_play(scene->services, UI_SOUND_MOVE);
    }
    air->count_in = air->visit->state->count_in;
    struct input own = *input;
    own.focus_lost = input->focus_lost && visit_team(air->visit) >= 0;
    const struct scene_change change = air->inner->type->update(air->inner, &own);
    air->updated = change.kind != SCENE_PUSH;
    follow_inner(air);
    return change;
}

static struct scene_change update_results(struct scene *scene, const struct input *input)
{
    return ((struct on_air *)scene)->visit->begun != NULL ? scene_pop() : update(scene, input);
}

static void pump_play(struct scene *scene)
{
    struct on_air *air = (struct on_air *)scene;
    online_set_paused(air->visit->online, !air->updated);
    air->updated = false;
}

static void resume(struct scene *scene)
{
    struct on_air *air = (struct on_air *)scene;
    if (!air->answering) {
        air->inner->type->resume(air->inner);
    }
    air->answering = false;
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct scene *inner = ((struct on_air *)scene)->inner;
    return inner->type->frame(inner, ui);
}

static void add_badge(void *context, struct ui *ui)
{
    badges_add_brief(ui, ((const struct on_air *)context)->visit);
}

static void add_play_banner(const void *context, struct ui *ui)
{
    const struct on_air *air = context;
    const struct visit *visit = air->visit;
    const struct online_state *state = visit->state;
    const bool interrupted = state->link.quality == ONLINE_INTERRUPTED;
    const char *text = NULL;
    for (int team = 0; team < SIM_TEAMS; team++) {
        if (state->paused[team] && team != visit_team(visit)) {
            text = ui_format(ui, _("Paused by %s"), visit_name(visit, team).text);
        }
    }
    if (interrupted) {
        text = ui_format(ui,
                         state->link.away ? _("The other side is away. Waiting for %d s more")
                                          : _("No connection. Waiting for %d s more"),
                         (int)(state->link.time_left / CLOCK_SECOND) + 1);
    } else if (state->count_in > 0) {
        text = ui_format(ui, _("Play in %d"), state->count_in);
    }
    /* Under the pause menu, that would only peep out. */
    if (text != NULL && air->updated) {
        const struct live_match *live = air->live;
        const char *variants =
            announcement_names(ui, live->plan.game->action, &live->runner->recording->setup);
        if (variants != NULL && live->runner->tick == 0) {
            live_page_add_banner(ui, THEME_GOOD, variants);
        }
        live_page_add_banner(ui, interrupted ? THEME_BAD : THEME_GOLD, text);
    }
}

static void add_results_banner(const void *context, struct ui *ui)
{
    const struct visit *visit = ((const struct on_air *)context)->visit;
    const struct online_state *state = visit->state;
    if (state->phase == ONLINE_CLOSED) {
        ui_text(ui, UI_CAPTION, error_sentence(state->problem.message).message);
    } else if (visit_team(visit) >= 0 && state->ready[1 - visit_team(visit)]) {
        ui_text(ui, UI_CENTRED_IN(THEME_GOOD),
                ui_format(ui, _("%s would like a rematch"),
                          visit_name(visit, 1 - visit_team(visit)).text));
    }
}

static void destroy(struct scene *scene)
{
    struct on_air *air = (struct on_air *)scene;
    air->live->extras = (struct match_extras){0};
    air->inner->type->destroy(air->inner);
    free(air);
}

static struct scene *wrap(struct visit *visit, struct live_match *live, struct scene *inner,
                          const struct scene_type *type,
                          void (*add_banner)(const void *context, struct ui *ui))
{
    struct on_air *air = memory_new(1, sizeof *air);
    *air = (struct on_air){.scene = {.type = type, .services = live->services},
                           .inner = inner,
                           .visit = visit,
                           .live = live,
                           .updated = true};
    air->scene.runner = live->runner;
    live->extras = (struct match_extras){add_badge, add_banner, .context = air};
    follow_inner(air);
    return &air->scene;
}

struct scene *on_air_play(struct visit *visit, struct live_match *live, struct scene *play)
{
    static const struct scene_type type = {
        .name = "play",
        .update = update,
        .frame = frame,
        .resume = resume,
        .pump = pump_play,
        .destroy = destroy,
    };
    return wrap(visit, live, play, &type, add_play_banner);
}

struct scene *on_air_results(struct visit *visit, struct live_match *live, struct scene *results)
{
    static const struct scene_type type = {
        .name = "results",
        .update = update_results,
        .frame = frame,
        .resume = resume,
        .destroy = destroy,
    };
    return wrap(visit, live, results, &type, add_results_banner);
}

struct stopped {
    struct scene scene;
    struct live_match *live;
    struct scene *dialog; /* NULL once it has been shown. */
};

static struct scene_change update_stopped(struct scene *scene, const struct input *input)
{
    (void)input;
    struct stopped *stopped = (struct stopped *)scene;
    struct scene *dialog = stopped->dialog;
    stopped->dialog = NULL;
    return dialog != NULL ? scene_push(dialog) : scene_pop();
}

static struct scene_change frame_stopped(struct scene *scene, struct ui *ui)
{
    live_page_add(ui, ((struct stopped *)scene)->live, (struct live_page){0});
    return scene_stay();
}

static void destroy_stopped(struct scene *scene)
{
    struct scene *dialog = ((struct stopped *)scene)->dialog;
    if (dialog != NULL) {
        dialog->type->destroy(dialog);
    }
    free(scene);
}

struct scene *on_air_stopped(struct live_match *live, struct scene *dialog)
{
    static const struct scene_type type = {
        .name = "stopped match",
        .update = update_stopped,
        .frame = frame_stopped,
        .destroy = destroy_stopped,
    };
    struct stopped *stopped = memory_new(1, sizeof *stopped);
    *stopped = (struct stopped){{.type = &type, .services = live->services}, live, dialog};
    match_view_hold(&live->view);
    return &stopped->scene;
}
