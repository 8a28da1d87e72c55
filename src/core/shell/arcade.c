#include "core/shell/arcade.h"
#include "core/scene/share.h"

#include "core/base/memory.h"
#include "core/os/console.h"
#include "core/party/party.h"
#include "core/scene/dialog.h"
#include "core/shell/drop.h"
#include "core/shell/match/plan.h"
#include "core/shell/online/menu.h"
#include "core/shell/online/preferences.h"
#include "core/shell/options/backing_up.h"
#include "core/shell/options/options.h"
#include "core/shell/replays/open_file.h"
#include "core/shell/variants/saved_variants.h"
#include "core/store/controls.h"
#include "core/text/language.h"
#include "core/ui/session.h"

#include <stdlib.h>

static void warn(void *context, const char *message)
{
    struct arcade *arcade = context;
    char *line = memory_printf("ringside: %s", message);
    console_report(line);
    free(line);
    if (++arcade->warnings == 1) {
        services_notify(&arcade->services, "%s", message);
    } else {
        services_notify(&arcade->services,
                        P_("%s (and %d more, on standard error)",
                           "%s (and %d more, on standard error)", arcade->warnings - 1),
                        message, arcade->warnings - 1);
    }
}

static void read_language(struct store *store, bool obey)
{
    const char *code = settings_text(store, &settings_language);
    struct error unknown;
    if (code[0] != '\0' && !language_check(code, &unknown)) {
        settings_complain(store, &settings_language, unknown.message);
    } else if (code[0] != '\0' && obey) {
        language_choose(code);
    }
}

/* Reading a value is what finds fault with it, and the user should hear now, not mid-match. */
static void read_everything(struct services *services)
{
    options_check(services->store);
    settings_text(services->store, &share_page_setting);
    online_check_settings(services->store);
    controls_load(services->store, services->desktop, services->devices, DEVICE_CURSOR_KEYS);
    controls_load(services->store, services->desktop, services->devices, DEVICE_SECOND_KEYS);
    for (size_t i = 0; i < services->games->count; i++) {
        const struct game *game = services->games->items[i];
        for (size_t option = 0; option < game->option_count; option++) {
            settings_get(services->store, &game->options[option]);
        }
        if (game->action != NULL) {
            match_plan_check_settings(services->store, game);
            saved_variants_check(services->store, game);
            controls_load_seats(services->store, game->id);
            records_check(services->store, game->id, game->action->sim->rules_version);
        } else {
            game->hosted->start(services->store);
        }
    }
    settings_report_unknown(services->store, CONTROLS_PAD_SECTION);
}

struct arcade *arcade_new(const struct game_list *games, const char *folder,
                          const struct desktop *desktop, uint64_t seed, const char *language)
{
    struct arcade *arcade = memory_new(1, sizeof *arcade);
    struct services *services = &arcade->services;
    *services = (struct services){
        .games = games, .devices = devices_new(), .desktop = desktop, .next_seed = seed};
    if (language != NULL) {
        language_choose(language);
    }
    services->store = store_open(folder, warn, arcade);
    read_language(services->store, language == NULL);
    services->party = party_new(services->store);
    read_everything(services);
    return arcade;
}

void arcade_free(struct arcade *arcade)
{
    stack_free(&arcade->stack);
    game_free_art(&arcade->services);
    free(arcade->services.party);
    store_close(arcade->services.store);
    free(arcade->services.devices);
    free(arcade);
}

static void apply(struct arcade *arcade, struct scene_change change)
{
    if (change.kind != SCENE_STAY) {
        store_refresh(arcade->services.store);
        party_reload(arcade->services.party);
        stack_apply(&arcade->stack, change);
        devices_settle(arcade->services.devices);
    }
    if (arcade->stack.depth <= arcade->drop_depth) {
        arcade->drop_depth = 0;
    }
    if (arcade->stack.depth <= arcade->answer_depth) {
        arcade->answer_depth = 0;
    }
}

/* While the user is in another window, which may be another copy, what is stored is read again once
 * a second; and once more when they are back, before what they do has any effect. */
static void follow_store_while_away(struct arcade *arcade, const struct input *input)
{
    if (arcade->away_ticks > 0) {
        if (input->active || arcade->away_ticks % SCENE_TICK_RATE == 0) {
            store_refresh(arcade->services.store);
        }
        arcade->away_ticks = input->active ? 0 : arcade->away_ticks % SCENE_TICK_RATE + 1;
    }
    if (input->focus_lost) {
        arcade->away_ticks = 1;
    }
}

bool arcade_tick(struct arcade *arcade)
{
    struct services *services = &arcade->services;
    struct scene *scene = stack_top(&arcade->stack);
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        if (services->devices->states[pad].plugged) {
            controls_load(services->store, services->desktop, services->devices, pad);
        }
    }
    party_follow(services->party, services->devices);
    stack_pump(&arcade->stack);
    struct input input = devices_poll(services->devices, scene->typing);
    follow_store_while_away(arcade, &input);
    const bool notice_ends = services->notice_ticks > 0 && --services->notice_ticks == 0;
    arcade->warnings = 0;
    const bool was_still = scene->still;
    const bool stirred = ui_is_stirred(scene->ui, &input);
    const struct scene_change change = stack_tick(&arcade->stack, &input);
    const bool still = was_still && scene->still;
    apply(arcade, change);
    return !still || change.kind != SCENE_STAY || stirred || notice_ends;
}

/* One dropped file takes the place of the last, so that they cannot pile up. */
static void close_last_drop(struct arcade *arcade)
{
    if (arcade->drop_depth > 0) {
        stack_unwind(&arcade->stack, arcade->drop_depth);
    }
}

static void show_dropped(struct arcade *arcade, struct scene *scene)
{
    arcade->drop_depth = arcade->stack.depth;
    apply(arcade, scene_push(scene));
}

static void open_dropped(struct arcade *arcade, const char *path)
{
    struct scene *top = stack_top(&arcade->stack);
    struct scene_change change = scene_stay();
    if (top->type->drop != NULL && !open_file_is_replay(path) &&
        top->type->drop(top, path, &change)) {
        apply(arcade, change);
        return;
    }
    struct error error;
    close_last_drop(arcade);
    struct scene *scene = open_file_dropped(&arcade->services, path, &error);
    show_dropped(arcade, scene != NULL
                             ? scene
                             : dialog_error(&arcade->services, _("This file cannot be opened"),
                                            error.message));
}

static void close_last_answer(struct arcade *arcade)
{
    if (arcade->answer_depth > 0) {
        stack_unwind(&arcade->stack, arcade->answer_depth + 1);
        apply(arcade, scene_pop());
    }
}

/* For what comes from outside the window. False, with a notice, if this is no time for it. */
static bool make_way(struct arcade *arcade)
{
    if (stack_top(&arcade->stack)->type->busy) {
        services_refuse(&arcade->services, _("Try that again when this has finished."));
        return false;
    }
    close_last_answer(arcade);
    return true;
}

void arcade_back_up(struct arcade *arcade)
{
    if (make_way(arcade)) {
        apply(arcade, scene_push(backing_up_new(&arcade->services, BACKING_UP_NOTICE)));
    }
}

void arcade_drop(struct arcade *arcade, const char *path)
{
    if (!make_way(arcade)) {
        return;
    }
    const struct drop drop = drop_receive(&arcade->services, path);
    if (drop.overlay != NULL) {
        arcade->answer_depth = arcade->stack.depth;
        apply(arcade, scene_push(drop.overlay));
    } else {
        open_dropped(arcade, drop.path);
        free(drop.path);
    }
}

void arcade_open_link(struct arcade *arcade, const char *fragment)
{
    if (make_way(arcade)) {
        close_last_drop(arcade);
        struct scene *scene = online_open_link(&arcade->services, fragment);
        show_dropped(arcade, scene != NULL ? scene : open_file_link(&arcade->services, fragment));
    }
}
