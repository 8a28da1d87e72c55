#include "core/shell/tour/map.h"

#include "core/shell/match/flow.h"
#include "core/shell/party/screen.h"
#include "core/shell/tour/challenge.h"
#include "core/shell/tour/challenge_page.h"
#include "core/shell/tour/chart.h"
#include "core/shell/tour/visit.h"
#include "core/shell/trials/list.h"
#include "core/shell/trials/medal.h"

#include <stdlib.h>

extern const struct asset_pack shell_assets;

/* In characters, and lines. */
enum { STOP_WIDTH = 44, WAYS_WIDTH = 28, STOP_LINES = 6, UPRIGHT_STOP_LINES = 7 };

const char tour_about[] = N_("Travel the coast, and beat its rivals on their own courts. The "
                             "trials and training are here too.");

struct map {
    struct scene scene;
    struct traveller traveller;
    int player; /* Whose route it is. */
    struct route route;
    struct medal_count medals;
    struct tour_chart chart;
};

bool tour_exists(const struct game_list *games)
{
    return route_of_games(games).count > 0;
}

/* The traveller sets out for the next stop after a new win. Someone else is there at once. */
static void reload(struct map *map, bool opening)
{
    const struct services *services = map->scene.services;
    const int won = map->route.won;
    const int player = traveller_player(&map->traveller);
    map->route = route_make(services->games, services->store, player);
    if (opening || player != map->player) {
        tour_chart_jump(&map->chart, map->route.next);
    } else if (map->route.won > won) {
        map->chart.selected = map->route.next;
    }
    map->medals = medal_count_of(services, player);
    map->player = player;
}

static const struct route_stop *selected(const struct map *map)
{
    return &map->route.stops[map->chart.selected];
}

static bool is_open(const struct map *map)
{
    return map->chart.selected <= map->route.reach;
}

static void add_faces(const struct map *map, struct ui *ui, int lines)
{
    const struct route_stop *at = selected(map);
    const int side = ui_lines(ui, lines);
    for (int seat = 1; seat < SIM_MAX_SEATS; seat += SIM_TEAMS) {
        const struct game_rival *rival = route_rival(at, seat);
        if (rival != NULL) {
            struct portrait_subject face = route_face(map->scene.services, at->game, rival);
            face.act.ticks = map->chart.ticks;
            portrait_add(ui, map->scene.services, face, (struct ui_box){.width = side});
        }
    }
}

static void add_standing(const struct map *map, struct ui *ui)
{
    const struct route_stop *at = selected(map);
    if (!is_open(map)) {
        ui_text(ui, UI_DIM,
                ui_format(ui, _("Beat %s first."),
                          route_rivals_text(ui, &map->route.stops[map->route.reach])));
    } else if (route_is_doubles(at)) {
        ui_text(ui, UI_IN(THEME_GOOD),
                traveller_partner_text(&map->traveller, ui, route_rival(at, 2)->name));
    } else if (!ui_room(ui).low && ui_room(ui).columns >= STOP_WIDTH) {
        ui_text(ui, UI_DIM, route_hint_text(at));
    }
}

/* It is as tall for every stop, so that the map keeps still. */
static bool add_stop(const struct map *map, struct ui *ui)
{
    const struct ui_room room = ui_room(ui);
    const struct route_stop *at = selected(map);
    const int lines = room.low ? 0 : room.narrow ? UPRIGHT_STOP_LINES : STOP_LINES;
    const struct ui_box box = {
        "place",   ui_cells(ui, STOP_WIDTH), ui_lines(ui, lines + 1),
        .grow = 1, .centred = true,          .colour = at->won ? THEME_GOLD : THEME_FIRST};
    ui_panel(ui, NULL, box);
    ui_row(ui, (struct ui_box){.grow = 1});
    if (room.columns >= STOP_WIDTH && !(room.narrow && room.low)) {
        add_faces(map, ui, room.low || room.narrow ? 2 : STOP_LINES);
    }
    ui_column(ui,
              (struct ui_box){.width = ui_cells(ui, 1), .grow = 1, .centred = true, .tight = true});
    ui_text(ui,
            (struct ui_look){at->won ? THEME_GOLD : THEME_TEXT,
                             .size = room.narrow ? UI_PLAIN : UI_HEADING},
            /* Translators: a place on the tour, and who is met there. */
            ui_format(ui, at->won ? _("★ %s: %s") : _("%s: %s"), _(at->stop->place),
                      route_rivals_text(ui, at)));
    ui_text(ui, UI_IN(THEME_FIRST), route_terms_text(ui, at));
    add_standing(map, ui);
    ui_end(ui);
    ui_column(ui, (struct ui_box){.centred = true});
    const bool chosen =
        ui_button_with(ui, (struct ui_button){"play", _("Play"), .primary = is_open(map),
                                              .disabled = !is_open(map), .pointer_only = true});
    ui_end(ui);
    ui_end(ui);
    ui_end(ui);
    return chosen;
}

/* A button, or a command where there is no room for one. */
static bool add_way(struct ui *ui, struct ui_button button, enum action action)
{
    const struct ui_room room = ui_room(ui);
    if (room.low || room.narrow) {
        return ui_action(ui, button.id, action, button.label);
    }
    return ui_button_with(ui, button);
}

static struct scene *add_ways(struct map *map, struct ui *ui)
{
    struct services *services = map->scene.services;
    const struct medal_count medals = map->medals;
    const struct game *game = map->route.stops[0].game;
    struct scene *opened = NULL;
    if (medals.possible > 0 &&
        add_way(
            ui,
            (struct ui_button){"trials", _("Trials"),
                               .note = ui_format(ui, _("%d of %d"), medals.held, medals.possible)},
            ACTION_EXTRA)) {
        opened = trial_list_new(&map->traveller, map->scene.music);
    }
    if (add_way(ui, (struct ui_button){"challenge", .label = _("Today's challenge")},
                ACTION_REWIND)) {
        opened = challenge_page_new(&map->traveller, challenge_today, map->scene.music);
    }
    if (game->action->training != NULL &&
        add_way(ui, (struct ui_button){"training", .label = _("Training")}, ACTION_SPECIAL)) {
        const struct match_plan plan = traveller_plan(&map->traveller, game);
        opened = match_flow_train(services, &plan);
    }
    if (add_way(ui,
                (struct ui_button){"player", _("Player"), traveller_name(&map->traveller, ui),
                                   .cut_note = true},
                ACTION_SWITCH)) {
        opened = party_screen_new(services, game, map->traveller.member);
    }
    if (map->route.stops[map->route.count - 1].won &&
        add_way(ui, (struct ui_button){"ending", .label = _("The ending")}, ACTION_FORWARD)) {
        opened = tour_ending_new(&map->traveller);
    }
    return opened;
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct map *map = (struct map *)scene;
    const struct ui_room room = ui_room(ui);
    const bool beside = !room.low && !room.narrow;
    ui_begin_with(
        ui, (struct ui_page){_("The tour"), .remark = ui_format(ui, _("%d of %d won"),
                                                                map->route.won, map->route.count)});
    if (traveller_listen(&map->traveller, ui, route_is_doubles(selected(map)) && is_open(map))) {
        reload(map, false);
    }
    const struct match_plan plan = traveller_plan(&map->traveller, map->route.stops[0].game);
    bool play = tour_chart_add(ui, &map->chart, portrait_of_seat(scene->services, &plan, 0));
    ui_row(ui, (struct ui_box){0});
    play = add_stop(map, ui) || play;
    if (beside) {
        ui_panel(
            ui, NULL,
            (struct ui_box){.width = ui_cells(ui, WAYS_WIDTH), .centred = true, .tight = true});
    }
    struct scene *opened = add_ways(map, ui);
    if (beside) {
        ui_end(ui);
    }
    ui_end(ui);
    const int step = ui_action_pair(ui, "stop", ACTION_PREVIOUS, ACTION_NEXT, _("Travel"));
    map->chart.selected = int_clamp(map->chart.selected + step, 0, map->route.count - 1);
    if (opened != NULL) {
        return scene_push(opened);
    }
    if (ui_back(ui)) {
        return scene_pop();
    }
    if (play && !is_open(map)) {
        ui_play(ui, UI_SOUND_REFUSE);
    } else if (play) {
        return scene_push(tour_visit_new(&map->traveller, *selected(map), scene->music));
    }
    return scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    (void)input;
    tour_chart_update(&((struct map *)scene)->chart);
    return scene_stay();
}

static void resume(struct scene *scene)
{
    reload((struct map *)scene, false);
}

static void destroy(struct scene *scene)
{
    tour_chart_free(&((struct map *)scene)->chart);
    free(scene);
}

static const struct scene_type map_type = {
    .name = "tour", .frame = frame, .update = update, .resume = resume, .destroy = destroy};

struct scene *tour_map_new(struct services *services, enum device device)
{
    struct map *map = scene_new(&map_type, services, sizeof *map);
    map->scene.music = asset_get(&shell_assets, "tour.mml");
    store_refresh(services->store);
    map->traveller = traveller_make(services, device);
    map->chart = (struct tour_chart){services, .route = &map->route};
    reload(map, true);
    return &map->scene;
}
