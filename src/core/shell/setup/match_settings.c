#include "core/shell/setup/match_settings.h"

#include "core/base/memory.h"
#include "core/scene/menu.h"
#include "core/shell/match/plan.h"
#include "core/ui/theme.h"

/* The game's settings come first, and then its court, if it has a choice of them. */
enum { ROW_DEFAULTS_FROM_END = 2, ROW_DONE_FROM_END = 1 };
enum { WIDTH = 330, ROW_HEIGHT = MENU_LARGE_ROW, MOST_ROWS = 12, NOTE_HEIGHT = 18 };

struct match_settings {
    struct scene scene;
    const struct game *game;
    struct rect window;
    struct menu menu;
    struct error objection;
};

struct value_text {
    char text[32];
};

static struct value_text describe_value(const struct choice *choices, int value)
{
    struct value_text shown;
    if (choices != NULL) {
        snprintf(shown.text, sizeof shown.text, "%s", choice_label(&choices[value]));
    } else {
        snprintf(shown.text, sizeof shown.text, "%d", value);
    }
    return shown;
}

void match_settings_describe(const struct sim *sim, const struct sim_setup *setup,
                             struct buffer *out)
{
    const char *separator = "";
    for (size_t i = 0; i < sim->option_count; i++) {
        const struct sim_option *option = &sim->options[i];
        if (setup->options[i] != option->fallback) {
            buffer_printf(out, "%s%s: %s", separator, option->label,
                          describe_value(option->choices, setup->options[i]).text);
            separator = ", ";
        }
    }
}

static struct match_plan plan_of(const struct match_settings *settings)
{
    static const struct seats seats = {{SEAT_EASY, SEAT_EASY}, SIM_TEAMS};
    return match_plan_make(settings->scene.services->store, settings->game, seats);
}

static void cycle_setting(struct match_settings *settings, size_t index, int step)
{
    struct services *services = settings->scene.services;
    const struct sim *sim = settings->game->action->sim;
    const struct setting setting = game_setting(settings->game, index);
    if (index >= sim->option_count) {
        settings_cycle(services->store, &setting, step);
        return;
    }
    store_begin(services->store);
    struct sim_setup setup = game_setup(settings->game, services->store, 0);
    const int place = setup.options[index] - setting.least + step;
    setup.options[index] =
        (uint8_t)(setting.least + int_wrap(place, setting.count - setting.least));
    sim_choose_rules(sim, &setup);
    if (sim_check_setup(sim, &setup, &settings->objection)) {
        settings_set(services->store, &setting, setup.options[index]);
    } else {
        services_play(services, UI_SOUND_REFUSE);
    }
    store_commit_or_hold(services->store);
}

static void restore_defaults(const struct match_settings *settings)
{
    struct store *store = settings->scene.services->store;
    store_begin(store);
    for (size_t i = 0; i < settings->game->action->sim->option_count; i++) {
        const struct setting setting = game_setting(settings->game, i);
        if (settings_get(store, &setting) != setting.fallback) {
            settings_set(store, &setting, setting.fallback);
        }
    }
    store_commit_or_hold(store);
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct match_settings *settings = (struct match_settings *)scene;
    const struct menu_event event = menu_update(&settings->menu, input, scene->services);
    const int row = settings->menu.focus;
    const int from_end = settings->menu.count - row;
    if (event.back || (event.chosen && from_end == ROW_DONE_FROM_END)) {
        return scene_pop();
    }
    if (event.moved || event.chosen || event.step != 0) {
        settings->objection.message[0] = '\0';
    }
    if (event.chosen && from_end == ROW_DEFAULTS_FROM_END) {
        restore_defaults(settings);
    }
    const int step = from_end > ROW_DEFAULTS_FROM_END ? menu_adjustment(event, scene->services) : 0;
    if (step != 0 && (size_t)row < game_setting_count(settings->game)) {
        cycle_setting(settings, (size_t)row, step);
    } else if (step != 0) {
        match_plan_cycle_court(scene->services, settings->game, step);
    }
    return scene_stay();
}

static void draw_row(const struct match_settings *settings, struct canvas *canvas,
                     const struct match_plan *plan, int row)
{
    struct services *services = settings->scene.services;
    const struct menu *menu = &settings->menu;
    const size_t index = (size_t)row;
    if (menu->count - row <= ROW_DEFAULTS_FROM_END) {
        menu_draw_row(menu, canvas, row,
                      menu->count - row == ROW_DONE_FROM_END ? "Done" : "Restore the defaults",
                      NULL);
    } else if (index < game_setting_count(settings->game)) {
        const struct setting setting = game_setting(settings->game, index);
        const int value = index < settings->game->action->sim->option_count
                              ? plan->setup.options[index]
                              : settings_get(services->store, &setting);
        menu_draw_row(menu, canvas, row, setting.label,
                      describe_value(setting.choices, value).text);
    } else {
        menu_draw_row(menu, canvas, row, "Court",
                      game_art(services, settings->game)
                          ->courts[match_plan_context(plan, services).court]
                          .name);
    }
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct match_settings *settings = (const struct match_settings *)scene;
    struct canvas *canvas = &screen->canvas;
    const struct match_plan plan = plan_of(settings);
    const struct rect inside = theme_window(canvas, settings->window, "Match settings", THEME_GOLD);
    const bool objecting = settings->objection.message[0] != '\0';
    const char *note = sim_has_default_rules(settings->game->action->sim, &plan.setup)
                           ? "Records can be set under these rules."
                           : "No records are set under these rules.";
    text_draw(canvas, SCREEN_WIDTH / 2, inside.y,
              (struct text_style){objecting ? THEME_BAD : THEME_DIM, FONT_SMALL, TEXT_ALIGN_CENTRE,
                                  1, inside.w},
              objecting ? settings->objection.message : note);
    menu_draw_frame(&settings->menu, canvas);
    for (int row = settings->menu.top; row < menu_end(&settings->menu); row++) {
        draw_row(settings, canvas, &plan, row);
    }
}

static void hints(const struct scene *scene, struct hints *hints)
{
    (void)scene;
    hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "move");
    hints_add_pair(hints, ACTION_LEFT, ACTION_RIGHT, "change");
    hints_add(hints, ACTION_BACK, "back");
}

static const struct scene_type settings_type = {
    .name = "match settings",
    .overlay = true,
    .update = update,
    .draw = draw,
    .hints = hints,
    .destroy = scene_free,
};

struct scene *match_settings_new(struct services *services, const struct game *game)
{
    struct match_settings *settings = memory_new(1, sizeof *settings);
    const int rows = (int)game_setting_count(game) + (game_art(services, game)->court_count > 0) +
                     ROW_DEFAULTS_FROM_END;
    const int height = int_min(rows, MOST_ROWS) * ROW_HEIGHT;
    settings->scene = (struct scene){.type = &settings_type, .services = services, .still = true};
    settings->game = game;
    settings->window = theme_window_rect(WIDTH, NOTE_HEIGHT + height);
    settings->menu = (struct menu){
        .area = menu_at_foot(settings->window, height), .row_height = ROW_HEIGHT, .count = rows};
    return &settings->scene;
}
