#include "core/shell/title/more.h"

#include "core/game/lineup.h"
#include "core/shell/match/flow.h"
#include "core/shell/match/portrait.h"
#include "core/shell/title/records_panel.h"
#include "core/shell/title/splash.h"
#include "core/shell/tour/map.h"
#include "core/shell/tour/route.h"

#include <stdlib.h>

enum { PANEL_WIDTH = 40 }; /* In characters. */

/* By then a title picture has come in. */
enum { SETTLED_TICKS = 10 * SCENE_TICK_RATE };

struct more {
    struct scene scene;
    struct match_plan plan;
    struct match_view view; /* For its picture only. */
};

/* For what one person plays: their device, with the name and choices of their seat if they have
 * one. */
static struct match_plan plan_for_one(const struct more *more, enum device device)
{
    struct services *services = more->scene.services;
    struct match_plan seated = more->plan;
    /* The whole keyboard works the menus as the cursor keys. */
    if (!seats_include(seated.seats, device) && !device_is_pad(device) &&
        seats_include(seated.seats, DEVICE_SECOND_KEYS)) {
        device = DEVICE_SECOND_KEYS;
    }
    const int seat = seats_find(seated.seats, device);
    struct match_plan plan =
        match_plan_make(services->store, seated.game,
                        (struct seats){{seat_of_device(device), SEAT_EASY}, SIM_TEAMS});
    match_plan_seat_member(&plan, services, 0, device);
    if (seat >= 0) {
        match_plan_keep_choices(&seated, services);
        match_plan_copy_seat(&plan, 0, &seated, seat);
    }
    return plan;
}

/* A guest takes along the character that their seat shows. */
static struct scene *open_tour(const struct more *more, enum device chooser)
{
    const struct match_plan plan = plan_for_one(more, chooser);
    const enum device device = seat_device(plan.seats.of[0]);
    struct person *person = &more->scene.services->party->members[device].person;
    const struct view_art *art = game_art(more->scene.services, plan.game);
    if (person->player == PLAYERS_GUEST && lineup_guest_character(art, person) == NULL) {
        lineup_dress_guest(art, person, lineup_outfit(plan.labels.characters[0]).character);
    }
    return tour_map_new(more->scene.services, device);
}

static bool add_way(const struct more *more, struct ui *ui, const char *id,
                    struct portrait_subject face, const char *about)
{
    const struct ui_box box = {id, ui_cells(ui, PANEL_WIDTH), .grow = 1, .centred = true,
                               .colour = face.seat.colour};
    const bool chosen = ui_card(ui, box, (struct ui_control){0}).chosen;
    if (!(ui_room(ui).low && ui_room(ui).narrow)) {
        portrait_add(ui, more->scene.services, face,
                     (struct ui_box){.height = ui_lines(ui, ui_room(ui).low ? 0 : 4), .grow = 1});
    }
    ui_text(ui, (struct ui_look){.colour = THEME_GOLD, UI_HEADING, TEXT_ALIGN_CENTRE}, face.name);
    /* As tall on both cards, so that the portraits stand level. */
    ui_column(ui, (struct ui_box){.height = ui_lines(ui, ui_room(ui).low ? 0 : 2)});
    ui_text(ui, UI_CENTRED, about);
    ui_end(ui);
    ui_end(ui);
    return chosen;
}

static struct scene_change add_ways(const struct more *more, struct ui *ui)
{
    struct services *services = more->scene.services;
    const struct game *game = more->plan.game;
    const struct action_game *action = game->action;
    ui_grid(ui, (struct ui_box){.grow = 1});
    if (action->training != NULL) {
        struct portrait_subject face = portrait_of_seat(services, &more->plan, 0);
        face.name = _("Training");
        if (add_way(more, ui, "training", face,
                    _("Learn each shot in turn, in about three minutes."))) {
            const struct match_plan plan = plan_for_one(more, ui_device(ui));
            return scene_push(match_flow_train(services, &plan));
        }
    }
    if (action->stop_count > 0) {
        struct portrait_subject face =
            route_face(services, game, &action->rivals[action->rival_count - 1]);
        face.name = _("Tour");
        if (add_way(more, ui, "tour", face,
                    _("Travel the coast, and beat its rivals on their own courts."))) {
            return scene_push(open_tour(more, ui_device(ui)));
        }
    }
    ui_end(ui);
    return scene_stay();
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    const struct more *more = (struct more *)scene;
    const struct game *game = more->plan.game;
    const struct ui_box panel = {.width = ui_cells(ui, PANEL_WIDTH), .grow = 1};
    struct scene_change change = scene_stay();
    ui_begin(ui, _(game->title));
    if (game->action->training != NULL || game->action->stop_count > 0) {
        change = add_ways(more, ui);
    } else if (!ui_room(ui).low) {
        splash_add(ui, &more->view, &more->plan, SETTLED_TICKS);
    }
    ui_split(ui, (struct ui_box){0});
    ui_panel(ui, _("How to play"), panel);
    ui_text(ui, UI_BODY, _(game->action->how_to_play));
    if (game->action->shortcut != NULL) {
        ui_text(ui, UI_DIM, _(game->action->shortcut->about));
    }
    ui_end(ui);
    records_panel_add(ui, scene->services->store, game, panel);
    ui_end(ui);
    return ui_back(ui) && change.kind == SCENE_STAY ? scene_pop() : change;
}

static void destroy(struct scene *scene)
{
    match_view_free(&((struct more *)scene)->view);
    free(scene);
}

static const struct scene_type more_type = {.name = "more", .frame = frame, .destroy = destroy};

struct scene *title_more_new(struct services *services, const struct match_plan *plan,
                             const struct asset *music)
{
    struct more *more = scene_new(&more_type, services, sizeof *more);
    more->scene.music = music;
    more->scene.still = true;
    more->plan = *plan;
    more->view = match_view_make(services, plan->game);
    return &more->scene;
}
