#include "core/shell/online/nearby.h"

#include "core/net/listing.h"
#include "core/scene/dialog.h"
#include "core/shell/online/flow.h"
#include "core/shell/online/picture.h"

#include <stdlib.h>

/* In characters. */
enum { LIST_WIDTH = 44, SIDE_WIDTH = 24, WORDS_WIDTH = 72 };

struct nearby {
    struct scene scene;
    struct listing *listing;
    int selected;
    int ticks;
};

static struct scene_change join(struct nearby *nearby, bool watching, enum device device)
{
    const struct listing_game *game = &nearby->listing->games[nearby->selected];
    struct visit_request request = visit_request_make(nearby->scene.services, device);
    request.code.addresses = game->addresses;
    request.watching = watching || !game->announcement.can_play;
    return scene_replace(online_flow_new(nearby->scene.services, &request));
}

static void add_offer(struct ui *ui, const struct listing_game *game)
{
    if (game->protocol != PACKET_PROTOCOL) {
        ui_text(ui, UI_DIM, _("Another version"));
    } else if (game->announcement.can_play) {
        ui_text(ui, UI_IN(THEME_GOOD), _("Wants an opponent"));
    } else if (game->announcement.can_watch) {
        ui_text(ui, UI_IN(THEME_GOLD), _("Open to watch"));
    } else {
        ui_text(ui, UI_DIM, _("Full"));
    }
}

static void add_game(struct ui *ui, const struct game_list *games, const struct listing_game *found)
{
    const struct game *game = game_find(games, found->announcement.game);
    const char *name = found->announcement.name;
    ui_column(ui, (struct ui_box){.grow = 1, .tight = true});
    ui_row(ui, (struct ui_box){0});
    ui_text(ui, (struct ui_look){.size = UI_HEADING, .cut = name[0] != '\0', .grow = 1},
            name[0] != '\0' ? name : _("Someone"));
    ui_text(ui, (struct ui_look){THEME_FIRST, .cut = game == NULL},
            game != NULL ? _(game->title) : found->announcement.game);
    ui_end(ui);
    ui_flow(ui, (struct ui_box){0});
    add_offer(ui, found);
    ui_space(ui);
    ui_text(ui, (struct ui_look){THEME_DIM, .cut = true},
            address_format(&found->addresses.of[0]).text);
    ui_end(ui);
    ui_end(ui);
}

static bool add_list(struct nearby *nearby, struct ui *ui)
{
    const struct ui_list list = {{"games", .grow = 1},
                                 {.verb = _("Join")},
                                 (int)nearby->listing->count,
                                 .looks_first = true};
    ui_panel(ui, NULL, (struct ui_box){.width = ui_cells(ui, LIST_WIDTH), .grow = 1});
    const struct ui_rows rows = ui_list(ui, list, &nearby->selected);
    for (int i = rows.first; i < rows.end; i++) {
        ui_list_row(ui, i);
        add_game(ui, nearby->scene.services->games, &nearby->listing->games[i]);
        ui_end(ui);
    }
    ui_end(ui);
    ui_end(ui);
    return rows.chosen;
}

static void add_listening(const struct nearby *nearby, struct ui *ui, bool any)
{
    const struct ui_room room = ui_room(ui);
    ui_panel(ui, NULL,
             (struct ui_box){
                 .width = ui_cells(ui, SIDE_WIDTH), .grow = !any || room.low, .centred = true});
    if (!(room.low && room.narrow)) {
        ui_column(ui, (struct ui_box){.widest = any ? ui_cells(ui, WORDS_WIDTH) : 0});
        online_picture_add(ui,
                           (struct online_picture){_("The host"), _("Home"), any, nearby->ticks});
        ui_end(ui);
        ui_picture(ui, (struct ui_box){.height = ui_lines(ui, !room.low && !any)});
    }
    ui_column(ui, (struct ui_box){.widest = ui_cells(ui, WORDS_WIDTH)});
    if (!any) {
        ui_text(ui, (struct ui_look){.size = UI_HEADING, TEXT_ALIGN_CENTRE},
                _("Listening for games…"));
    }
    ui_text(ui, UI_CAPTION,
            _("A game shows here a second after it is hosted. If it does not, a firewall or a "
              "guest network may be in the way: try its link instead."));
    ui_end(ui);
    ui_end(ui);
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct nearby *nearby = (struct nearby *)scene;
    const struct ui_room room = ui_room(ui);
    const bool any = nearby->listing->count > 0;
    ui_begin_with(ui, (struct ui_page){_("Games nearby"),
                                       .remark = room.narrow ? NULL : _("On your home network")});
    ui_row(ui, (struct ui_box){.grow = 1, .stacked = !room.low});
    bool joins = any && add_list(nearby, ui);
    if (!any || !(room.low && room.narrow)) {
        add_listening(nearby, ui, any);
    }
    ui_end(ui);
    if (any && room.touch) {
        joins |= ui_command(ui, (struct ui_command){.id = "join", _("Join")}) != 0;
    }
    const bool watches = any && ui_action(ui, "watch", ACTION_EXTRA, _("Watch"));
    if (joins || watches) {
        return join(nearby, watches, ui_device(ui));
    }
    return ui_back(ui) ? scene_pop() : scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct nearby *nearby = (struct nearby *)scene;
    (void)input;
    nearby->ticks++;
    listing_update(nearby->listing);
    return scene_stay();
}

static void destroy(struct scene *scene)
{
    listing_close(((struct nearby *)scene)->listing);
    free(scene);
}

struct scene *nearby_new(struct services *services)
{
    static const struct scene_type type = {
        .name = "games nearby", .frame = frame, .update = update, .destroy = destroy};
    struct error error;
    struct listing *listing = listing_open(services->network, &error);
    if (listing == NULL) {
        return dialog_error(services, _("Could not look for games"),
                            error_sentence(error.message).message);
    }
    struct nearby *nearby = scene_new(&type, services, sizeof *nearby);
    nearby->listing = listing;
    return &nearby->scene;
}
