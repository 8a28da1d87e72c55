#include "core/shell/match/results.h"

#include "core/base/memory.h"
#include "core/runner/replay.h"
#include "core/scene/menu.h"
#include "core/shell/layout.h"
#include "core/shell/match/seat_card.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum phase { PHASE_LINGER, PHASE_RALLY, PHASE_MENU };
enum row { ROW_REMATCH, ROW_WATCH, ROW_KEEP, ROW_LEAVE, ROW_COUNT };

enum {
    LINGER_TICKS = 50,
    DEAF_TICKS = 12, /* After a change of phase, for a thumb that is still jumping. */
    RALLY_LEAD_IN_STEPS = 20,
    LONGEST_RALLY_SECONDS = 8,
    NOTABLE_RALLY = 4,
    WIDTH = 200,
    LINE_HEIGHT = FONT_SMALL_HEIGHT + 2,
};

static const double rally_speed = 0.5;

struct results {
    struct scene scene;
    struct live_match *live;
    enum match_answer *answer;
    enum phase phase;
    int ticks; /* In this phase. */
    struct match_view rally;
    struct menu menu;
    struct rect window;
    char verdict[160];
    char score[64];
    char record[64];
};

static void enter(struct results *results, enum phase phase)
{
    results->phase = phase;
    results->ticks = 0;
}

static bool begin_rally(struct results *results)
{
    const struct live_match *live = results->live;
    struct playback *playback = live->playback;
    if (!live->plan.game->action->shows_last_rally || playback->point_count == 0) {
        return false;
    }
    const struct playback_point *point = &playback->points[playback->point_count - 1];
    if (point->strikes == 0) {
        return false;
    }
    const int earliest =
        (int)point->end - LONGEST_RALLY_SECONDS * match_view_tick_rate(&live->view);
    const int first = int_max(0, int_max(earliest, (int)point->first_strike - RALLY_LEAD_IN_STEPS));
    match_view_attach(&results->rally, replay_runner_new(playback, (uint32_t)first, point->end));
    return true;
}

/* False at its end, whose fanfare has been heard once already. */
static bool play_rally(struct match_view *rally)
{
    const struct view_feedback feedback = match_view_tick(rally, rally_speed, NULL);
    if (!rally->runner->over) {
        match_view_sound(rally, &feedback);
    }
    return !rally->runner->over;
}

static struct scene_change close_with(const struct results *results, enum match_answer answer)
{
    *results->answer = answer;
    return scene_pop();
}

static struct scene_change choose(struct results *results, enum row row)
{
    static const enum match_answer answers[ROW_COUNT] = {
        [ROW_REMATCH] = MATCH_AGAIN, [ROW_WATCH] = MATCH_WATCH, [ROW_LEAVE] = MATCH_LEAVE};
    struct live_match *live = results->live;
    struct error error;
    if (row != ROW_KEEP) {
        return close_with(results, answers[row]);
    }
    if (!replay_folder_keep(live->host->store, &live->file, !replay_folder_is_kept(&live->file),
                            &error)) {
        host_notify(live->host, "%s", error.message);
    }
    return scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct results *results = (struct results *)scene;
    const bool listening = ++results->ticks > DEAF_TICKS;
    if (live_match_restart_key(results->live, input)) {
        return close_with(results, MATCH_AGAIN);
    }
    if (results->phase == PHASE_RALLY) {
        const bool skip = input_pressed(input, ACTION_CONFIRM) ||
                          input_pressed(input, ACTION_BACK) || input_pressed(input, ACTION_START) ||
                          input->mouse.clicked;
        if (!play_rally(&results->rally) || skip) {
            enter(results, PHASE_MENU);
        }
        return scene_stay();
    }
    const struct view_feedback feedback = match_view_tick(&results->live->view, 1, NULL);
    match_view_sound(&results->live->view, &feedback);
    if (results->phase == PHASE_LINGER) {
        if (results->ticks >= LINGER_TICKS) {
            enter(results, begin_rally(results) ? PHASE_RALLY : PHASE_MENU);
        }
        return scene_stay();
    }
    const struct menu_event event =
        listening ? menu_update(&results->menu, input, scene->host) : (struct menu_event){0};
    if (event.back) {
        return close_with(results, MATCH_LEAVE);
    }
    return event.chosen ? choose(results, (enum row)results->menu.focus) : scene_stay();
}

static void draw_menu(const struct results *results, struct canvas *canvas)
{
    const struct live_match *live = results->live;
    const uint8_t winner = live->runner->sim->outcome(live->runner->confirmed).winner;
    const struct view_context context = match_view_context(&live->view);
    const struct rect inside =
        theme_window(canvas, results->window, results->verdict,
                     winner != 0 ? context.seats[winner - 1].colour : THEME_DIM);
    struct text_style style = {THEME_TEXT, FONT_SMALL, TEXT_ALIGN_CENTRE, 1, inside.w};
    text_draw(canvas, SCREEN_WIDTH / 2, inside.y - THEME_GAP, style, results->score);
    style.colour = THEME_GOLD;
    text_draw(canvas, SCREEN_WIDTH / 2, inside.y - THEME_GAP + LINE_HEIGHT, style, results->record);

    const bool kept = live->file.name[0] != '\0' && replay_folder_is_kept(&live->file);
    const char *const labels[ROW_COUNT] = {
        [ROW_REMATCH] = "Rematch",
        [ROW_WATCH] = "Watch the replay",
        [ROW_KEEP] = kept ? "Replay kept " TEXT_STAR : "Keep the replay",
        [ROW_LEAVE] = "Quit",
    };
    menu_draw(&results->menu, canvas, labels);
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct results *results = (const struct results *)scene;
    const struct live_match *live = results->live;
    const struct match_view *view = results->phase == PHASE_RALLY ? &results->rally : &live->view;
    match_view_draw(view, screen, layout_court(THEME_MARGIN));
    seat_card_draw_seats(&screen->canvas, view, live->plan.seats);
    if (results->phase == PHASE_RALLY) {
        seat_card_draw_caption(&screen->canvas, TEXT_PLAY " Winning rally");
    } else if (results->phase == PHASE_MENU) {
        draw_menu(results, &screen->canvas);
    }
}

static void hints(const struct scene *scene, struct hints *hints)
{
    const struct results *results = (const struct results *)scene;
    if (results->phase == PHASE_RALLY) {
        hints_add(hints, ACTION_CONFIRM, "skip");
    } else if (results->phase == PHASE_MENU) {
        menu_add_hints(hints, "leave");
    }
}

static void destroy(struct scene *scene)
{
    struct results *results = (struct results *)scene;
    runner_free(results->rally.runner);
    match_view_free(&results->rally);
    free(results);
}

static const struct scene_type results_type = {
    .name = "results",
    .update = update,
    .draw = draw,
    .hints = hints,
    .destroy = destroy,
};

static void describe(struct results *results)
{
    const struct live_match *live = results->live;
    const struct action_game *game = live->plan.game->action;
    const struct sim_outcome outcome = game->sim->outcome(live->runner->confirmed);
    const enum sim_player *players = live->runner->recording->players;
    if (outcome.winner == 0) {
        snprintf(results->verdict, sizeof results->verdict, "No winner");
    } else if ((players[0] == SIM_PERSON) != (players[1] == SIM_PERSON)) {
        snprintf(results->verdict, sizeof results->verdict,
                 players[outcome.winner - 1] == SIM_PERSON ? "You win!" : "You lose");
    } else {
        snprintf(results->verdict, sizeof results->verdict, "%s wins",
                 live_match_name(live, outcome.winner - 1));
    }
    if (game->describe_result != NULL) {
        game->describe_result(live->runner->confirmed, players, results->score,
                              sizeof results->score);
    } else {
        snprintf(results->score, sizeof results->score, "%" PRId32 " - %" PRId32, outcome.score[0],
                 outcome.score[1]);
    }
    if ((live->new_records & RECORDS_BIT(RECORDS_BEST_SCORE)) != 0) {
        snprintf(results->record, sizeof results->record, TEXT_STAR " A new best score");
    } else if ((live->new_records & RECORDS_BIT(RECORDS_LONGEST_RALLY)) != 0 &&
               live->playback->longest_rally >= NOTABLE_RALLY) {
        snprintf(results->record, sizeof results->record, TEXT_STAR " Longest rally yet: %" PRId32,
                 live->playback->longest_rally);
    }
}

struct scene *results_new(struct live_match *live, enum match_answer *answer)
{
    struct results *results = memory_new(1, sizeof *results);
    results->scene = (struct scene){.type = &results_type, .host = live->host};
    results->live = live;
    results->answer = answer;
    results->rally = match_view_make(live->host, live->plan.game);
    match_view_hold(&live->view);
    describe(results);

    const int lines = results->record[0] != '\0' ? 2 : 1;
    const int menu_height = ROW_COUNT * MENU_SMALL_ROW;
    results->window = theme_window_rect(WIDTH, lines * LINE_HEIGHT + menu_height);
    results->menu = (struct menu){.area = menu_at_foot(results->window, menu_height),
                                  .row_height = MENU_SMALL_ROW,
                                  .count = ROW_COUNT};
    return &results->scene;
}
