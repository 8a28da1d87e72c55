#include "core/shell/tour/route.h"

#include "core/base/utf8.h"
#include "core/game/lineup.h"
#include "core/shell/variants/announcement.h"
#include "core/sim/variants.h"

#include <assert.h>
#include <string.h>

static void add_berth(struct route *route, const struct game_list *games, int berth)
{
    for (size_t i = 0; i < games->count; i++) {
        const struct action_game *action = games->items[i]->action;
        for (size_t k = 0; action != NULL && k < action->stop_count; k++) {
            if (action->stops[k].berth == berth) {
                assert(route->count <= berth);
                route->stops[route->count++] =
                    (struct route_stop){games->items[i], .stop = &action->stops[k]};
            }
        }
    }
}

struct route route_of_games(const struct game_list *games)
{
    struct route route = {0};
    for (int berth = 0; berth < COAST_BERTHS; berth++) {
        add_berth(&route, games, berth);
    }
    return route;
}

struct route route_make(const struct game_list *games, struct store *store, int player)
{
    struct route route = route_of_games(games);
    int first_unwon = -1;
    for (int i = 0; i < route.count; i++) {
        struct route_stop *at = &route.stops[i];
        at->won = tour_has_won(store, player, at->game, at->stop);
        route.won += at->won;
        first_unwon = first_unwon < 0 && !at->won ? i : first_unwon;
        if (at->won || tour_had_reached(store, player, at->game, at->stop)) {
            route.reach = int_min(i + at->won, route.count - 1);
        }
    }
    route.next = route.stops[route.reach].won && first_unwon >= 0 ? first_unwon : route.reach;
    return route;
}

bool route_is_doubles(const struct route_stop *at)
{
    return at->stop->partner != NULL;
}

const struct game_rival *route_rival(const struct route_stop *at, int seat)
{
    const struct game_stop *stop = at->stop;
    const char *const ids[SIM_MAX_SEATS] = {NULL, route_is_doubles(at) ? stop->rivals[0] : stop->id,
                                            stop->partner, stop->rivals[1]};
    const struct action_game *action = at->game->action;
    for (size_t i = 0; i < action->rival_count && ids[seat] != NULL; i++) {
        if (strcmp(action->rivals[i].id, ids[seat]) == 0) {
            return &action->rivals[i];
        }
    }
    return NULL;
}

static const char *or_empty(const char *text)
{
    return text != NULL ? text : "";
}

static const char *variants_of(const struct route_stop *at)
{
    return or_empty(route_is_doubles(at) ? at->stop->variants : route_rival(at, 1)->variants);
}

void route_set_match(const struct route_stop *at, struct match_plan *plan)
{
    plan->seats.count = route_is_doubles(at) ? SIM_MAX_SEATS : SIM_TEAMS;
    plan->setup.seat_count = (uint8_t)plan->seats.count;
    for (int seat = 1; seat < plan->seats.count; seat++) {
        const struct game_rival *rival = route_rival(at, seat);
        plan->seats.of[seat] = seat_of_computer(rival->level);
        plan->players[seat] = PLAYERS_GUEST;
        plan->aided[seat] = false;
        plan->styles[seat] = (int)(rival - at->game->action->rivals) + 1;
        utf8_copy(plan->labels.names[seat], RECORDING_LABEL_SIZE, rival->name);
        utf8_copy(plan->labels.characters[seat], RECORDING_LABEL_SIZE, or_empty(rival->character));
    }
    utf8_copy(plan->labels.court, RECORDING_LABEL_SIZE, or_empty(route_rival(at, 1)->court));
    match_plan_set_rules(plan, at->stop->points, variants_of(at));
    route_set_head_start(at, 0, plan);
}

int route_head_start(const struct route_stop *at, int losses)
{
    return int_min(at->stop->head_start + int_max(0, losses - 1), at->stop->points - 2);
}

bool route_counts_loss(const struct route_stop *at, int losses, struct sim_outcome outcome)
{
    return outcome.winner != 1 && outcome.score[0] > route_head_start(at, losses);
}

void route_set_head_start(const struct route_stop *at, int losses, struct match_plan *plan)
{
    match_plan_set_option(plan, "head_start", (uint8_t)route_head_start(at, losses));
}

struct stamp route_landmark(const struct route_stop *at)
{
    return stamp_find(asset_get(at->game->action->assets, "landmarks.txt"), at->stop->id);
}

struct portrait_subject route_face(struct services *services, const struct game *game,
                                   const struct game_rival *rival)
{
    const enum sim_player players[SIM_TEAMS] = {SIM_IDLE, rival->level};
    struct recording_labels labels = {0};
    utf8_copy(labels.characters[1], RECORDING_LABEL_SIZE, or_empty(rival->character));
    struct view_seat seat =
        lineup_context(game_art(services, game), players, SIM_TEAMS, &labels).seats[1];
    seat.name = rival->name;
    return (struct portrait_subject){game, seat, rival->name, .team = 1};
}

const char *route_rivals_text(struct ui *ui, const struct route_stop *at)
{
    const char *first = route_rival(at, 1)->name;
    return route_is_doubles(at) ? ui_format(ui, _("%s and %s"), first, route_rival(at, 3)->name)
                                : first;
}

const char *route_terms_text(struct ui *ui, const struct route_stop *at)
{
    const struct action_game *action = at->game->action;
    /* Translators: a game, and the points that win it. */
    const char *text = ui_format(ui, route_is_doubles(at) ? _("%s doubles to %d") : _("%s to %d"),
                                 _(at->game->title), at->stop->points);
    struct sim_setup setup = sim_default_setup(action->sim, 0);
    variants_set(action->sim, &setup, variants_of(at));
    const char *variants = announcement_names(ui, action, &setup);
    text = variants != NULL ? ui_format(ui, "%s · %s", text, variants) : text;
    return at->stop->head_start == 0
               ? text
               : ui_format(ui, "%s · %s", text,
                           ui_format(ui, _("You start on %d"), at->stop->head_start));
}

const char *route_hint_text(const struct route_stop *at)
{
    return _(route_is_doubles(at) ? at->stop->hint : route_rival(at, 1)->hint);
}
