#include "core/shell/launcher.h"

#include "core/party/party.h"
#include "core/scene/share.h"
#include "core/shell/contest/flow.h"
#include "core/shell/fame/hall.h"
#include "core/shell/logo.h"
#include "core/shell/match/demo.h"
#include "core/shell/online/menu.h"
#include "core/shell/options/options.h"
#include "core/shell/party/screen.h"
#include "core/shell/party/strip.h"
#include "core/shell/replays/replays.h"
#include "core/shell/title/records_panel.h"
#include "core/shell/title/title.h"
#include "core/shell/tour/map.h"

#include <stdlib.h>

extern const struct asset_pack shell_assets;

/* In characters, and lines. */
enum { MENU_WIDTH = 36, LOW_MENU_WIDTH = 26, ABOUT_LINES = 3, LINES_FOR_ALL = 40 };

enum { RECORD_SIZE = 256 };

static const struct asset *launcher_tune(void)
{
    return asset_get(&shell_assets, "launcher.mml");
}

static struct scene *open_tour(struct services *services, const struct ui *ui)
{
    return tour_map_new(services, ui_device(ui));
}

static struct scene *open_party(struct services *services, const struct ui *ui)
{
    party_join_pressers(services->party, ui_input(ui));
    return party_screen_new(services, NULL, ui_device(ui));
}

/* They join afterwards, since a cup begins at once for a party that had joined already. */
static struct scene *open_cup(struct services *services, const struct ui *ui)
{
    struct scene *cup = contest_flow_new(services, NULL, ui_device(ui), launcher_tune());
    party_join_pressers(services->party, ui_input(ui));
    return cup;
}

/* The rows after the games: the ways to play several of them, */
static const struct way {
    const char *id;
    const char *label;
    const char *about;
    struct scene *(*open)(struct services *services, const struct ui *ui);
    bool (*is_offered)(const struct game_list *games); /* NULL if it always is. */
} ways[] = {
    {"tour", N_("Tour"), tour_about, open_tour, .is_offered = tour_exists},
    {"party", N_("Party"),
     N_("Up to eight people join once. Their names, colours, characters and controls follow them "
        "into every game."),
     .open = open_party},
    {"cup", N_("The cup"),
     N_("For 3 to 8 people, in about 20 minutes: short matches with changing partners and "
        "variants, a joust, and a final."),
     open_cup, contest_flow_offers_cup},
};

/* and the rest. */
static const struct extra {
    const char *id;
    const char *label;
    const char *about;
    struct scene *(*open)(struct services *services);
} extras[] = {
    {"online", N_("Online"), online_menu_about, online_menu_new},
    {"replays", N_("Replays"),
     N_("Every match is recorded. Watch one again, slowly if you like, or take over and change how "
        "it ends."),
     replays_new},
    {"fame", N_("Hall of fame"),
     N_("Who has won the cups and tournaments, head-to-heads and bests, with their replays."),
     hall_new},
    {"options", N_("Options"),
     N_("Sound, picture and the size of text, the controls, and backups."), options_new},
};

struct launcher {
    struct scene scene;
    const struct game *previewed; /* The last game that had the focus. */
    struct scene *preview;        /* NULL while a game is open. */
    char record[RECORD_SIZE];
    bool asking; /* Whether to quit. */
};

static void stop_preview(struct launcher *launcher)
{
    if (launcher->preview != NULL) {
        launcher->preview->type->destroy(launcher->preview);
        launcher->preview = NULL;
    }
}

static void start_preview(struct launcher *launcher)
{
    const struct game *game = launcher->previewed;
    struct services *services = launcher->scene.services;
    stop_preview(launcher);
    if (game->hosted != NULL) {
        launcher->preview = game->hosted->preview(services);
        game->hosted->describe_record(services, launcher->record, sizeof launcher->record);
    } else {
        launcher->preview = demo_preview(services, game);
        records_panel_describe(services->store, game, launcher->record, sizeof launcher->record);
    }
}

static void resume(struct scene *scene)
{
    start_preview((struct launcher *)scene);
}

static void add_logo(struct ui *ui, bool beside)
{
    const struct ui_room room = ui_room(ui);
    const bool tight = room.low || (!beside && room.lines < LINES_FOR_ALL);
    ui_picture(ui, (struct ui_box){.height = ui_lines(ui, tight ? 2 : 5), .paint = logo_paint});
}

static void add_about(const struct launcher *launcher, struct ui *ui)
{
    const char *about = ui_about(ui);
    ui_panel(ui, NULL, (struct ui_box){.height = ui_lines(ui, ABOUT_LINES + 2), .centred = true});
    ui_text(ui, UI_BODY, about != NULL ? about : _(launcher->previewed->about));
    if (about == NULL) {
        ui_text(ui, UI_IN(THEME_GOLD), ui_format(ui, TEXT_STAR " %s", launcher->record));
    }
    ui_end(ui);
}

static void add_preview(const struct launcher *launcher, struct ui *ui, bool beside)
{
    const struct ui_room room = ui_room(ui);
    ui_column(ui, (struct ui_box){.grow = 1});
    if (launcher->preview != NULL) {
        scene_embed(launcher->preview, ui);
    }
    party_strip_add(ui, launcher->scene.services);
    if (beside ? !room.low : room.lines >= LINES_FOR_ALL) {
        add_about(launcher, ui);
    }
    ui_end(ui);
}

static struct scene_change add_rows(struct launcher *launcher, struct ui *ui)
{
    struct services *services = launcher->scene.services;
    for (size_t i = 0; i < services->games->count; i++) {
        const struct game *game = services->games->items[i];
        if (ui_button_with(ui, (struct ui_button){game->id, _(game->title),
                                                  .first = game == launcher->previewed})) {
            launcher->previewed = game;
            stop_preview(launcher);
            party_join_pressers(services->party, ui_input(ui));
            return scene_push(title_new(services, game, ui_device(ui)));
        }
    }
    ui_rule(ui);
    for (const struct way *way = ways; way < ways + COUNT_OF(ways); way++) {
        if ((way->is_offered == NULL || way->is_offered(services->games)) &&
            ui_button_with(ui,
                           (struct ui_button){way->id, _(way->label), .about = _(way->about)})) {
            stop_preview(launcher);
            return scene_push(way->open(services, ui));
        }
    }
    ui_rule(ui);
    for (size_t i = 0; i < COUNT_OF(extras); i++) {
        if (ui_button_with(ui, (struct ui_button){extras[i].id, _(extras[i].label),
                                                  .about = _(extras[i].about)})) {
            stop_preview(launcher);
            return scene_push(extras[i].open(services));
        }
    }
    if (share_is_offered(services)) { /* A page is left by closing its tab. */
        const struct ui_button files = {
            "files", _("Files"), share_files_are_at_risk(services) ? _("Back up") : NULL,
            .about = _("What this browser keeps for you. It may clear that, so take a backup.")};
        if (ui_button_with(ui, files)) {
            share_show_files(services);
        }
        return scene_stay();
    }
    /* Going back only reaches for Quit, so that one press too many does not close the arcade. */
    if (ui_command(ui, (struct ui_command){"back", _("To Quit"), action_bit(ACTION_BACK),
                                           .shortcut = true}) != 0) {
        ui_focus(ui, "quit");
    }
    const struct ui_button quit = {"quit", _("Quit"), .about = _("Everything is saved as you go.")};
    if (!ui_button_with(ui, quit)) {
        return scene_stay();
    }
    launcher->asking = party_present(services->party).count > 1;
    return launcher->asking ? scene_stay() : scene_quit();
}

/* Among several, one person's B and another's A would be enough to end the evening. */
static struct scene_change ask_to_quit(struct launcher *launcher, struct ui *ui)
{
    const enum ui_answer answer =
        ui_ask(ui, (struct ui_question){"quit-party", _("Quit the arcade?"),
                                        .text = _("Others have joined too. Everything is saved."),
                                        .no = _("Play on"), .yes = _("Quit")});
    launcher->asking = answer == UI_UNANSWERED;
    return answer == UI_YES ? scene_quit() : scene_stay();
}

static void follow_focus(struct launcher *launcher, const struct ui *ui)
{
    const struct game_list *games = launcher->scene.services->games;
    for (size_t i = 0; i < games->count && ui_has_input(ui); i++) {
        if (ui_focused(ui, games->items[i]->id) && games->items[i] != launcher->previewed) {
            launcher->previewed = games->items[i];
            stop_preview(launcher);
        }
    }
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct launcher *launcher = (struct launcher *)scene;
    const struct ui_room room = ui_room(ui);
    const bool beside = !room.narrow || (room.low && room.columns > 2 * LOW_MENU_WIDTH);
    ui_begin(ui, NULL);
    follow_focus(launcher, ui);
    ui_row(ui, (struct ui_box){.grow = 1});
    ui_column(ui, (struct ui_box){.width = ui_cells(ui, room.low ? LOW_MENU_WIDTH : MENU_WIDTH),
                                  .grow = !beside});
    add_logo(ui, beside);
    if (!beside && !room.low) {
        add_preview(launcher, ui, beside);
    }
    const bool fills = beside || room.low;
    const struct ui_box menu = {"menu", .grow = fills, .centred = true, .scrolls = fills,
                                .large = beside || room.touch};
    if (room.touch) {
        ui_column(ui, menu);
    } else {
        ui_panel(ui, NULL, menu);
    }
    const struct scene_change change = add_rows(launcher, ui);
    ui_end(ui);
    ui_end(ui);
    if (beside) {
        add_preview(launcher, ui, beside);
    }
    if (launcher->asking) {
        ui_end(ui);
        return ask_to_quit(launcher, ui);
    }
    return change;
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct launcher *launcher = (struct launcher *)scene;
    (void)input;
    if (launcher->preview == NULL) {
        start_preview(launcher);
    }
    scene_update_preview(launcher->preview);
    return scene_stay();
}

static void destroy(struct scene *scene)
{
    stop_preview((struct launcher *)scene);
    free(scene);
}

static const struct scene_type launcher_type = {
    .name = "launcher",
    .frame = frame,
    .update = update,
    .resume = resume,
    .destroy = destroy,
};

struct scene *launcher_new(struct services *services, const struct game *focus)
{
    struct launcher *launcher = scene_new(&launcher_type, services, sizeof *launcher);
    launcher->scene.music = launcher_tune();
    launcher->previewed = focus != NULL ? focus : services->games->items[0];
    return &launcher->scene;
}
