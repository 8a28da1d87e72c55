#include "core/shell/match/clips.h"

#include "core/base/memory.h"
#include "core/runner/replay.h"
#include "core/shell/match/court.h"

#include <stdlib.h>

enum { MOST_CLIPS = 3, LEAD_IN_STEPS = 20, LEAST_RALLY = 2 };
enum { WINNING_SECONDS = 3, LONGEST_HIGHLIGHT_SECONDS = 30, TICKS_BETWEEN = 45 };

static const double slow_motion = 0.5;

struct clip {
    uint32_t first;
    uint32_t last;
    char *caption;
};

struct clips {
    struct scene scene;
    struct playback *playback;
    struct match_view view;
    struct clip items[MOST_CLIPS];
    int count;
    int shown;
    double speed;
    bool any_press_skips;
    int ticks_after; /* For which the end of each stays on show. */
    int ticks_since_end;
};

static void begin(struct clips *clips, int index)
{
    const struct clip *clip = &clips->items[index];
    runner_free(clips->view.runner);
    match_view_attach(&clips->view, replay_runner_new(clips->playback, clip->first, clip->last));
    clips->shown = index;
    clips->ticks_since_end = 0;
}

static struct scene_change go_on(struct clips *clips)
{
    if (clips->shown + 1 == clips->count) {
        return scene_pop();
    }
    begin(clips, clips->shown + 1);
    return scene_stay();
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct clips *clips = (struct clips *)scene;
    court_begin(ui, (struct ui_page){.title = clips->items[clips->shown].caption});
    const struct ui_box court =
        match_view_box(&clips->view, (struct ui_box){.id = "court", .grow = 1});
    const bool tapped = ui_custom(ui, court, (struct ui_control){.pointer_only = true}).chosen;
    const bool skip = ui_action(ui, "skip", ACTION_CONFIRM, _("Skip"));
    const struct ui_command back = {
        .id = "back", _("Back"), action_bit(ACTION_BACK), .unlisted = clips->count == 1};
    if (ui_command(ui, back) != 0 || input_pressed(ui_input(ui), ACTION_START)) {
        return scene_pop();
    }
    return tapped || skip ? go_on(clips) : scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct clips *clips = (struct clips *)scene;
    if (clips->any_press_skips && input_any_press(input)) {
        return scene_pop();
    }
    const struct runner *runner = clips->view.runner;
    const struct view_feedback feedback = match_view_tick(&clips->view, clips->speed, NULL);
    /* The fanfare at the end of the match has been heard once already. */
    if (runner->tick < clips->playback->recording.ticks) {
        match_view_sound(&clips->view, &feedback);
    }
    return runner->over && clips->ticks_since_end++ >= clips->ticks_after ? go_on(clips)
                                                                          : scene_stay();
}

static void destroy(struct scene *scene)
{
    struct clips *clips = (struct clips *)scene;
    runner_free(clips->view.runner);
    match_view_free(&clips->view);
    for (int i = 0; i < clips->count; i++) {
        free(clips->items[i].caption);
    }
    free(clips);
}

static const struct scene_type clips_type = {
    .name = "clips",
    .frame = frame,
    .update = update,
    .destroy = destroy,
};

static struct clips *clips_new(struct services *services, const struct game *game,
                               struct playback *playback)
{
    struct clips *clips = scene_new(&clips_type, services, sizeof *clips);
    clips->scene.keeps_awake = true;
    clips->playback = playback;
    clips->view = match_view_make(services, game);
    clips->speed = 1;
    return clips;
}

/* From just before its first strike, or else as much of its end as the time allows. */
static struct clip *add_clip(struct clips *clips, const struct playback_point *point)
{
    const int rate = sim_tick_rate(clips->playback->sim, &clips->playback->recording.setup);
    const int first = int_max((int)point->end - LONGEST_HIGHLIGHT_SECONDS * rate,
                              (int)point->first_strike - LEAD_IN_STEPS);
    struct clip *clip = &clips->items[clips->count++];
    *clip = (struct clip){.first = (uint32_t)int_max(first, (int)point->start), .last = point->end};
    return clip;
}

struct scene *clips_winning_rally(struct services *services, const struct game *game,
                                  struct playback *playback)
{
    if (playback->point_count == 0) {
        return NULL;
    }
    const int end = (int)playback->points[playback->point_count - 1].end;
    const int rate = sim_tick_rate(playback->sim, &playback->recording.setup);
    struct clips *clips = clips_new(services, game, playback);
    clips->items[clips->count++] =
        (struct clip){(uint32_t)int_max(0, end - WINNING_SECONDS * rate), (uint32_t)end,
                      memory_printf(TEXT_PLAY " %s", _("Winning rally"))};
    clips->any_press_skips = true;
    clips->speed = slow_motion;
    begin(clips, 0);
    return &clips->scene;
}

/* More strikes make a better rally, and of two alike the later had more at stake. */
static bool is_better(const struct playback_point *a, const struct playback_point *b)
{
    return a->strikes != b->strikes ? a->strikes > b->strikes : a->end > b->end;
}

/* The best rally that is not as good as `above`, which may be NULL; or NULL. */
static const struct playback_point *next_best(const struct playback *playback,
                                              const struct playback_point *above)
{
    const struct playback_point *best = NULL;
    for (size_t i = 0; i < playback->point_count; i++) {
        const struct playback_point *point = &playback->points[i];
        if (point->strikes >= LEAST_RALLY && (above == NULL || is_better(above, point)) &&
            (best == NULL || is_better(point, best))) {
            best = point;
        }
    }
    return best;
}

bool clips_has_highlights(const struct playback *playback)
{
    return next_best(playback, NULL) != NULL;
}

/* The best has rank 0. The caller frees it. */
static char *caption_of(int rank, int point, int strikes)
{
    return memory_printf(rank == 0   ? P_("★ Best rally: point %d, %d strike",
                                          "★ Best rally: point %d, %d strikes", strikes)
                         : rank == 1 ? P_("★ Second best rally: point %d, %d strike",
                                          "★ Second best rally: point %d, %d strikes", strikes)
                                     : P_("★ Third best rally: point %d, %d strike",
                                          "★ Third best rally: point %d, %d strikes", strikes),
                         point, strikes);
}

struct scene *clips_highlights(struct services *services, const struct game *game,
                               struct playback *playback)
{
    const struct playback_point *best[MOST_CLIPS];
    int count = 0;
    for (const struct playback_point *point = next_best(playback, NULL);
         point != NULL && count < MOST_CLIPS; point = next_best(playback, point)) {
        best[count++] = point;
    }
    struct clips *clips = clips_new(services, game, playback);
    while (count-- > 0) {
        struct clip *clip = add_clip(clips, best[count]);
        clip->caption =
            caption_of(count, (int)(best[count] - playback->points) + 1, best[count]->strikes);
    }
    clips->ticks_after = TICKS_BETWEEN;
    begin(clips, 0);
    return &clips->scene;
}
