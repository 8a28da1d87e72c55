#include "core/shell/match/results.h"

#include "core/base/memory.h"
#include "core/scene/menu.h"
#include "core/scene/saved_replay.h"
#include "core/scene/share.h"
#include "core/shell/match/clips.h"
#include "core/shell/match/match_summary.h"
#include "core/ui/theme.h"

enum row {
    ROW_REMATCH,
    ROW_CONTINUE,
    ROW_TRAINING,
    ROW_HIGHLIGHTS,
    ROW_WATCH,
    ROW_NAME,
    ROW_DOWNLOAD,
    ROW_LINK,
    ROW_LEAVE,
    ROW_COUNT,
};

enum {
    LINGER_TICKS = 70,
    /* Thumbs go on jumping and diving after the last point, so the pads are not heeded until they
     * have rested for this long. */
    REST_TICKS = 50,
    DEAF_TICKS = 12, /* After a clip, for a second press that was meant to skip it. */
};
enum { TOP = 58, MENU_WIDTH = 150, FIGURES_WIDTH = 226, LONE_WIDTH = 220, LINE_HEIGHT = 14 };

struct results {
    struct scene scene;
    struct live_match *live;
    struct results_news news;
    enum match_answer *answer;
    struct match_summary summary;
    int linger_ticks; /* Until the window shows. */
    int rest_ticks;   /* Until the pads are heeded. */
    int deaf_ticks;
    enum row rows[ROW_COUNT];
    struct menu menu;
    struct rect window;
};

static struct scene_change close_with(const struct results *results, enum match_answer answer)
{
    *results->answer = answer;
    return scene_pop();
}

static void copy_link(const struct live_match *live)
{
    const struct runner *runner = live->runner;
    struct replay replay =
        recording_encode(runner->recording, runner->sim, runner->confirmed, live->plan.game->id);
    share_link(live->services, &replay, (struct replay_moment){0});
    replay_free(&replay);
}

static struct scene_change choose(struct results *results, enum row row)
{
    struct live_match *live = results->live;
    switch (row) {
    case ROW_REMATCH:
        return close_with(results, MATCH_AGAIN);
    case ROW_TRAINING:
        return close_with(results, MATCH_TRAIN);
    case ROW_HIGHLIGHTS:
        return scene_push(clips_highlights(live->services, live->plan.game, live->playback));
    case ROW_WATCH:
        return close_with(results, MATCH_WATCH);
    case ROW_NAME:
        return scene_push(saved_replay_ask_name(live->services, &live->file));
    case ROW_DOWNLOAD:
        saved_replay_download(live->services, &live->file);
        return scene_stay();
    case ROW_LINK:
        copy_link(live);
        return scene_stay();
    default:
        return close_with(results, MATCH_LEAVE);
    }
}

static void wait_for_rest(struct results *results, const struct input *input)
{
    /* Start and the mouse play no part in a rally, so they are always meant. */
    if (input_pressed(input, ACTION_START) || input->mouse.clicked) {
        results->rest_ticks = 0;
    } else if (results->rest_ticks > 0) {
        results->rest_ticks = input->pressed != 0 ? REST_TICKS : results->rest_ticks - 1;
    }
}

static struct scene_change update(struct scene *scene, const struct input *all_input)
{
    struct results *results = (struct results *)scene;
    struct live_match *live = results->live;
    const struct input input = seats_own_input(live->plan.seats, all_input);
    const struct view_feedback feedback = match_view_tick(&live->view, 1, NULL);
    match_view_sound(&live->view, &feedback);
    if (!results->news.fixture && live_match_restart_key(live, &input)) {
        return close_with(results, MATCH_AGAIN);
    }
    wait_for_rest(results, &input);
    if (results->linger_ticks > 0) {
        /* Someone who is still tapping would only skip the rally, so it is not shown to them. */
        const bool again = --results->linger_ticks == 0 && results->rest_ticks == 0 &&
                           live->plan.game->action->shows_last_rally;
        struct scene *rally =
            again ? clips_winning_rally(scene->services, live->plan.game, live->playback) : NULL;
        return rally != NULL ? scene_push(rally) : scene_stay();
    }
    results->deaf_ticks = int_max(0, results->deaf_ticks - 1);
    if (results->rest_ticks > 0 || results->deaf_ticks > 0) {
        return scene_stay();
    }
    const struct menu_event event = menu_update(&results->menu, &input, scene->services);
    if (event.back) {
        return close_with(results, MATCH_LEAVE);
    }
    return event.chosen ? choose(results, results->rows[results->menu.focus]) : scene_stay();
}

static void resume(struct scene *scene)
{
    ((struct results *)scene)->deaf_ticks = DEAF_TICKS;
}

static const char *label_of(const struct results *results, enum row row)
{
    static const char *const labels[ROW_COUNT] = {
        [ROW_REMATCH] = "Rematch",        [ROW_CONTINUE] = "Continue",
        [ROW_TRAINING] = "Try training",  [ROW_HIGHLIGHTS] = "Highlights",
        [ROW_WATCH] = "Watch the replay", [ROW_DOWNLOAD] = "Download the replay",
        [ROW_LINK] = "Copy link",         [ROW_LEAVE] = "Quit",
    };
    const struct live_match *live = results->live;
    if (row == ROW_NAME) {
        return saved_replay_name_label(&live->file);
    }
    return row == ROW_LEAVE && live->online ? "To the lobby" : labels[row];
}

static int draw_line(struct canvas *canvas, struct rect inside, int y, uint32_t colour,
                     const char *text)
{
    if (text[0] == '\0') {
        return y;
    }
    text_draw(canvas, SCREEN_WIDTH / 2, y,
              (struct text_style){colour, FONT_SMALL, TEXT_ALIGN_CENTRE, 1, inside.w}, text);
    return y + LINE_HEIGHT;
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct results *results = (const struct results *)scene;
    const struct match_summary *summary = &results->summary;
    struct canvas *canvas = &screen->canvas;
    match_view_draw_full(&results->live->view, screen);
    if (results->linger_ticks > 0) {
        return;
    }
    const struct rect inside =
        theme_window(canvas, results->window, summary->verdict, summary->colour);
    int y = draw_line(canvas, inside, inside.y - THEME_GAP, THEME_TEXT, summary->score);
    y = draw_line(canvas, inside, y, THEME_GOOD, summary->series);
    draw_line(canvas, inside, y, THEME_GOLD, summary->record);

    struct menu menu = results->menu;
    if (results->rest_ticks == 0) {
        menu_draw_frame(&menu, canvas);
    } else {
        menu.focus = -1;
    }
    for (int row = 0; row < menu.count; row++) {
        menu_draw_row(&menu, canvas, row, label_of(results, results->rows[row]), NULL);
    }
    if (summary->figure_count > 0) {
        match_summary_draw_figures(summary, results->live, canvas,
                                   (struct rect){inside.x + inside.w - FIGURES_WIDTH, menu.area.y,
                                                 FIGURES_WIDTH, menu.area.h});
    }
}

static void hints(const struct scene *scene, struct hints *hints)
{
    if (((const struct results *)scene)->linger_ticks == 0) {
        menu_add_hints(hints, "leave");
    }
}

static const struct scene_type results_type = {
    .name = "results",
    .update = update,
    .draw = draw,
    .hints = hints,
    .resume = resume,
    .destroy = scene_free,
};

static void list_rows(struct results *results)
{
    const struct live_match *live = results->live;
    const bool recorded = !live->plan.unrecorded;
    const bool rematch = recorded && !results->news.fixture;
    const bool offered[ROW_COUNT] = {
        [ROW_REMATCH] = rematch,
        [ROW_CONTINUE] = !rematch,
        [ROW_TRAINING] = results->news.offers_training,
        [ROW_HIGHLIGHTS] = recorded && clips_has_highlights(live->playback),
        [ROW_WATCH] = recorded,
        [ROW_NAME] = recorded,
        [ROW_DOWNLOAD] = recorded && share_is_offered(live->services),
        [ROW_LINK] = recorded && share_is_offered(live->services),
        [ROW_LEAVE] = rematch,
    };
    for (enum row row = 0; row < ROW_COUNT; row++) {
        if (offered[row]) {
            results->rows[results->menu.count++] = row;
        }
    }
}

/* High on the screen, so that the players below stay in view. */
static void lay_out(struct results *results)
{
    const struct match_summary *summary = &results->summary;
    const int lines =
        (summary->score[0] != '\0') + (summary->series[0] != '\0') + (summary->record[0] != '\0');
    const int height =
        int_max(results->menu.count * MENU_SMALL_ROW, match_summary_figures_height(summary));
    const bool figures = summary->figure_count > 0;
    const int width =
        int_max(figures ? MENU_WIDTH + THEME_MARGIN + FIGURES_WIDTH : LONE_WIDTH,
                text_width((struct text_style){.font = FONT_LARGE}, summary->verdict));
    results->window = theme_window_rect(width, lines * LINE_HEIGHT + height);
    results->window.y = TOP;
    results->menu.row_height = MENU_SMALL_ROW;
    results->menu.area = menu_at_foot(results->window, height);
    results->menu.area.w = figures ? MENU_WIDTH : width;
}

struct scene *results_new(struct live_match *live, const struct results_news *news,
                          enum match_answer *answer)
{
    struct results *results = memory_new(1, sizeof *results);
    results->scene = (struct scene){.type = &results_type, .services = live->services};
    results->live = live;
    results->news = *news;
    results->answer = answer;
    results->summary = match_summary_of(live, news->wins);
    results->linger_ticks = news->seen ? 0 : LINGER_TICKS;
    results->rest_ticks = news->seen ? 0 : REST_TICKS;
    match_view_hold(&live->view);
    list_rows(results);
    lay_out(results);
    return &results->scene;
}
