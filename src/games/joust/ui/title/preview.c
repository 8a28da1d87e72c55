#include "games/joust/ui/title/preview.h"

#include "games/joust/engine/replay.h"
#include "games/joust/library/pairing.h"
#include "games/joust/ui/theatre/chart.h"
#include "games/joust/ui/theatre/field.h"
#include "games/joust/ui/theatre/scoreboard.h"

#include <stdlib.h>

/* The shortest tapes are over too soon to make a first impression. */
enum { FIRST_FEATURED_CHARGE = 8 };

/* A narrow window with fewer needs them for the screen that shows the preview. */
enum { LINES_FOR_WORDS = 34 };

struct preview {
    struct scene scene;
    struct field *field; /* NULL until there is a match, and so is the chart. */
    struct chart *chart;
    unsigned turn;

    struct job *job; /* Only for a replay. It owns the rest while it runs. */
    struct replay replay;
    struct joust_replay joust;
    bool opened;
    struct error error;
};

static void end_match(struct preview *preview)
{
    if (preview->field != NULL) {
        chart_free(preview->chart);
        field_free(preview->field);
    }
}

static void begin_match(struct preview *preview, struct warrior *const warriors[2],
                        const struct joust_plan *plan, int charge)
{
    end_match(preview);
    preview->field =
        field_new(match_playback_new(warriors[JOUST_LEFT], warriors[JOUST_RIGHT], plan, charge));
    preview->chart = chart_new(field_playback(preview->field));
}

/* Modern tapes are short enough to be read in a small space. */
static void begin_featured(struct preview *preview)
{
    struct pairing pair = pairing_next_featured(preview->scene.services->store,
                                                joust_rules_get(JOUST_MODERN), &preview->turn);
    const struct joust_plan plan = joust_plan_make(pair.rules, 0);
    begin_match(preview, pair.warriors, &plan, FIRST_FEATURED_CHARGE);
    pairing_free(&pair);
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct preview *preview = (struct preview *)scene;
    (void)input;
    if (preview->field == NULL) {
        if (job_is_done(preview->job) && preview->opened) {
            begin_match(preview, preview->joust.warriors, &preview->joust.plan, 0);
            field_playback(preview->field)->paused = true;
        }
    } else if (field_playback(preview->field)->finished) {
        begin_featured(preview);
    } else {
        match_playback_tick(field_playback(preview->field));
        field_update(preview->field);
    }
    return scene_stay();
}

static void add_match(struct ui *ui, const struct preview *preview)
{
    const struct ui_room room = ui_room(ui);
    const struct field_look look = {services_is_calm(preview->scene.services),
                                    .silent = preview->job != NULL || room.low ||
                                              (room.narrow && room.lines < LINES_FOR_WORDS)};
    struct ui_box field = field_box(ui, preview->field, look);
    field.grow = 3;
    scoreboard_add_brief(ui, field_playback(preview->field));
    ui_picture(ui, field);
    if (!room.narrow && !room.low && preview->job == NULL) {
        ui_picture(ui, chart_box(ui, preview->chart));
    }
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    const struct preview *preview = (const struct preview *)scene;
    ui_column(ui, (struct ui_box){.grow = 1, .centred = true});
    if (preview->field != NULL) {
        add_match(ui, preview);
    } else if (job_is_done(preview->job) && !preview->opened) {
        ui_text(ui, UI_IN(THEME_BAD), preview->error.message);
    }
    ui_end(ui);
    return scene_stay();
}

static void destroy(struct scene *scene)
{
    struct preview *preview = (struct preview *)scene;
    job_free(preview->job);
    end_match(preview);
    joust_replay_close(&preview->joust);
    replay_free(&preview->replay);
    free(preview);
}

static const struct scene_type preview_type = {
    .name = "joust preview",
    .frame = frame,
    .update = update,
    .destroy = destroy,
};

static struct preview *preview_new(struct services *services)
{
    struct preview *preview = scene_new(&preview_type, services, sizeof *preview);
    return preview;
}

struct scene *joust_preview_open(struct services *services)
{
    struct preview *preview = preview_new(services);
    begin_featured(preview);
    return &preview->scene;
}

static bool open_replay(struct job *job, void *context)
{
    struct preview *preview = context;
    (void)job;
    preview->opened = joust_replay_open(&preview->replay, &preview->joust, &preview->error);
    return true;
}

struct scene *joust_replay_preview_open(struct services *services, const struct replay *replay)
{
    struct preview *preview = preview_new(services);
    preview->replay = *replay;
    preview->replay.body = (struct buffer){0};
    buffer_append(&preview->replay.body, buffer_text(&replay->body), replay->body.size);
    preview->job = job_spawn(open_replay, preview, 1);
    return &preview->scene;
}
