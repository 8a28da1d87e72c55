#include "core/app/app.h"

#include "core/app/first_scenes.h"
#include "core/app/outline.h"
#include "core/base/memory.h"
#include "core/job/job.h"
#include "core/os/clock.h"
#include "core/os/path.h"
#include "core/scene/share.h"
#include "core/shell/logo.h"
#include "core/store/controls.h"

#include <stdlib.h>

/* A still scene is drawn this often all the same, for a caret or news from another thread. */
#define STILL_FRAME (250 * CLOCK_MILLISECOND)
/* Waking is most of what a still scene costs, so after a while of it the loop wakes less often. */
#define DOZE_AFTER CLOCK_SECOND
#define DOZING_FRAME (40 * CLOCK_MILLISECOND)
#define HIDDEN_FRAME (200 * CLOCK_MILLISECOND)
/* What background work gets of each frame, where it has no threads. */
#define JOB_TIME (8 * CLOCK_MILLISECOND)

/* Long enough to read. Whoever ran the command has the error on their terminal too. */
enum { ERROR_TICKS = 8 * SCENE_TICK_RATE };

static bool open_platform(struct platform *platform, const char *folder, bool mute,
                          struct error *error)
{
    char *mappings = folder != NULL ? path_join(folder, "gamecontrollerdb.txt") : NULL;
    const struct platform_options options = {.mute = mute, .pad_mappings = mappings};
    const bool opened = platform_open(platform, &options, error);
    free(mappings);
    if (opened) {
        struct canvas icon = logo_icon();
        window_set_icon(platform->window, &icon);
        canvas_free(&icon);
    }
    return opened;
}

struct app *app_open(const struct game_list *games, const struct arguments *arguments,
                     struct error *error)
{
    struct replay replay;
    if (!first_scenes_read(arguments, &replay, error)) {
        return NULL;
    }
    struct app *app = memory_new(1, sizeof *app);
    char *folder =
        arguments->data_dir != NULL ? memory_string(arguments->data_dir) : platform_data_folder();
    if (!open_platform(&app->platform, folder, arguments->mute, error)) {
        replay_free(&replay);
        free(folder);
        free(app);
        return NULL;
    }
    const uint64_t seed = arguments->seeded ? arguments->seed : (uint32_t)clock_date();
    app->arcade = arcade_new(games, folder, app->platform.desktop, seed, arguments->language);
    free(folder);
    app->screen = screen_make(app->platform.fonts);
    struct services *services = &app->arcade->services;
    services->fonts = app->platform.fonts;
    services->screen = &app->screen;
    controls_apply_ignored(services->store, services->devices);
    services->fullscreen =
        arguments->fullscreen || settings_get(services->store, &settings_fullscreen) != 0;
    app->fullscreen = services->fullscreen;
    if (app->fullscreen) {
        window_set_fullscreen(app->platform.window, true);
    }
    if (!first_scenes_open(app->arcade, arguments, &replay)) {
        app->status = CONSOLE_FAILED;
        app->ticks_to_live = ERROR_TICKS;
    }
    replay_free(&replay);
    return app;
}

enum console_status app_close(struct app *app)
{
    const enum console_status status = app->status;
    arcade_free(app->arcade);
    screen_free(&app->screen);
    platform_close(&app->platform);
    free(app);
    return status;
}

bool app_running(const struct app *app)
{
    return app->arcade->stack.depth > 0;
}

/* Only what the user asks of the arcade itself is saved. */
static void follow_fullscreen(struct app *app, const struct platform_news *news)
{
    struct services *services = &app->arcade->services;
    if (news->fullscreen_changed && services->fullscreen == app->fullscreen) {
        services->fullscreen = app->fullscreen = app->platform.fullscreen;
        app->stale = true;
    }
    if (news->toggle_fullscreen) {
        services->fullscreen = !services->fullscreen;
    }
    if (services->fullscreen != app->fullscreen) {
        app->fullscreen = services->fullscreen;
        app->stale = true;
        settings_set(services->store, &settings_fullscreen, app->fullscreen);
        window_set_fullscreen(app->platform.window, app->fullscreen);
    }
}

static void follow_display(struct app *app)
{
    struct store *store = app->arcade->services.store;
    struct display display = platform_display(&app->platform);
    display.large_text = settings_get(store, &settings_text_size) != 0;
    display.fit = settings_get(store, &settings_fit) != 0;
    screen_show_on(&app->screen, display);
}

/* An overlay with no music of its own lets that of the scene below play on. */
static const struct asset *music_of(const struct stack *stack)
{
    size_t depth = stack->depth;
    while (depth > 1 && stack->scenes[depth - 1]->type->overlay &&
           stack->scenes[depth - 1]->music == NULL) {
        depth--;
    }
    return stack->scenes[depth - 1]->music;
}

static void sound(struct app *app)
{
    struct services *services = &app->arcade->services;
    const int music = settings_get(services->store, &settings_music);
    const int effects = settings_get(services->store, &settings_effects);
    platform_set_audible(music > 0 || effects > 0);
    mixer_set_music(app->platform.mixer,
                    app->platform.hidden ? NULL : music_of(&app->arcade->stack), music);
    mixer_play(app->platform.mixer, &services->cues, effects);
}

static void take_news(struct app *app, const struct platform_news *news)
{
    struct arcade *arcade = app->arcade;
    if (news->dropped != NULL && app->ticks_to_live == 0) {
        arcade_drop(arcade, news->dropped);
    }
    if (news->link != NULL) {
        arcade_open_link(arcade, news->link);
    }
    if (news->link_copied) {
        share_link_was_copied(&arcade->services);
    }
    if (news->back_up) {
        arcade_back_up(arcade);
    }
    app->stale = app->stale || news->needs_drawing || news->dropped != NULL || news->link != NULL ||
                 news->link_copied || news->back_up;
}

void app_update(struct app *app, int64_t now)
{
    struct arcade *arcade = app->arcade;
    arcade->services.cues.count = 0;
    const struct platform_news news = platform_poll(&app->platform, arcade->services.devices, now);
    arcade->services.hidden = app->platform.hidden;
    app->working = job_pump(JOB_TIME);
    take_news(app, &news);
    free(news.dropped);
    free(news.link);

    follow_display(app);
    bool quit = news.quit;
    int ticks = ticker_advance(&app->ticker, now, window_refresh_rate(app->platform.window));
    for (; ticks > 0 && app_running(app); ticks--) {
        app->stale = arcade_tick(arcade) || app->stale;
        quit = quit || (app->ticks_to_live > 0 && --app->ticks_to_live == 0);
    }
    if (app->stale) {
        app->last_changed = now;
    }
    if (quit) {
        stack_unwind(&arcade->stack, 0);
    }
    if (app_running(app)) {
        follow_fullscreen(app, &news);
        follow_display(app);
        const struct scene *top = stack_top(&arcade->stack);
        platform_set_typing(&app->platform, top->typing, top->typing_place);
        window_keep_awake(top->keeps_awake && !app->platform.hidden);
        window_show_mouse(!device_is_pad(arcade->services.devices->next.device));
        sound(app);
    }
}

void app_draw(struct app *app)
{
    if (!app_running(app) || app->platform.hidden) {
        return;
    }
    const int64_t now = app->ticker.last;
    if (app->stale || !stack_top(&app->arcade->stack)->still ||
        now - app->last_drawn >= STILL_FRAME) {
        app->stale = false;
        app->last_drawn = now;
        app->screen.blend = ticker_blend(&app->ticker);
        stack_draw(&app->arcade->stack, &app->screen);
        video_present(app->platform.video, &app->screen);
    }
}

static int64_t next_frame(const struct app *app)
{
    const int64_t last = app->ticker.last;
    if (app->working) {
        return ticker_next_frame(&app->ticker);
    }
    if (app->platform.hidden) {
        return last + HIDDEN_FRAME;
    }
    return last - app->last_changed > DOZE_AFTER ? last + DOZING_FRAME
                                                 : ticker_next_frame(&app->ticker);
}

static bool run_frame(void *app, int64_t now, int64_t *next)
{
    app_update(app, now);
    app_draw(app);
    *next = next_frame(app);
    return app_running(app);
}

static int finish(void *app)
{
    return (int)app_close(app);
}

static char *outline(void *context)
{
    const struct app *app = context;
    return outline_of(&app->arcade->stack, &app->screen);
}

enum console_status app_run(struct app *app)
{
    return (enum console_status)platform_run(
        &(struct platform_loop){run_frame, finish, outline, app});
}
