#include "core/shell/match/results.h"

#include "core/base/choice.h"
#include "core/scene/saved_replay.h"
#include "core/scene/share.h"
#include "core/shell/match/award_cards.h"
#include "core/shell/match/clips.h"
#include "core/shell/match/court.h"
#include "core/shell/match/live_page.h"
#include "core/shell/match/match_summary.h"
#include "core/shell/match/next_up.h"

#include <string.h>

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

static const struct choice rows[ROW_COUNT] = {
    [ROW_REMATCH] = {"rematch", N_("Rematch")},
    [ROW_CONTINUE] = {"continue", N_("Continue")},
    [ROW_TRAINING] = {"training", N_("Try training")},
    [ROW_HIGHLIGHTS] = {"highlights", N_("Highlights")},
    [ROW_WATCH] = {"watch", N_("Watch the replay")},
    [ROW_NAME] = {"name", NULL},
    [ROW_DOWNLOAD] = {"download", N_("Download the replay")},
    [ROW_LINK] = {"link", N_("Copy link")},
    [ROW_LEAVE] = {"quit", N_("Quit")},
};

enum {
    LINGER_TICKS = 50,
    /* Thumbs go on jumping and diving after the last point, so pads and fingers are not heeded
       until they have rested for this long. */
    REST_TICKS = 50,
    DEAF_TICKS = 12, /* After a clip, for a second press that was meant to skip it. */
};
enum { PANEL_COLUMNS = 40, LEAST_COURT_LINES = 5, LINES_FOR_AWARDS = 26 };

struct results {
    struct scene scene;
    struct live_match *live;
    struct results_news news;
    enum match_answer *answer;
    int ticks;
    int linger_ticks; /* Until the panel shows. */
    int rest_ticks;   /* Until the pads are heeded. */
    int deaf_ticks;
    bool offered[ROW_COUNT];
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

/* Start and the mouse play no part in a rally, so they are always meant. */
static bool is_meant(const struct input *input)
{
    return input_pressed(input, ACTION_START) || input->mouse.clicked;
}

static const char *label_of(const struct live_match *live, enum row row)
{
    if (row == ROW_NAME) {
        return saved_replay_name_label(&live->file);
    }
    if (row == ROW_REMATCH && next_up_differs(live->services, &live->plan)) {
        return _("Next match");
    }
    return row == ROW_LEAVE && live->online ? _("To the lobby") : choice_label(&rows[row]);
}

/* Returns the row chosen, or ROW_COUNT. */
static enum row add_menu(const struct results *results, struct ui *ui)
{
    enum row chosen = ROW_COUNT;
    ui_grid(ui, (struct ui_box){.stacked = !ui_room(ui).touch});
    for (enum row row = 0; row < ROW_COUNT; row++) {
        const struct ui_button button = {rows[row].id, label_of(results->live, row),
                                         .primary = row <= ROW_CONTINUE};
        if (results->offered[row] && ui_button_with(ui, button)) {
            chosen = row;
        }
    }
    ui_end(ui);
    return chosen;
}

static enum row add_panel(const struct results *results, struct ui *ui, bool with_awards)
{
    const struct live_match *live = results->live;
    const struct match_extras *extras = &live->extras;
    ui_panel(ui, NULL,
             (struct ui_box){.width = ui_cells(ui, PANEL_COLUMNS),
                             .colour = match_summary_colour(live)});
    ui_column(ui, (struct ui_box){.id = "results", .grow = 1, .centred = true, .scrolls = true});
    match_summary_add_verdict(ui, live, results->news.wins);
    if (live->fixture.add_remark != NULL) {
        live->fixture.add_remark(live->fixture.context, ui);
    }
    if (extras->add_banner != NULL) {
        extras->add_banner(extras->context, ui);
    }
    match_summary_add_tip(ui, live);
    next_up_add(live->services, &live->plan, ui);
    const enum row chosen = add_menu(results, ui);
    if (award_cards_are_due(live)) {
        ui_rule(ui);
        if (with_awards) {
            award_cards_add(ui, live, results->ticks);
        }
        match_summary_add_figures(ui, live);
    }
    if (extras->add_badge != NULL) {
        extras->add_badge(extras->context, ui);
    }
    ui_end(ui);
    ui_end(ui);
    return chosen;
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct results *results = (struct results *)scene;
    const struct live_match *live = results->live;
    if (results->linger_ticks > 0) {
        live_page_add(ui, live, (struct live_page){0});
        return scene_stay();
    }
    const bool deaf = results->rest_ticks > 0 || results->deaf_ticks > 0;
    const struct ui_room room = ui_room(ui);
    const bool stacked = room.narrow && room.columns < 3 * room.lines;
    court_begin(ui,
                (struct ui_page){.bare = room.touch,
                                 .deaf_to = deaf ? UINT32_MAX
                                                 : next_up_bystanders(live->services, &live->plan,
                                                                      ui_input(ui))});
    if (results->deaf_ticks > 0 || (deaf && !is_meant(ui_input(ui)))) {
        ui_swallow(ui);
    } else {
        next_up_take_presses(live->services, &live->plan, ui);
    }
    ui_row(ui, (struct ui_box){.grow = 1, .tight = true, .stacked = stacked});
    const bool under_court = room.lines >= LINES_FOR_AWARDS && !room.narrow;
    ui_column(ui, (struct ui_box){.width = 1, .grow = 1, .tight = true});
    match_view_add(
        ui, &live->view,
        (struct ui_box){.id = "court", .height = ui_lines(ui, LEAST_COURT_LINES), .grow = 1});
    if (under_court && award_cards_are_due(live)) {
        award_cards_add(ui, live, results->ticks);
    }
    ui_end(ui);
    const enum row chosen = add_panel(results, ui, !under_court);
    ui_end(ui);
    const struct ui_command leave = {
        .id = "back", _("Leave"), action_bit(ACTION_BACK), .shortcut = true};
    if (ui_command(ui, leave) != 0) {
        return close_with(results, MATCH_LEAVE);
    }
    return chosen != ROW_COUNT ? choose(results, chosen) : scene_stay();
}

static void wait_for_rest(struct results *results, const struct input *input)
{
    if (is_meant(input)) {
        results->rest_ticks = 0;
    } else if (results->rest_ticks > 0) {
        const bool busy = input->pressed != 0 || input_touched(input);
        results->rest_ticks = busy ? REST_TICKS : results->rest_ticks - 1;
    }
}

static struct scene_change update(struct scene *scene, const struct input *all_input)
{
    struct results *results = (struct results *)scene;
    struct live_match *live = results->live;
    const struct input input = seats_own_input(live->plan.seats, all_input);
    const struct view_feedback feedback = match_view_tick(&live->view, 1, NULL);
    match_view_sound(&live->view, &feedback);
    if ((!results->news.fixture || results->news.retry) && live_match_restart_key(live, &input)) {
        return close_with(results, MATCH_AGAIN);
    }
    wait_for_rest(results, &input);
    if (results->linger_ticks > 0) {
        const bool again = --results->linger_ticks == 0 && !live->plan.unrecorded;
        struct scene *rally =
            again ? clips_winning_rally(scene->services, live->plan.game, live->playback) : NULL;
        return rally != NULL ? scene_push(rally) : scene_stay();
    }
    results->ticks++;
    results->deaf_ticks = int_max(0, results->deaf_ticks - 1);
    return scene_stay();
}

static void resume(struct scene *scene)
{
    struct results *results = (struct results *)scene;
    results->deaf_ticks = DEAF_TICKS;
    results->rest_ticks = results->rest_ticks > 0 ? REST_TICKS : 0;
}

static const struct scene_type results_type = {
    .name = "results",
    .frame = frame,
    .update = update,
    .resume = resume,
    .destroy = scene_free,
};

static void list_rows(struct results *results)
{
    const struct live_match *live = results->live;
    const bool recorded = !live->plan.unrecorded;
    const bool rematch = recorded && (!results->news.fixture || results->news.retry);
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
    memcpy(results->offered, offered, sizeof offered);
}

struct scene *results_new(struct live_match *live, const struct results_news *news,
                          enum match_answer *answer)
{
    struct results *results = scene_new(&results_type, live->services, sizeof *results);
    results->live = live;
    results->news = *news;
    results->answer = answer;
    results->linger_ticks = news->seen ? 0 : LINGER_TICKS;
    results->rest_ticks = news->seen ? 0 : REST_TICKS;
    match_view_hold(&live->view);
    list_rows(results);
    return &results->scene;
}
