#include "core/shell/setup/match_settings.h"

#include "core/scene/setting_row.h"
#include "core/shell/match/plan.h"
#include "core/shell/variants/announcement.h"
#include "core/shell/variants/page.h"
#include "core/shell/variants/saved_variants.h"

enum { DIALOG_WIDTH = 54 }; /* In characters. */

struct match_settings {
    struct scene scene;
    const struct game *game;
    struct error objection; /* To the last change that was tried, if its message is not empty. */
    size_t objected_to;
};

/* NULL for none. */
static const char *variants_of(struct ui *ui, const struct match_plan *plan)
{
    return plan->surprise ? _("Surprise me")
                          : announcement_names(ui, plan->game->action, &plan->setup);
}

bool match_settings_add_changes(struct ui *ui, struct ui_look look, const struct match_plan *plan)
{
    const struct sim *sim = plan->game->action->sim;
    const struct sim_setup *setup = &plan->setup;
    const char *all = variants_of(ui, plan);
    for (size_t i = 0; i < sim->option_count; i++) {
        const struct sim_option *option = &sim->options[i];
        const struct setting setting = {.choices = option->choices};
        struct settings_digits digits;
        if (setup->options[i] != option->fallback && !option->variant) {
            /* Translators: a setting and its value. */
            const char *one = ui_format(ui, _("%s: %s"), _(option->label),
                                        settings_value_label(&setting, setup->options[i], &digits));
            all = all != NULL ? ui_format(ui, "%s, %s", all, one) : one;
        }
    }
    if (all != NULL) {
        ui_text(ui, look, all);
    }
    return all != NULL;
}

static struct match_plan plan_of(const struct match_settings *settings)
{
    static const struct seats seats = {{SEAT_EASY, SEAT_EASY}, SIM_TEAMS};
    return match_plan_make(settings->scene.services->store, settings->game, seats);
}

static void cycle_option(struct match_settings *settings, struct ui *ui, size_t index, int step)
{
    struct services *services = settings->scene.services;
    const struct sim *sim = settings->game->action->sim;
    const struct setting setting = game_setting(settings->game, index);
    settings->objection.message[0] = '\0';
    settings->objected_to = index;
    store_begin(services->store);
    struct sim_setup setup = game_setup(settings->game, services->store, 0);
    const int place = setup.options[index] - setting.least + step;
    setup.options[index] =
        (uint8_t)(setting.least + int_wrap(place, setting.count - setting.least));
    sim_choose_rules(sim, &setup);
    if (sim_check_setup(sim, &setup, &settings->objection)) {
        settings_set(services->store, &setting, setup.options[index]);
    } else {
        ui_play(ui, UI_SOUND_REFUSE);
    }
    store_commit_or_hold(services->store);
}

static void restore_defaults(const struct match_settings *settings)
{
    struct store *store = settings->scene.services->store;
    struct error error;
    store_begin(store);
    saved_variants_choose(store, settings->game, "", &error);
    for (size_t i = 0; i < settings->game->action->sim->option_count; i++) {
        const struct setting setting = game_setting(settings->game, i);
        if (settings_get(store, &setting) != setting.fallback) {
            settings_set(store, &setting, setting.fallback);
        }
    }
    store_commit_or_hold(store);
}

static void add_option(struct match_settings *settings, struct ui *ui, size_t index, int value)
{
    const struct setting setting = game_setting(settings->game, index);
    struct settings_digits digits;
    const int step = ui_choice(ui, setting.key, _(setting.label),
                               settings_value_label(&setting, value, &digits));
    if (step != 0) {
        cycle_option(settings, ui, index, step);
    }
    if (settings->objection.message[0] != '\0' && settings->objected_to == index) {
        ui_text(ui, UI_CENTRED_IN(THEME_BAD), error_sentence(settings->objection.message).message);
    }
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct match_settings *settings = (struct match_settings *)scene;
    struct services *services = scene->services;
    const struct game *game = settings->game;
    const struct sim *sim = game->action->sim;
    const struct view_art *art = game_art(services, game);
    const struct match_plan plan = plan_of(settings);
    ui_modal(ui,
             (struct ui_dialog){.title = _("Match settings"), .width = ui_cells(ui, DIALOG_WIDTH)});
    ui_text(ui, UI_CAPTION,
            sim_has_default_rules(sim, &plan.setup) && !plan.surprise
                ? _("Records can be set under these rules.")
                : _("No records are set under these rules."));
    for (size_t i = 0; i < sim->option_count; i++) {
        if (!sim->options[i].variant) {
            add_option(settings, ui, i, plan.setup.options[i]);
        }
    }
    for (size_t i = 0; i < game->option_count; i++) {
        ui_setting(ui, services->store, &game->options[i]);
    }
    if (art->court_count > 0) {
        const int court = match_plan_context(&plan, services).court;
        const int step = ui_choice(ui, "court", _("Court"), art->courts[court].name);
        if (step != 0) {
            match_plan_cycle_court(services, game, step);
        }
    }
    const struct ui_button variants = {"variants", _("Variants"), variants_of(ui, &plan),
                                       .cut_note = true};
    if (game->action->variant_count > 0 && ui_button_with(ui, variants)) {
        return scene_push(variants_page_new(services, game, NULL));
    }
    if (ui_button(ui, "defaults", _("Restore the defaults"))) {
        settings->objection.message[0] = '\0';
        restore_defaults(settings);
    }
    const bool done = ui_button_with(ui, (struct ui_button){"done", _("Done"), .primary = true});
    return ui_back(ui) || done ? scene_pop() : scene_stay();
}

static const struct scene_type settings_type = {
    .name = "match settings", .overlay = true, .frame = frame, .destroy = scene_free};

struct scene *match_settings_new(struct services *services, const struct game *game)
{
    struct match_settings *settings = scene_new(&settings_type, services, sizeof *settings);
    settings->scene.still = true;
    settings->game = game;
    return &settings->scene;
}
