/* The arcade in its window: this joins the shell to the platform, a frame at a time. */
#ifndef CORE_APP_APP_H
#define CORE_APP_APP_H

#include "core/app/arguments.h"
#include "core/os/console.h"
#include "core/platform/platform.h"
#include "core/scene/ticker.h"
#include "core/shell/arcade.h"

struct app {
    struct platform platform;
    struct arcade *arcade;
    struct screen screen;
    struct ticker ticker;
    enum console_status status;
    int64_t last_changed;
    int64_t last_drawn;
    int ticks_to_live; /* If not 0, the window only shows an error, and closes by itself. */
    bool stale;        /* The window does not show the latest tick. */
    bool working;      /* A job is waiting for more of the frames' time. */
    bool fullscreen;   /* The services', as last seen. */
};

/* NULL, with an error, if there is no display or a replay to be shown is bad. */
struct app *app_open(const struct game_list *games, const struct arguments *arguments,
                     struct error *error);

/* Saves, closes and frees. Returns the exit status. */
enum console_status app_close(struct app *app);

bool app_running(const struct app *app);

/* The first half of a frame that begins at `now`: takes in events, and runs the ticks due. */
void app_update(struct app *app, int64_t now);

/* The second half. It draws only if there is something new to show. */
void app_draw(struct app *app);

/* Runs frames by the real clock until the user, or a signal, ends it, and then closes the app. See
 * platform_run. */
enum console_status app_run(struct app *app);

#endif
