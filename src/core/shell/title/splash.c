#include "core/shell/title/splash.h"

enum { LEAST_HEIGHT = 5 }; /* In lines. */

struct splash {
    const struct match_view *view;
    const struct match_plan *plan;
    int ticks;
};

static void paint(const void *context, const struct ui_place *place)
{
    const struct splash *splash = context;
    const struct match_view *view = splash->view;
    struct canvas *stage = match_view_stage(view, place->screen, place->rect);
    struct view_context shown = match_plan_context(splash->plan, view->services);
    shown.room = place->screen->picture;
    view->game->action->view->draw_splash(view->looks, splash->ticks, &shown, stage);
}

void splash_add(struct ui *ui, const struct match_view *view, const struct match_plan *plan,
                int ticks)
{
    const struct splash splash = {view, plan, ticks};
    ui_picture(ui, (struct ui_box){.height = ui_lines(ui, LEAST_HEIGHT),
                                   .grow = 1,
                                   .paint = paint,
                                   .context = ui_keep(ui, &splash, sizeof splash)});
}
