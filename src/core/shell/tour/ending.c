#include "core/shell/tour/tableau.h"
#include "core/shell/tour/visit.h"
#include "core/shell/trials/medal.h"

extern const struct asset_pack shell_assets;

/* The rivals come in one by one, and then take turns to be remembered. */
enum { ARRIVAL_TICKS = 22, MEMORY_TICKS = 200, DEAF_TICKS = 60 };

/* Places in a row of the stand, and from the middle to the nearest: the cup is there. */
enum { PLACES = 8, UPRIGHT_PLACES = 4, AISLE = 33 };

struct ending {
    struct scene scene;
    struct traveller traveller;
    struct route route;
    struct route_stop rivals[COAST_BERTHS]; /* The stops that have one alone. */
    int count;
    int ticks;
};

/* The strongest are at the front, where the champion takes two places. */
static struct tableau_figure figure_of(const struct ending *ending, int index, int places)
{
    const struct route_stop *at = &ending->rivals[index];
    const int age = ending->ticks - index * ARRIVAL_TICKS;
    const int place = ending->count + 1 - index;
    const int out = place % places / 2;
    const int x = place < places ? out * TABLEAU_PITCH + AISLE / 3 : out * TABLEAU_PITCH + AISLE;
    struct tableau_figure figure = {
        route_face(ending->scene.services, at->game, route_rival(at, 1)), place % 2 == 0 ? x : -x,
        .tier = place / places};
    figure.subject.team = figure.x > 0;
    figure.subject.act = age < VIEW_ENTRANCE_TICKS
                             ? (struct view_act){VIEW_ENTERING, age}
                             : (struct view_act){VIEW_CHEERING, age - VIEW_ENTRANCE_TICKS};
    return figure;
}

static void add_picture(const struct ending *ending, struct ui *ui)
{
    const struct route_stop *last = &ending->route.stops[ending->route.count - 1];
    const struct match_plan plan = traveller_plan(&ending->traveller, last->game);
    const int places = ui_room(ui).narrow && !ui_room(ui).low ? UPRIGHT_PLACES : PLACES;
    struct tableau tableau = {ending->scene.services, last, ending->ticks,
                              int_max(1, (ending->count + 1) / places), .places = places};
    while (tableau.count < ending->count && tableau.count * ARRIVAL_TICKS <= ending->ticks) {
        tableau.figures[tableau.count] = figure_of(ending, tableau.count, places);
        tableau.count++;
    }
    struct portrait_subject champion = portrait_of_seat(tableau.services, &plan, 0);
    champion.act = (struct view_act){VIEW_CHEERING, ending->ticks};
    tableau.figures[tableau.count++] = (struct tableau_figure){.subject = champion};
    tableau_add(ui, tableau);
}

static const char *what_is_left(const struct ending *ending, struct ui *ui)
{
    const int stops = ending->route.count - ending->route.won;
    const struct medal_count medals =
        medal_count_of(ending->scene.services, traveller_player(&ending->traveller));
    if (stops > 0) {
        return ui_format(
            ui, P_("%d stop is still to be won.", "%d stops are still to be won.", stops), stops);
    }
    return medals.held < medals.possible
               ? _("Every stop is won, and every rival is yours to play. The trials are waiting.")
               : _("Every stop is won, and every trial is gold. There is nobody left to beat.");
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    const struct ending *ending = (struct ending *)scene;
    const struct ui_room room = ui_room(ui);
    const struct route_stop *remembered =
        &ending->rivals[ending->ticks / MEMORY_TICKS % ending->count];
    const struct game_rival *rival = route_rival(remembered, 1);
    ui_begin_with(ui, (struct ui_page){_("Champion of the coast"),
                                       .deaf_to = ending->ticks < DEAF_TICKS ? UINT32_MAX : 0});
    add_picture(ending, ui);
    ui_panel(ui, NULL, (struct ui_box){.colour = THEME_GOLD, .centred = true});
    if (traveller_player(&ending->traveller) != PLAYERS_GUEST) {
        ui_text(ui, (struct ui_look){.size = UI_HEADING, TEXT_ALIGN_CENTRE, .cut = true},
                traveller_name(&ending->traveller, ui));
    }
    ui_text(ui, UI_CENTRED, what_is_left(ending, ui));
    if (!room.low) { /* As tall for every line, so that the picture keeps still. */
        ui_column(ui,
                  (struct ui_box){.height = ui_lines(ui, room.narrow ? 4 : 2), .centred = true});
        tour_meeting_add_line(ui, rival->name, rival->excuse, UI_PLAIN);
        ui_end(ui);
    }
    ui_end(ui);
    const bool done = ui_action(ui, "continue", ACTION_CONFIRM, _("Continue"));
    const struct ui_command back = {"back", _("Back"), action_bit(ACTION_BACK), .shortcut = true,
                                    .unlisted = true};
    return ui_command(ui, back) != 0 || done ? scene_pop() : scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    (void)input;
    ((struct ending *)scene)->ticks++;
    return scene_stay();
}

static const struct scene_type ending_type = {
    .name = "ending", .frame = frame, .update = update, .destroy = scene_free};

struct scene *tour_ending_new(const struct traveller *traveller)
{
    struct services *services = traveller->services;
    struct ending *ending = scene_new(&ending_type, services, sizeof *ending);
    ending->scene.music = asset_get(&shell_assets, "homecoming.mml");
    ending->scene.keeps_awake = true;
    ending->traveller = *traveller;
    ending->route = route_make(services->games, services->store, traveller_player(traveller));
    for (int i = 0; i < ending->route.count; i++) {
        if (!route_is_doubles(&ending->route.stops[i])) {
            ending->rivals[ending->count++] = ending->route.stops[i];
        }
    }
    return &ending->scene;
}
