#include "core/shell/online/on_air.h"

#include "core/base/memory.h"
#include "core/shell/online/badges.h"
#include "core/ui/theme.h"

#include <stdlib.h>

enum { BANNER_Y = 124, REMARK_Y = 286, KNOCK_Y = 312 };

/* The link's badge stands above the hints, and sinks off the court as they fade. */
enum { LINK_Y = 320, LINK_SINK = 21 };

struct on_air {
    struct scene scene;
    struct scene *inner;
    struct visit *visit;
    bool updated;   /* Since the last pump, and so nothing covers it. */
    bool answering; /* What covers it is ours, and none of the inner scene's business. */
    int count_in;
};

static void follow_inner(struct on_air *air)
{
    const struct scene_type *type = air->scene.type;
    air->scene = *air->inner;
    air->scene.type = type;
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct on_air *air = (struct on_air *)scene;
    struct scene *door = visit_answer_knock(air->visit, input);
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

static void draw_inner(const struct on_air *air, struct screen *screen)
{
    air->inner->type->draw(air->inner, screen);
    badges_draw_link(&screen->canvas, air->visit->state, SCREEN_WIDTH - THEME_GAP,
                     LINK_Y + LINK_SINK * air->scene.hints_faded / 100, false);
    badges_draw_knock(&screen->canvas, air->visit, KNOCK_Y);
}

static void draw_play(const struct scene *scene, struct screen *screen)
{
    const struct on_air *air = (const struct on_air *)scene;
    const struct visit *visit = air->visit;
    const struct online_state *state = visit->state;
    const bool interrupted = state->link.quality == ONLINE_INTERRUPTED;
    char text[256] = "";
    for (int team = 0; team < SIM_TEAMS; team++) {
        if (state->paused[team] && team != visit_team(visit)) {
            snprintf(text, sizeof text, "Paused by %s", visit_name(visit, team).text);
        }
    }
    if (interrupted) {
        snprintf(text, sizeof text, "No connection. Waiting for %d s more",
                 (int)((ONLINE_LONGEST_GAP - state->link.silence) / CLOCK_SECOND) + 1);
    } else if (state->count_in > 0) {
        snprintf(text, sizeof text, "Play in %d", state->count_in);
    }
    draw_inner(air, screen);
    /* Under the pause menu, that would only peep out. */
    if (text[0] != '\0' && air->updated) {
        badges_draw_banner(&screen->canvas, BANNER_Y, FONT_LARGE,
                           interrupted ? THEME_BAD : THEME_GOLD, text);
    }
}

static void draw_results(const struct scene *scene, struct screen *screen)
{
    const struct on_air *air = (const struct on_air *)scene;
    const struct visit *visit = air->visit;
    const struct online_state *state = visit->state;
    draw_inner(air, screen);
    if (state->phase == ONLINE_CLOSED) {
        badges_draw_banner(&screen->canvas, REMARK_Y, FONT_SMALL, THEME_DIM,
                           visit_sentence(state->problem.message).message);
    } else if (visit_team(visit) >= 0 && state->ready[1 - visit_team(visit)]) {
        char text[256];
        snprintf(text, sizeof text, "%s would like a rematch",
                 visit_name(visit, 1 - visit_team(visit)).text);
        badges_draw_banner(&screen->canvas, REMARK_Y, FONT_SMALL, THEME_GOOD, text);
    }
}

static void hints(const struct scene *scene, struct hints *hints)
{
    const struct on_air *air = (const struct on_air *)scene;
    air->inner->type->hints(air->inner, hints);
    visit_add_knock_hint(air->visit, hints);
}

static void destroy(struct scene *scene)
{
    struct scene *inner = ((struct on_air *)scene)->inner;
    inner->type->destroy(inner);
    free(scene);
}

static struct scene *wrap(struct visit *visit, struct scene *inner, const struct scene_type *type)
{
    struct on_air *air = memory_new(1, sizeof *air);
    *air = (struct on_air){.scene.type = type, .inner = inner, .visit = visit, .updated = true};
    follow_inner(air);
    return &air->scene;
}

struct scene *on_air_play(struct visit *visit, struct scene *play)
{
    static const struct scene_type type = {
        .name = "play",
        .update = update,
        .draw = draw_play,
        .hints = hints,
        .resume = resume,
        .pump = pump_play,
        .destroy = destroy,
    };
    return wrap(visit, play, &type);
}

struct scene *on_air_results(struct visit *visit, struct scene *results)
{
    static const struct scene_type type = {
        .name = "results",
        .update = update_results,
        .draw = draw_results,
        .hints = hints,
        .resume = resume,
        .destroy = destroy,
    };
    return wrap(visit, results, &type);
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

static void draw_stopped(const struct scene *scene, struct screen *screen)
{
    match_view_draw_full(&((const struct stopped *)scene)->live->view, screen);
}

static void no_hints(const struct scene *scene, struct hints *hints)
{
    (void)scene;
    (void)hints;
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
        .draw = draw_stopped,
        .hints = no_hints,
        .destroy = destroy_stopped,
    };
    struct stopped *stopped = memory_new(1, sizeof *stopped);
    *stopped = (struct stopped){{.type = &type, .services = live->services}, live, dialog};
    match_view_hold(&live->view);
    return &stopped->scene;
}
