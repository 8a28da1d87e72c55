#include "core/shell/title/title.h"

#include "core/base/memory.h"
#include "core/input/codes.h"
#include "core/scene/controllers.h"
#include "core/scene/lineup.h"
#include "core/scene/menu.h"
#include "core/shell/layout.h"
#include "core/shell/match/demo.h"
#include "core/shell/match/flow.h"
#include "core/shell/title/records_panel.h"
#include "core/shell/title/seating.h"

#include <stdlib.h>

/* The game's options follow the seats, and Back follows them. */
enum row { ROW_START, ROW_FIRST_SEAT, ROW_FIRST_OPTION = ROW_FIRST_SEAT + SIM_TEAMS };

enum { IDLE_TICKS = 20 * SCENE_TICK_RATE, ROW_HEIGHT = 20, MENU_TOP = 34 };

struct title {
    struct scene scene;
    const struct game *game;
    struct match_view view;
    struct seating seating;
    struct menu menu;
    bool has_free_pad;
    int ticks;
    int idle_ticks;
};

static struct setting option_at(const struct game *game, size_t row)
{
    return game_setting(game, (row + game->action->sim->option_count) % game_setting_count(game));
}

static int back_row(const struct title *title)
{
    return title->menu.count - 1;
}

static void adjust(struct title *title, int row, int step, const struct input *input)
{
    if (row < ROW_FIRST_OPTION) {
        seating_cycle(&title->seating, row - ROW_FIRST_SEAT, step, input);
    } else {
        const struct setting setting = option_at(title->game, (size_t)(row - ROW_FIRST_OPTION));
        settings_cycle(title->scene.host->store, &setting, step);
    }
}

static struct scene_change work_menu(struct title *title, const struct input *input)
{
    struct host *host = title->scene.host;
    const struct menu_event event = menu_update(&title->menu, input, host);
    const int row = title->menu.focus;
    if (event.back || (event.chosen && row == back_row(title))) {
        return scene_pop();
    }
    const bool start_button = input_pressed(input, ACTION_START) && device_is_pad(input->device);
    if ((event.chosen && row == ROW_START) || input_key(input, CODE_KEY_S) || start_button) {
        const struct match_plan plan = match_plan_make(host, title->game, title->seating.seats);
        return scene_push(match_flow_play(host, &plan));
    }
    if (input_key(input, CODE_KEY_1) || input_key(input, CODE_KEY_2)) {
        adjust(title, ROW_FIRST_SEAT + input->code - CODE_KEY_1, 1, input);
        host_play(host, HOST_SOUND_MOVE);
    } else if (row != ROW_START && row != back_row(title)) {
        const int step = menu_adjustment(event, host);
        if (step != 0) {
            adjust(title, row, step, input);
        }
    }
    return scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct title *title = (struct title *)scene;
    title->ticks++;
    title->idle_ticks = input->active ? 0 : title->idle_ticks + 1;
    if (title->idle_ticks > IDLE_TICKS) {
        title->idle_ticks = 0;
        return scene_push(demo_new(scene->host, title->game, scene->music));
    }
    const bool joined = seating_update(&title->seating, input);
    title->has_free_pad = seats_free_pad(title->seating.seats, input) != DEVICE_NONE;
    if (joined) {
        host_play(scene->host, HOST_SOUND_CHOOSE);
        return scene_stay();
    }
    return work_menu(title, input);
}

static void draw_menu(const struct title *title, struct canvas *canvas)
{
    const struct game *game = title->game;
    const struct menu *menu = &title->menu;
    theme_panel(canvas, rect_inset(menu->area, -THEME_GAP));
    menu_draw_frame(menu, canvas);
    menu_draw_row(menu, canvas, ROW_START, "Start", NULL);
    for (int side = 0; side < SIM_TEAMS; side++) {
        menu_draw_row(menu, canvas, ROW_FIRST_SEAT + side, game->action->sides[side],
                      seat_label(title->seating.seats.of[side]));
    }
    for (size_t i = 0; i < game_setting_count(game); i++) {
        const struct setting option = option_at(game, i);
        const int value = settings_get(title->scene.host->store, &option);
        char number[16];
        snprintf(number, sizeof number, "%d", value);
        menu_draw_row(menu, canvas, ROW_FIRST_OPTION + (int)i, option.label,
                      option.names != NULL ? option.names[value] : number);
    }
    menu_draw_row(menu, canvas, back_row(title), "Back", NULL);
}

/* A word about the seats, or NULL. */
static const char *seating_remark(const struct title *title)
{
    const struct seats seats = title->seating.seats;
    if (seats.of[0] == seats.of[1] && seat_device(seats.of[0]) != DEVICE_NONE) {
        return "Practice: you move both at once.";
    }
    const bool room =
        !device_is_pad(seat_device(seats.of[0])) || !device_is_pad(seat_device(seats.of[1]));
    return title->has_free_pad && room ? "Press A on a free pad to join." : NULL;
}

static void draw_splash(const struct title *title, struct screen *screen)
{
    static const struct recording_labels none = {0};
    const struct view *view = title->game->action->view;
    const struct seats seats = title->seating.seats;
    const enum sim_player players[] = {seat_player(seats.of[0]), seat_player(seats.of[1])};
    struct view_context context = lineup_context(title->view.art, players, SIM_TEAMS, &none);
    lineup_apply_settings(&context, title->scene.host, title->game);
    view->draw_splash(title->view.looks, title->ticks, &context,
                      screen_stage(screen, LAYOUT_PICTURE, view->width, view->height));
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct title *title = (const struct title *)scene;
    struct canvas *canvas = &screen->canvas;
    const struct rect column = LAYOUT_COLUMN;
    draw_splash(title, screen);
    theme_header(canvas, title->game->title, NULL);
    draw_menu(title, canvas);

    const struct rect records = {column.x, column.y + column.h - RECORDS_PANEL_HEIGHT, column.w,
                                 RECORDS_PANEL_HEIGHT};
    struct rect words = {column.x + THEME_GAP,
                         title->menu.area.y + title->menu.area.h + THEME_GAP + THEME_MARGIN,
                         column.w - 2 * THEME_GAP, 0};
    const char *remark = seating_remark(title);
    if (remark != NULL) {
        text_draw(canvas, words.x, words.y, (struct text_style){.colour = THEME_GOOD}, remark);
        words.y += FONT_SMALL_HEIGHT + THEME_GAP;
    }
    words.h = records.y - words.y;
    text_draw_wrapped(canvas, words, (struct text_style){.colour = THEME_DIM},
                      title->game->action->how_to_play);
    if (title->game->action->measures != 0) {
        records_panel_draw(canvas, records, scene->host->store, title->game);
    }
}

static void hints(const struct scene *scene, struct hints *hints)
{
    const struct title *title = (const struct title *)scene;
    const struct host *host = scene->host;
    hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "move");
    hints_add_pair(hints, ACTION_LEFT, ACTION_RIGHT, "change");
    hints_add(hints, ACTION_CONFIRM, "choose");
    if (!device_is_pad(controllers_last_used(host))) {
        hints_add_note(hints, "1", title->game->action->sides[0]);
        hints_add_note(hints, "2", title->game->action->sides[1]);
        hints_add_note(hints, controllers_label(host, DEVICE_CURSOR_KEYS, CODE_KEY_S).text,
                       "start");
    }
    hints_add(hints, ACTION_BACK, "back");
}

static void destroy(struct scene *scene)
{
    match_view_free(&((struct title *)scene)->view);
    free(scene);
}

static const struct scene_type title_type = {
    .name = "title",
    .update = update,
    .draw = draw,
    .hints = hints,
    .destroy = destroy,
};

struct scene *title_new(struct host *host, const struct game *game, enum device opener)
{
    if (game->hosted != NULL) {
        return game->hosted->title(host);
    }
    const struct action_game *action = game->action;
    struct title *title = memory_new(1, sizeof *title);
    title->scene = (struct scene){
        .type = &title_type,
        .host = host,
        .music = action->title_tune != NULL ? asset_get(action->assets, action->title_tune) : NULL,
    };
    title->game = game;
    title->view = match_view_make(host, game);
    title->seating = seating_make(host->store, game, opener);
    /* So that the first frame has the seats right. */
    const struct input idle = controllers_idle_input(host);
    seating_update(&title->seating, &idle);

    const int rows = ROW_FIRST_OPTION + (int)game_setting_count(game) + 1;
    title->menu = (struct menu){
        .area = {THEME_MARGIN + THEME_GAP, MENU_TOP, LAYOUT_COLUMN_WIDTH - 2 * THEME_GAP,
                 rows * ROW_HEIGHT},
        .row_height = ROW_HEIGHT,
        .count = rows,
    };
    return &title->scene;
}
