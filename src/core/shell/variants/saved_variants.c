#include "core/shell/variants/saved_variants.h"

#include "core/base/utf8.h"

static struct setting surprise_setting(const struct game *game)
{
    return (struct setting){game->id, "surprise", .choices = choice_off_on, .count = 2};
}

static bool allows_variants(struct store *store, const struct game *game, struct error *error)
{
    struct sim_setup setup = game_setup(game, store, 0);
    variants_set(game->action->sim, &setup, game->action->variants[0].setting);
    return sim_check_setup(game->action->sim, &setup, error);
}

bool saved_variants_surprise(struct store *store, const struct game *game)
{
    const struct setting setting = surprise_setting(game);
    struct error error;
    return game->action->variant_count > 0 && settings_get(store, &setting) != 0 &&
           allows_variants(store, game, &error);
}

static void change(struct store *store, const struct setting *setting, int value)
{
    if (settings_get(store, setting) != value) {
        settings_set(store, setting, value);
    }
}

static void save(struct store *store, const struct game *game, const struct sim_setup *setup,
                 bool surprise)
{
    const struct sim *sim = game->action->sim;
    for (size_t i = 0; i < sim->option_count; i++) {
        const struct setting setting = game_setting(game, i);
        if (sim->options[i].variant) {
            change(store, &setting, setup->options[i]);
        }
    }
    const struct setting setting = surprise_setting(game);
    change(store, &setting, surprise);
}

/* Ends the transaction. */
static bool commit_if_sound(struct store *store, const struct game *game,
                            const struct sim_setup *setup, struct error *error)
{
    const bool sound = sim_check_setup(game->action->sim, setup, error);
    if (sound) {
        save(store, game, setup, false);
    }
    store_commit_or_hold(store);
    return sound;
}

bool saved_variants_toggle(struct store *store, const struct game *game, const char *variant,
                           struct error *error)
{
    const struct sim *sim = game->action->sim;
    store_begin(store);
    struct sim_setup setup = game_setup(game, store, 0);
    if (variants_include(sim, &setup, variant)) {
        variants_remove(sim, &setup, variant);
    } else {
        variants_add(sim, &setup, variant);
    }
    return commit_if_sound(store, game, &setup, error);
}

bool saved_variants_choose(struct store *store, const struct game *game, const char *variants,
                           struct error *error)
{
    store_begin(store);
    struct sim_setup setup = game_setup(game, store, 0);
    variants_set(game->action->sim, &setup, variants);
    return commit_if_sound(store, game, &setup, error);
}

bool saved_variants_choose_surprise(struct store *store, const struct game *game,
                                    struct error *error)
{
    store_begin(store);
    const bool sound = allows_variants(store, game, error);
    if (sound) {
        save(store, game, &(struct sim_setup){0}, true);
    }
    store_commit_or_hold(store);
    return sound;
}

struct preset_settings {
    struct setting name;
    struct setting variants;
};

static struct preset_settings preset_settings(const struct game *game, int place)
{
    static const char *const keys[SAVED_VARIANTS_PRESETS][2] = {
        {"preset1_name", "preset1"}, {"preset2_name", "preset2"}, {"preset3_name", "preset3"},
        {"preset4_name", "preset4"}, {"preset5_name", "preset5"}, {"preset6_name", "preset6"},
        {"preset7_name", "preset7"}, {"preset8_name", "preset8"},
    };
    return (struct preset_settings){{game->id, .key = keys[place][0]},
                                    {game->id, .key = keys[place][1]}};
}

struct saved_preset saved_variants_preset(struct store *store, const struct game *game, int place)
{
    const struct sim *sim = game->action->sim;
    const struct preset_settings settings = preset_settings(game, place);
    const char *name = settings_text(store, &settings.name);
    struct sim_setup setup = sim_default_setup(sim, 0);
    struct saved_preset preset = {0};
    if (!variants_set(sim, &setup, settings_text(store, &settings.variants))) {
        settings_reject(store, &settings.variants, _("variants of this game, with spaces between"));
    } else if (name[0] != '\0') {
        utf8_copy_printable(preset.name, sizeof preset.name, name);
        preset.variants = variants_write(sim, &setup);
    }
    return preset;
}

/* Or -1. A preset that makes no sense keeps its place, for its owner to mend. */
static int free_place(struct store *store, const struct game *game)
{
    for (int place = 0; place < SAVED_VARIANTS_PRESETS; place++) {
        const struct preset_settings settings = preset_settings(game, place);
        if (settings_text(store, &settings.name)[0] == '\0') {
            return place;
        }
    }
    return -1;
}

static int place_named(struct store *store, const struct game *game, const char *name)
{
    for (int place = 0; place < SAVED_VARIANTS_PRESETS; place++) {
        if (utf8_equal_fold(saved_variants_preset(store, game, place).name, name)) {
            return place;
        }
    }
    return -1;
}

static bool check_name(struct store *store, const struct game *game, const char *name,
                       struct error *error)
{
    if (name[0] == '\0') {
        return ERROR_FAIL(error, "A name needs at least one letter.");
    }
    if (place_named(store, game, name) >= 0) {
        return ERROR_FAIL(error, "A preset has that name already.");
    }
    return free_place(store, game) >= 0 ||
           ERROR_FAIL(error, "There is room for %d presets. Delete one first.",
                      SAVED_VARIANTS_PRESETS);
}

bool saved_variants_add_preset(struct store *store, const struct game *game, const char *name,
                               struct error *error)
{
    store_begin(store);
    const bool valid = check_name(store, game, name, error);
    if (valid) {
        const struct preset_settings settings = preset_settings(game, free_place(store, game));
        const struct sim_setup setup = game_setup(game, store, 0);
        settings_expect(store, &settings.name);
        settings_set_text(store, &settings.name, name);
        settings_set_text(store, &settings.variants,
                          variants_write(game->action->sim, &setup).text);
    }
    store_commit_or_hold(store);
    return valid;
}

void saved_variants_remove_preset(struct store *store, const struct game *game, const char *name)
{
    store_begin(store);
    const int place = place_named(store, game, name);
    if (place >= 0) {
        const struct preset_settings settings = preset_settings(game, place);
        settings_expect(store, &settings.name);
        settings_set_text(store, &settings.name, "");
        settings_set_text(store, &settings.variants, "");
    }
    store_commit_or_hold(store);
}

void saved_variants_check(struct store *store, const struct game *game)
{
    saved_variants_surprise(store, game);
    for (int place = 0; place < SAVED_VARIANTS_PRESETS; place++) {
        saved_variants_preset(store, game, place);
    }
}
