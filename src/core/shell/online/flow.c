#include "core/shell/online/flow.h"

#include "core/base/memory.h"
#include "core/scene/controllers.h"
#include "core/scene/dialog.h"
#include "core/shell/match/flow.h"
#include "core/shell/match/play.h"
#include "core/shell/match/results.h"
#include "core/shell/online/firewall.h"
#include "core/shell/online/lobby.h"
#include "core/shell/online/on_air.h"
#include "core/shell/online/waiting.h"

#include <stdlib.h>

/* Which screen has just closed. */
enum stage { BETWEEN_MATCHES, FAILED_TO_JOIN, PLAYING, SHOWING_RESULTS, WATCHING_REPLAY };

struct flow {
    struct scene scene;
    struct visit_request request;
    struct visit visit; /* It has no session until it is open. */
    enum stage stage;
    bool leaving;
    int remedy; /* That the guest has chosen, or DIALOG_UNANSWERED. */
    struct live_match *live;
    enum match_answer answer;
    struct results_news news;
};

static struct scene *play(struct flow *flow)
{
    struct visit *visit = &flow->visit;
    live_match_free(flow->live);
    flow->live = live_match_with(visit->services, &visit->plan, visit->begun);
    flow->live->online = true;
    flow->live->inherited_ticks = 0;
    visit->begun = NULL;
    flow->stage = PLAYING;
    return on_air_play(visit, flow->live, play_new(flow->live, &flow->answer));
}

static struct scene *show_results(struct flow *flow, bool seen)
{
    flow->stage = SHOWING_RESULTS;
    flow->news.seen = seen;
    flow->news.fixture = visit_team(&flow->visit) < 0;
    return on_air_results(&flow->visit, flow->live,
                          results_new(flow->live, &flow->news, &flow->answer));
}

static struct scene *explain_stop(struct flow *flow)
{
    const struct online_state *state = flow->visit.state;
    const char *why = _("A player has left.");
    if (state->ending == ONLINE_MISMATCH) {
        why = _("The two machines came to disagree about the game, which is a fault in Ringside. "
                "Each has its own record of it: please report the two together.");
    } else if (state->ending == ONLINE_LOST) {
        why = _("The connection was lost for more than ten seconds.");
    }
    struct replay_file *file = &flow->live->file;
    const bool saved = file->name[0] != '\0';
    struct error error;
    if (state->ending == ONLINE_MISMATCH && saved) {
        replay_folder_rename(flow->scene.services->store, file, "Mismatch", &error);
    }
    char *text = saved ? memory_printf("%s\n%s", why, _("The match so far is in Replays."))
                       : memory_string(why);
    struct scene *dialog = dialog_tell(
        flow->scene.services,
        state->ending == ONLINE_MISMATCH ? _("Mismatch") : _("The match has stopped"), text);
    free(text);
    flow->leaving = state->phase == ONLINE_CLOSED;
    return on_air_stopped(flow->live, dialog);
}

/* These two return NULL to go on as between matches. */

static struct scene *after_play(struct flow *flow)
{
    struct visit *visit = &flow->visit;
    struct live_match *live = flow->live;
    if (flow->answer != MATCH_FINISHED) {
        flow->leaving = true;
        return NULL;
    }
    /* A seat may have gone to another pad. */
    for (int i = 0; i < live->plan.seats.count / SIM_TEAMS && visit_team(visit) >= 0; i++) {
        const enum device device =
            seat_device(live->plan.seats.of[online_seat(visit_team(visit), i)]);
        visit->devices[i] = device != DEVICE_NONE ? device : visit->devices[i];
    }
    visit_pump(visit); /* So that the state has the step that ended it. */
    live_match_conclude(live);
    const uint8_t winner = live->runner->sim->outcome(live->runner->confirmed).winner;
    if (visit->begun != NULL) {
        return NULL;
    }
    if (visit->state->ending != ONLINE_FINISHED || live->playback == NULL) {
        return explain_stop(flow);
    }
    if (winner != 0) {
        flow->news.wins[winner - 1]++;
    }
    return show_results(flow, false);
}

static struct scene *after_results(struct flow *flow)
{
    const struct runner *runner = flow->live->runner;
    const struct game *game = flow->visit.game;
    if (flow->visit.begun != NULL || flow->answer != MATCH_WATCH) {
        online_set_ready(flow->visit.online, flow->answer == MATCH_AGAIN);
        flow->leaving = flow->visit.begun == NULL && flow->visit.state->phase == ONLINE_CLOSED;
        return NULL;
    }
    struct replay replay =
        recording_encode(runner->recording, runner->sim, runner->confirmed, game->id);
    struct error error;
    struct playback *playback = playback_open(runner->sim, &replay, &error);
    replay_free(&replay);
    flow->stage = WATCHING_REPLAY;
    return match_flow_watch(flow->scene.services, game, playback);
}

static struct scene *explain_failure(struct flow *flow)
{
    const struct online_state *state = flow->visit.state;
    const struct dialog_choice choices[] = {
        state->remedy == ONLINE_WATCH_INSTEAD
            ? (struct dialog_choice){.answer = ONLINE_WATCH_INSTEAD, "watch", _("Watch")}
            : (struct dialog_choice){.answer = ONLINE_USE_A_BROWSER,
                                     "browser",
                                     _("Open it in a browser")},
        {.answer = ONLINE_TRY_AGAIN, "retry", _("Retry")},
        {.answer = DIALOG_UNANSWERED, "ok", _("Give up")}};
    const size_t first = state->remedy == ONLINE_TRY_AGAIN;
    flow->stage = FAILED_TO_JOIN;
    return dialog_open(flow->scene.services, _("Could not join"),
                       error_sentence(state->problem.message).message, choices + first,
                       COUNT_OF(choices) - first, &flow->remedy);
}

/* NULL when it is all over. */
static struct scene *between_matches(struct flow *flow)
{
    struct visit *visit = &flow->visit;
    if (flow->leaving) {
        return NULL;
    }
    if (visit->begun != NULL) {
        return play(flow);
    }
    if (visit->game == NULL) {
        return visit->state->phase == ONLINE_CLOSED
                   ? explain_failure(flow)
                   : waiting_for_host(visit, &flow->request.code, &flow->leaving);
    }
    if (visit->state->phase == ONLINE_CLOSED) {
        flow->leaving = true;
        return dialog_tell(flow->scene.services, _("The game is closed"),
                           error_sentence(visit->state->problem.message).message);
    }
    return lobby_new(visit, &flow->leaving);
}

static struct scene_change begin(struct flow *flow)
{
    struct services *services = flow->scene.services;
    struct scene *firewall = firewall_explain(services);
    struct error error;
    if (firewall != NULL) {
        return scene_push(firewall);
    }
    if (visit_open(&flow->visit, services, &flow->request, &error)) {
        return scene_push(between_matches(flow));
    }
    return scene_replace(dialog_error(
        services, flow->request.game != NULL ? _("Could not host") : _("Could not join"),
        error_sentence(error.message).message));
}

static void open_in_browser(struct services *services, const struct code *code)
{
    const struct code_text link = code_link(code);
    if (!services->desktop->open_link(link.text)) {
        services->desktop->copy(link.text);
        services_notify(services, _("No browser would open, so the link is on the clipboard."));
    }
}

static struct scene_change apply_remedy(struct flow *flow, int remedy)
{
    if (remedy == ONLINE_USE_A_BROWSER) {
        open_in_browser(flow->scene.services, &flow->request.code);
    }
    if (remedy != ONLINE_TRY_AGAIN && remedy != ONLINE_WATCH_INSTEAD) {
        return scene_pop();
    }
    flow->request.watching |= remedy == ONLINE_WATCH_INSTEAD;
    visit_close(&flow->visit);
    return begin(flow);
}

static struct scene_change next(struct scene *scene)
{
    struct flow *flow = (struct flow *)scene;
    if (flow->visit.online == NULL) {
        return begin(flow);
    }
    const enum stage stage = flow->stage;
    struct scene *screen = NULL;
    flow->stage = BETWEEN_MATCHES;
    if (stage == FAILED_TO_JOIN) {
        return apply_remedy(flow, flow->remedy);
    }
    if (flow->request.or_watching && flow->visit.state->remedy == ONLINE_WATCH_INSTEAD) {
        services_notify(scene->services, _("The host has an opponent, so you are watching."));
        return apply_remedy(flow, ONLINE_WATCH_INSTEAD);
    }
    if (stage == PLAYING) {
        screen = after_play(flow);
    } else if (stage == SHOWING_RESULTS) {
        screen = after_results(flow);
    } else if (stage == WATCHING_REPLAY) {
        screen = show_results(flow, true);
    }
    screen = screen != NULL ? screen : between_matches(flow);
    return screen != NULL ? scene_push(screen) : scene_pop();
}

static void pump(struct scene *scene)
{
    struct flow *flow = (struct flow *)scene;
    if (flow->visit.online == NULL) {
        return;
    }
    visit_pump(&flow->visit);
    if (!flow->visit.state->has_opponent && flow->stage == BETWEEN_MATCHES) {
        flow->news = (struct results_news){0}; /* A series is against one opponent. */
    }
}

/* Leaving settles how long the match was, so it comes before the replay is saved. */
static void destroy(struct scene *scene)
{
    struct flow *flow = (struct flow *)scene;
    visit_close(&flow->visit);
    live_match_free(flow->live);
    controllers_unseat(scene->services);
    free(flow);
}

static const struct scene_type flow_type = {
    .name = "online flow",
    .overlay = true, /* Its dialogs lie over whatever opened it. */
    .next = next,
    .pump = pump,
    .destroy = destroy,
};

struct scene *online_flow_new(struct services *services, const struct visit_request *request)
{
    struct flow *flow = scene_new(&flow_type, services, sizeof *flow);
    flow->request = *request;
    return &flow->scene;
}

struct scene *online_flow_open(struct services *services, const struct visit_request *request,
                               struct error *error)
{
    struct scene *scene = online_flow_new(services, request);
    if (!firewall_is_unexplained(services) &&
        !visit_open(&((struct flow *)scene)->visit, services, request, error)) {
        destroy(scene);
        return NULL;
    }
    return scene;
}
