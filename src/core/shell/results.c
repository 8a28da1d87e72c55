#include "core/shell/results.h"

#include "core/base/memory.h"
#include "core/scene/menu.h"
#include "core/shell/card.h"
#include "core/shell/layout.h"
#include "core/shell/play.h"
#include "core/shell/viewer.h"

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
    struct bout *bout;
    enum phase phase;
    int ticks; /* In this phase. */
    struct playback *rally;
    struct show rally_show;
    struct menu menu;
    struct rect window;
    char verdict[64];
    char score[64];
    char record[64];
};

static void enter(struct results *results, enum phase phase)
{
    results->phase = phase;
    results->ticks = 0;
}

static struct playback *open_playback(const struct bout *bout)
{
    struct replay replay = match_replay(bout->match, bout->game->id);
    struct error error;
    struct playback *playback = playback_open(bout->match->sim, &replay, &error);
    replay_free(&replay);
    if (playback == NULL) {
        host_notify(bout->host, "%s", error.message); /* Only a bug in the rules can cause this. */
    }
    return playback;
}

static bool begin_rally(struct results *results)
{
    const struct bout *bout = results->bout;
    results->rally = bout->game->action->shows_last_rally ? open_playback(bout) : NULL;
    if (results->rally == NULL) {
        return false;
    }
    const struct playback *rally = results->rally;
    const int earliest = (int)rally->recording.ticks - LONGEST_RALLY_SECONDS * bout->show.tick_rate;
    const int after_last_point =
        rally->point_count >= 2 ? (int)rally->points[rally->point_count - 2] : 0;
    /* A point that was lost without a strike is no rally. */
    if ((int)rally->last_rally <= after_last_point) {
        return false;
    }
    playback_seek(results->rally, int_max(earliest, (int)rally->last_rally - RALLY_LEAD_IN_STEPS));
    show_attach(&results->rally_show, rally->state, &rally->recording);
    return true;
}

static bool play_rally(struct results *results)
{
    show_tick(&results->rally_show, rally_speed);
    while (show_step_due(&results->rally_show)) {
        if (!playback_step(results->rally)) {
            return false;
        }
        const struct view_feedback feedback =
            show_stepped(&results->rally_show, &results->rally->events);
        /* The fanfare at its end has been heard once already. */
        if (results->rally->tick < results->rally->recording.ticks) {
            show_sound(&results->rally_show, &feedback);
        }
    }
    return true;
}

static void celebrate(struct show *show)
{
    show_tick(show, 1);
    while (show_step_due(show)) {
        const struct view_feedback feedback = show_stepped(show, NULL);
        show_sound(show, &feedback);
    }
}

static struct scene_change rematch(struct results *results)
{
    struct bout *bout = results->bout;
    results->bout = NULL;
    bout_restart(bout);
    return scene_replace(play_new(bout));
}

static struct scene_change choose(struct results *results, enum row row)
{
    struct bout *bout = results->bout;
    struct error error;
    if (row == ROW_REMATCH) {
        return rematch(results);
    }
    if (row == ROW_WATCH) {
        struct playback *playback = open_playback(bout);
        return playback != NULL ? scene_replace(viewer_new(bout->host, bout->game, playback))
                                : scene_stay();
    }
    if (row == ROW_KEEP) {
        if (!replay_folder_keep(bout->host->store, &bout->file, !replay_folder_is_kept(&bout->file),
                                &error)) {
            host_notify(bout->host, "%s", error.message);
        }
        return scene_stay();
    }
    return scene_pop();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct results *results = (struct results *)scene;
    const bool listening = ++results->ticks > DEAF_TICKS;
    if (bout_restart_key(results->bout, input)) {
        return rematch(results);
    }
    if (results->phase == PHASE_RALLY) {
        const bool skip = input_pressed(input, ACTION_CONFIRM) ||
                          input_pressed(input, ACTION_BACK) || input_pressed(input, ACTION_START) ||
                          input->mouse.clicked;
        if (!play_rally(results) || skip) {
            enter(results, PHASE_MENU);
        }
        return scene_stay();
    }
    celebrate(&results->bout->show);
    if (results->phase == PHASE_LINGER) {
        if (results->ticks >= LINGER_TICKS) {
            enter(results, begin_rally(results) ? PHASE_RALLY : PHASE_MENU);
        }
        return scene_stay();
    }
    const struct menu_event event =
        listening ? menu_update(&results->menu, input, scene->host) : (struct menu_event){0};
    if (event.back) {
        return scene_pop();
    }
    return event.chosen ? choose(results, (enum row)results->menu.focus) : scene_stay();
}

static void draw_menu(const struct results *results, struct canvas *canvas)
{
    const struct bout *bout = results->bout;
    const uint8_t winner = bout->match->sim->outcome(bout->match->state).winner;
    const struct rect inside =
        theme_window(canvas, results->window, results->verdict,
                     winner != 0 ? game_seat_colour(bout->game, winner - 1) : THEME_DIM);
    struct text_style style = {THEME_TEXT, FONT_SMALL, TEXT_ALIGN_CENTRE, 1, inside.w};
    text_draw(canvas, SCREEN_WIDTH / 2, inside.y - THEME_GAP, style, results->score);
    style.colour = THEME_GOLD;
    text_draw(canvas, SCREEN_WIDTH / 2, inside.y - THEME_GAP + LINE_HEIGHT, style, results->record);

    const bool kept = bout->file.name[0] != '\0' && replay_folder_is_kept(&bout->file);
    const char *const labels[ROW_COUNT] = {
        [ROW_REMATCH] = "Rematch",
        [ROW_WATCH] = "Watch the replay",
        [ROW_KEEP] = kept ? "Replay kept " TEXT_STAR : "Keep the replay",
        [ROW_LEAVE] = bout->leave_label,
    };
    menu_draw(&results->menu, canvas, labels);
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct results *results = (const struct results *)scene;
    if (results->phase == PHASE_RALLY) {
        show_draw(&results->rally_show, screen, layout_court(THEME_MARGIN));
        card_draw_seats(&screen->canvas, scene->host, results->bout->game, results->bout->seats);
        card_draw_caption(&screen->canvas, TEXT_PLAY " Winning rally");
        return;
    }
    bout_draw(results->bout, screen);
    if (results->phase == PHASE_MENU) {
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
    show_free(&results->rally_show);
    playback_free(results->rally);
    bout_free(results->bout);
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
    const struct bout *bout = results->bout;
    const struct action_game *game = bout->game->action;
    const struct sim_outcome outcome = game->sim->outcome(bout->match->state);
    const enum sim_player *players = bout->match->recording.players;
    if (outcome.winner == 0) {
        snprintf(results->verdict, sizeof results->verdict, "No winner");
    } else if ((players[0] == SIM_PERSON) != (players[1] == SIM_PERSON)) {
        snprintf(results->verdict, sizeof results->verdict,
                 players[outcome.winner - 1] == SIM_PERSON ? "You win!" : "You lose");
    } else {
        snprintf(results->verdict, sizeof results->verdict, "%s wins",
                 game->seat_name(outcome.winner - 1));
    }
    if (game->describe_result != NULL) {
        game->describe_result(bout->match->state, players, results->score, sizeof results->score);
    } else {
        snprintf(results->score, sizeof results->score, "%" PRId32 " - %" PRId32, outcome.score[0],
                 outcome.score[1]);
    }
    if ((bout->new_records & RECORDS_BIT(RECORDS_BEST_SCORE)) != 0) {
        snprintf(results->record, sizeof results->record, TEXT_STAR " A new best score");
    } else if ((bout->new_records & RECORDS_BIT(RECORDS_LONGEST_RALLY)) != 0 &&
               bout->match->longest_rally >= NOTABLE_RALLY) {
        snprintf(results->record, sizeof results->record, TEXT_STAR " Longest rally yet: %" PRId32,
                 bout->match->longest_rally);
    }
}

struct scene *results_new(struct bout *bout)
{
    struct results *results = memory_new(1, sizeof *results);
    results->scene = (struct scene){.type = &results_type, .host = bout->host};
    results->bout = bout;
    results->rally_show = show_make(bout->host, bout->game);
    bout_conclude(bout);
    show_hold(&bout->show);
    describe(results);

    const int lines = results->record[0] != '\0' ? 2 : 1;
    const int menu_height = ROW_COUNT * MENU_SMALL_ROW;
    results->window = theme_window_rect(WIDTH, lines * LINE_HEIGHT + menu_height);
    results->menu = (struct menu){.area = menu_at_foot(results->window, menu_height),
                                  .row_height = MENU_SMALL_ROW,
                                  .count = ROW_COUNT};
    return &results->scene;
}
