#include "core/shell/launcher.h"

#include "core/base/memory.h"
#include "core/scene/menu.h"
#include "core/scene/share.h"
#include "core/shell/layout.h"
#include "core/shell/logo.h"
#include "core/shell/match/demo.h"
#include "core/shell/online/menu.h"
#include "core/shell/options/options.h"
#include "core/shell/replays/replays.h"
#include "core/shell/title/records_panel.h"
#include "core/shell/title/title.h"

#include <stdlib.h>

extern const struct asset_pack shell_assets;

/* The rows after the games. */
enum extra { EXTRA_ONLINE, EXTRA_REPLAYS, EXTRA_OPTIONS, EXTRA_QUIT, EXTRA_COUNT };

static const struct {
    const char *label;
    const char *about;
} extras[EXTRA_COUNT] = {
    [EXTRA_ONLINE] = {"Online", online_menu_about},
    [EXTRA_REPLAYS] = {"Replays", "Every match is recorded. Watch one again, tick by tick if you "
                                  "like, or take over and change how it ends."},
    [EXTRA_OPTIONS] = {"Options", "Sound, picture and rumble, and the controls of every key set "
                                  "and pad."},
    [EXTRA_QUIT] = {"Quit", "Everything is saved as you go."},
};

enum { MENU_TOP = 68, MENU_ROWS = 7, ROW_HEIGHT = 22 };

struct launcher {
    struct scene scene;
    struct menu menu;
    const struct game *previewed; /* The last game that had the focus. */
    struct scene *preview;        /* NULL until it is needed, and while a game is open. */
    char record[64];
};

static int game_count(const struct launcher *launcher)
{
    return (int)launcher->scene.services->games->count;
}

/* A page is left by closing its tab. */
static bool can_quit(const struct services *services)
{
    return !share_is_offered(services);
}

/* NULL for the rows after the games. */
static const struct game *game_at(const struct launcher *launcher, int row)
{
    return row < game_count(launcher) ? launcher->scene.services->games->items[row] : NULL;
}

static void stop_preview(struct launcher *launcher)
{
    if (launcher->preview != NULL) {
        launcher->preview->type->destroy(launcher->preview);
        launcher->preview = NULL;
    }
}

static void preview(struct launcher *launcher, const struct game *game)
{
    struct services *services = launcher->scene.services;
    stop_preview(launcher);
    launcher->previewed = game;
    if (game->hosted != NULL) {
        launcher->preview = game->hosted->preview(services, LAYOUT_PICTURE);
        game->hosted->describe_record(services, launcher->record, sizeof launcher->record);
    } else {
        launcher->preview = demo_preview(services, game, LAYOUT_PICTURE);
        records_panel_describe(services->store, game, launcher->record, sizeof launcher->record);
    }
}

static void resume(struct scene *scene)
{
    struct launcher *launcher = (struct launcher *)scene;
    preview(launcher, launcher->previewed);
}

static struct scene_change choose(const struct launcher *launcher, enum device device)
{
    struct services *services = launcher->scene.services;
    const int row = launcher->menu.focus;
    if (row < game_count(launcher)) {
        return scene_push(title_new(services, game_at(launcher, row), device));
    }
    if (row - game_count(launcher) == EXTRA_ONLINE) {
        return scene_push(online_menu_new(services));
    }
    if (row - game_count(launcher) == EXTRA_REPLAYS) {
        return scene_push(replays_new(services));
    }
    return row - game_count(launcher) == EXTRA_OPTIONS ? scene_push(options_new(services))
                                                       : scene_quit();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct launcher *launcher = (struct launcher *)scene;
    const struct menu_event event = menu_update(&launcher->menu, input, scene->services);
    /* Going back only reaches for Quit, so that one press too many does not close the arcade. */
    if (event.back && can_quit(scene->services)) {
        menu_focus(&launcher->menu, game_count(launcher) + EXTRA_QUIT);
    }
    const struct game *game = game_at(launcher, launcher->menu.focus);
    if (launcher->preview == NULL || (game != NULL && game != launcher->previewed)) {
        preview(launcher, game != NULL ? game : launcher->previewed);
    }
    scene_update_preview(launcher->preview);
    if (!event.chosen) {
        return scene_stay();
    }
    stop_preview(launcher);
    return choose(launcher, input->device);
}

static void draw_about(const struct launcher *launcher, struct canvas *canvas)
{
    const struct rect column = LAYOUT_COLUMN;
    const int top = MENU_TOP + MENU_ROWS * ROW_HEIGHT + THEME_MARGIN;
    const struct rect panel = {column.x, top, column.w, column.y + column.h - top};
    const struct rect inside = rect_inset(panel, THEME_MARGIN);
    const int row = launcher->menu.focus;
    const struct game *game = game_at(launcher, row);
    theme_panel(canvas, panel);
    text_draw_wrapped(canvas, inside, (struct text_style){.colour = THEME_TEXT},
                      game != NULL ? game->about : extras[row - game_count(launcher)].about);
    if (game != NULL) {
        const int y = inside.y + inside.h - FONT_SMALL_HEIGHT;
        canvas_fill(canvas, (struct rect){inside.x, y - THEME_MARGIN + 1, inside.w, 1}, THEME_LINE);
        text_printf(canvas, inside.x, y,
                    (struct text_style){.colour = THEME_GOLD, .max_width = inside.w},
                    TEXT_STAR " %s", launcher->record);
    }
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct launcher *launcher = (const struct launcher *)scene;
    struct canvas *canvas = &screen->canvas;
    if (launcher->preview != NULL) {
        launcher->preview->type->draw(launcher->preview, screen);
    }
    logo_draw(canvas, (struct rect){THEME_MARGIN, THEME_MARGIN, LAYOUT_COLUMN_WIDTH,
                                    MENU_TOP - 2 * THEME_MARGIN});
    menu_draw_frame(&launcher->menu, canvas);
    for (int row = launcher->menu.top; row < menu_end(&launcher->menu); row++) {
        const struct game *game = game_at(launcher, row);
        menu_draw_row(&launcher->menu, canvas, row,
                      game != NULL ? game->title : extras[row - game_count(launcher)].label, NULL);
    }
    draw_about(launcher, canvas);
}

static void hints(const struct scene *scene, struct hints *hints)
{
    if (can_quit(scene->services)) {
        menu_add_hints(hints, "to Quit");
    } else {
        hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "move");
        hints_add(hints, ACTION_CONFIRM, "choose");
    }
}

static void destroy(struct scene *scene)
{
    stop_preview((struct launcher *)scene);
    free(scene);
}

static const struct scene_type launcher_type = {
    .name = "launcher",
    .update = update,
    .draw = draw,
    .hints = hints,
    .resume = resume,
    .destroy = destroy,
};

struct scene *launcher_new(struct services *services, const struct game *focus)
{
    struct launcher *launcher = memory_new(1, sizeof *launcher);
    launcher->scene = (struct scene){.type = &launcher_type,
                                     .services = services,
                                     .music = asset_get(&shell_assets, "launcher.mml")};
    launcher->menu = (struct menu){
        .area = {THEME_MARGIN, MENU_TOP, LAYOUT_COLUMN_WIDTH, MENU_ROWS * ROW_HEIGHT},
        .row_height = ROW_HEIGHT,
        .count = game_count(launcher) + (can_quit(services) ? EXTRA_COUNT : EXTRA_QUIT),
    };
    for (int row = 0; row < game_count(launcher); row++) {
        if (game_at(launcher, row) == focus) {
            menu_focus(&launcher->menu, row);
        }
    }
    launcher->previewed = game_at(launcher, launcher->menu.focus);
    return &launcher->scene;
}
