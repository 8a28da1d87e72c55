#include "games/joust/ui/title/preview.h"

#include "core/base/memory.h"
#include "core/ui/theme.h"
#include "games/joust/ui/theatre/chart.h"
#include "games/joust/ui/theatre/field.h"
#include "games/joust/ui/theatre/scoreboard.h"
#include "games/joust/ui/title/pairing.h"

#include <stdlib.h>

enum {
    EXTRA_SKY = 24,
    FIRST_CHARGE = 8, /* The shortest tapes are over too soon to make a first impression. */
};

struct preview {
    struct scene scene;
    struct rect area;
    unsigned turn;
    struct match_playback *playback;
    struct field *field;
    struct chart chart;
};

static struct rect scoreboard_area(struct rect area)
{
    return (struct rect){area.x + THEME_MARGIN, area.y + 2, area.w - 2 * THEME_MARGIN,
                         SCOREBOARD_HEIGHT};
}

/* Modern tapes are short enough to be read in a small space. */
static void begin_match(struct preview *preview)
{
    const struct rect area = preview->area;
    struct pairing pair = pairing_featured(joust_rules_get(JOUST_MODERN), preview->turn++);
    const struct joust_plan plan = joust_plan_make(pair.rules, 0);
    preview->playback = match_playback_new(pair.warriors[JOUST_LEFT], pair.warriors[JOUST_RIGHT],
                                           &plan, FIRST_CHARGE);
    pairing_free(&pair);

    const struct rect field = {area.x, area.y + SCOREBOARD_HEIGHT + THEME_GAP, area.w,
                               FIELD_HEIGHT + EXTRA_SKY};
    const int chart_y = field.y + field.h + THEME_GAP;
    const struct rect chart = {area.x + FIELD_TAPE_MARGIN, chart_y, area.w - 2 * FIELD_TAPE_MARGIN,
                               area.y + area.h - chart_y - THEME_MARGIN};
    preview->field = field_new(field, preview->playback);
    preview->chart = chart_make(chart, preview->playback);
}

static void end_match(struct preview *preview)
{
    chart_free(&preview->chart);
    field_free(preview->field);
    match_playback_free(preview->playback);
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct preview *preview = (struct preview *)scene;
    (void)input;
    match_playback_tick(preview->playback);
    if (preview->playback->finished) {
        end_match(preview);
        begin_match(preview);
    }
    field_update(preview->field, preview->playback);
    chart_update(&preview->chart, preview->playback);
    return scene_stay();
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct preview *preview = (const struct preview *)scene;
    struct canvas *canvas = &screen->canvas;
    const struct rect old_clip = canvas_clip(canvas, preview->area);
    theme_panel(canvas, preview->area);
    scoreboard_draw(preview->playback, canvas, scoreboard_area(preview->area));
    field_draw(preview->field, preview->playback, canvas, services_is_calm(scene->services));
    chart_draw(&preview->chart, preview->playback, canvas);
    canvas->clip = old_clip;
}

static void destroy(struct scene *scene)
{
    end_match((struct preview *)scene);
    free(scene);
}

static const struct scene_type preview_type = {
    .name = "joust preview",
    .update = update,
    .draw = draw,
    .destroy = destroy,
};

struct scene *joust_preview_open(struct services *services, struct rect area)
{
    struct preview *preview = memory_new(1, sizeof *preview);
    preview->scene = (struct scene){.type = &preview_type, .services = services};
    preview->area = area;
    begin_match(preview);
    return &preview->scene;
}
