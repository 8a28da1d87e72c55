#include "core/shell/match/match_summary.h"

#include "core/game/lineup.h"
#include "core/ui/theme.h"

#include <inttypes.h>

enum { NOTABLE_RALLY = 4, ROW_HEIGHT = 13, COLUMN_WIDTH = 54 };

static void name_team(const struct live_match *live, int team, char text[MATCH_SUMMARY_LINE_SIZE])
{
    const struct view_context context = match_view_context(&live->view);
    lineup_name_team(live->plan.game, live->view.art, &context, team, text,
                     MATCH_SUMMARY_LINE_SIZE);
}

static void give_verdict(const struct live_match *live, uint8_t winner,
                         struct match_summary *summary)
{
    const struct view_context context = match_view_context(&live->view);
    int people = 0;
    int person = 0;
    for (int seat = 0; seat < context.seat_count; seat++) {
        const bool here = seat_device(live->plan.seats.of[seat]) != DEVICE_NONE;
        people += here;
        person = here ? seat : person;
    }
    const size_t size = sizeof summary->verdict;
    summary->colour = winner != 0 ? context.seats[winner - 1].colour : THEME_DIM;
    if (live->plan.unrecorded) {
        snprintf(summary->verdict, size, "Training complete");
        summary->colour = THEME_GOLD;
    } else if (winner == 0) {
        snprintf(summary->verdict, size, "No winner");
    } else if (people == 1) {
        snprintf(summary->verdict, size, sim_team(person) + 1 == winner ? "You win!" : "You lose");
    } else {
        char team[MATCH_SUMMARY_LINE_SIZE];
        name_team(live, winner - 1, team);
        snprintf(summary->verdict, size, "%s win%s", team,
                 context.seat_count > SIM_TEAMS ? "" : "s");
    }
}

static void give_series(const struct live_match *live, const int wins[SIM_TEAMS],
                        struct match_summary *summary)
{
    const int leader = wins[1] > wins[0];
    char team[MATCH_SUMMARY_LINE_SIZE];
    name_team(live, leader, team);
    if (wins[0] + wins[1] < 2 || live->plan.unrecorded) {
        return;
    }
    if (wins[0] == wins[1]) {
        snprintf(summary->series, sizeof summary->series, "Level at %d - %d in matches", wins[0],
                 wins[1]);
    } else {
        snprintf(summary->series, sizeof summary->series, "%s lead%s %d - %d in matches", team,
                 live->plan.seats.count > SIM_TEAMS ? "" : "s", wins[leader], wins[1 - leader]);
    }
}

static void give_record(const struct live_match *live, struct match_summary *summary)
{
    if ((live->new_records & RECORDS_BIT(RECORDS_BEST_SCORE)) != 0) {
        snprintf(summary->record, sizeof summary->record, TEXT_STAR " A new best score");
    } else if ((live->new_records & RECORDS_BIT(RECORDS_LONGEST_RALLY)) != 0 &&
               live->playback->longest_rally >= NOTABLE_RALLY) {
        snprintf(summary->record, sizeof summary->record, TEXT_STAR " Longest rally yet: %" PRId32,
                 live->playback->longest_rally);
    }
}

static void count_figures(const struct live_match *live, struct match_summary *summary)
{
    const struct action_game *game = live->plan.game->action;
    struct playback *playback = live->playback;
    struct game_figure figures[GAME_MAX_FIGURES] = {0};
    playback_seek(playback, 0);
    while (game->count_figures != NULL && playback_step(playback)) {
        game->count_figures(playback->state, &playback->events, figures);
    }
    for (int i = 0; i < GAME_MAX_FIGURES; i++) {
        if (figures[i].label != NULL) {
            summary->figures[summary->figure_count++] = figures[i];
        }
    }
}

struct match_summary match_summary_of(const struct live_match *live, const int wins[SIM_TEAMS])
{
    const struct action_game *game = live->plan.game->action;
    const struct runner *runner = live->runner;
    const struct sim_outcome outcome = game->sim->outcome(runner->confirmed);
    struct match_summary summary = {0};
    give_verdict(live, outcome.winner, &summary);
    if (game->describe_result != NULL) {
        game->describe_result(runner->confirmed, runner->recording->players, summary.score,
                              sizeof summary.score);
    } else if (!live->plan.unrecorded) {
        snprintf(summary.score, sizeof summary.score, "%" PRId32 " - %" PRId32, outcome.score[0],
                 outcome.score[1]);
    }
    give_series(live, wins, &summary);
    give_record(live, &summary);
    count_figures(live, &summary);
    return summary;
}

/* With the teams' names above, and the longest rally below. */
int match_summary_figures_height(const struct match_summary *summary)
{
    return summary->figure_count > 0 ? (summary->figure_count + 2) * ROW_HEIGHT + 2 * THEME_GAP : 0;
}

void match_summary_draw_figures(const struct match_summary *summary, const struct live_match *live,
                                struct canvas *canvas, struct rect area)
{
    const struct view_context context = match_view_context(&live->view);
    const struct text_style label = {.colour = THEME_DIM, .max_width = area.w - 2 * COLUMN_WIDTH};
    theme_box(canvas, area, THEME_BACKGROUND);
    area = rect_inset(area, THEME_GAP);
    area.x += THEME_GAP;
    area.w -= THEME_GAP;
    const int columns[SIM_TEAMS] = {area.x + area.w - COLUMN_WIDTH * 3 / 2,
                                    area.x + area.w - COLUMN_WIDTH / 2};
    struct text_style style = {.align = TEXT_ALIGN_CENTRE, .max_width = COLUMN_WIDTH - 2};
    for (int team = 0; team < SIM_TEAMS; team++) {
        style.colour = context.seats[team].colour;
        text_draw(canvas, columns[team], area.y + 1, style,
                  context.seat_count > SIM_TEAMS ? live->plan.game->action->sides[team]
                                                 : live_match_name(live, team));
    }
    int y = area.y + 1 + ROW_HEIGHT;
    for (int i = 0; i < summary->figure_count; i++, y += ROW_HEIGHT) {
        const struct game_figure *figure = &summary->figures[i];
        text_draw(canvas, area.x, y, label, figure->label);
        for (int team = 0; team < SIM_TEAMS; team++) {
            style.colour = figure->counts[team] > 0 ? THEME_TEXT : THEME_FAINT;
            text_printf(canvas, columns[team], y, style, "%" PRId32, figure->counts[team]);
        }
    }
    style.colour = THEME_GOLD;
    text_draw(canvas, area.x, y, label, "Longest rally");
    text_printf(canvas, (columns[0] + columns[1]) / 2, y, style, "%" PRId32,
                live->playback->longest_rally);
}
