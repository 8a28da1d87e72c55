#include "games/pong/figures.h"

#include "core/base/translate.h"
#include "games/pong/rules/rules.h"

#include <stdlib.h>
#include <string.h>

enum { SHARP_PART = PONG_PADDLE_REACH - 1, NEAR = 2 };

/* For each ball, the seat, from 1, that last returned it; and by how many places the last miss was.
 */
enum { NOTE_GAP = PONG_MAX_BALLS };

_Static_assert((int)NOTE_GAP < (int)FIGURES_NOTES, "there is room for them");

static const struct figure_kind kinds[PONG_FIGURE_KINDS] = {
    [PONG_RETURNS] = {N_("Returns"), N_("The wall"), N_("Most returns"), .listed = true,
                      .common = true},
    [PONG_SHARP_RETURNS] = {N_("Sharp returns"), N_("On the edge"), N_("Most sharp returns"),
                            .listed = true},
    [PONG_WINNERS] = {N_("Winners"), N_("Sharpshooter"), N_("Most winners"), .listed = true},
    [PONG_BRICKS_BROKEN] = {N_("Bricks broken"), N_("Wrecking ball"), N_("Most bricks broken"),
                            .listed = true},
    [PONG_NEAR_MISSES] = {N_("Near misses"), N_("By a whisker"), N_("Most near misses"),
                          .listed = true, .common = true},
};

/* The one that is where the event is. */
static int ball_of(const struct pong_state *state, const struct sim_event *event)
{
    int ball = state->ball_count - 1;
    while (ball > 0 && (state->balls[ball].x != event->x || state->balls[ball].y != event->y)) {
        ball--;
    }
    return ball;
}

static void count_miss(const struct pong_state *state, const struct sim_event *event, int ball,
                       struct figures *figures)
{
    const struct pong_paddle *paddle = &state->paddles[event->seat];
    const int place = pong_ball_place(&state->balls[ball], (enum pong_seat)event->seat);
    const int gap = int_max(paddle->start - place, place - (paddle->start + paddle->length - 1));
    const int hitter = figures->notes[ball] - 1;
    const int winner = 1 - sim_team(event->seat);
    figures->counts[hitter < 0    ? PONG_MISSED_SERVES
                    : gap <= NEAR ? PONG_NEAR_MISSES
                                  : PONG_WIDE_MISSES][event->seat]++;
    if (hitter >= 0 && sim_team(hitter) == winner) {
        figures->counts[PONG_WINNERS][hitter]++;
    }
    memset(figures->notes, 0, sizeof figures->notes);
    figures->notes[NOTE_GAP] = gap;
    const bool wins_set = state->versus && scoring_set_winner(&state->scoring, state->score) >= 0;
    figures_add_point(figures,
                      (struct figures_point){winner, state->rally, state->score, wins_set});
}

static void count(const void *memory, const struct sim_events *events, struct figures *figures)
{
    const struct pong_state *state = memory;
    for (size_t i = 0; i < events->count; i++) {
        const struct sim_event *event = &events->items[i];
        const int ball = ball_of(state, event);
        if (event->kind == PONG_EVENT_HIT) {
            figures->notes[ball] = event->seat + 1;
            figures->counts[PONG_RETURNS][event->seat]++;
            figures->counts[PONG_SHARP_RETURNS][event->seat] += abs(event->detail) >= SHARP_PART;
        } else if (event->kind == PONG_EVENT_BRICK && figures->notes[ball] > 0) {
            figures->counts[PONG_BRICKS_BROKEN][figures->notes[ball] - 1]++;
        } else if (event->kind == PONG_EVENT_MISS) {
            count_miss(state, event, ball, figures);
        }
    }
}

static const char *advice_on(const struct pong_state *state, enum pong_figure_kind miss)
{
    if (miss == PONG_NEAR_MISSES) {
        return N_("You were almost there. Once the ball is fast, meet it with your middle.");
    }
    if (miss == PONG_MISSED_SERVES) {
        return N_("Wait in the middle during the count, and move as soon as the ball does.");
    }
    if (state->ball_count > 1) {
        return N_("As soon as you have returned one ball, set off for the other.");
    }
    return state->bricked
               ? N_("Go back to the middle after each return. A brick can send it straight back.")
               : N_("Go back to the middle after each return, and allow for the bounce off the "
                    "wall.");
}

/* Someone who hardly used the ends is told so, if they kept the ball in play for long enough. That
 * is no fault in a solo game, which is for the longest rally. */
enum { RETURNS_TO_JUDGE = 10, RETURNS_TO_A_SHARP_ONE = 5 };

static struct figures_tip tip(const void *memory, const struct figures *figures, int team)
{
    static const char *const facts[PONG_FIGURE_KINDS] = {
        [PONG_NEAR_MISSES] = N_("Misses by a place or two"),
        [PONG_WIDE_MISSES] = N_("Misses by a long way"),
        [PONG_MISSED_SERVES] = N_("Misses before any return"),
    };
    const struct pong_state *state = memory;
    const int32_t returns = figures_of_team(figures, PONG_RETURNS, team);
    const int32_t sharp = figures_of_team(figures, PONG_SHARP_RETURNS, team);
    if (state->versus && returns >= RETURNS_TO_JUDGE && sharp * RETURNS_TO_A_SHARP_ONE < returns) {
        return (struct figures_tip){N_("Returns off the ends of your paddle"), sharp, returns,
                                    N_("The ends turn the ball most. Make the other side run.")};
    }
    struct figures_tip tip = {.total = figures->teams[1 - team].points};
    for (enum pong_figure_kind miss = PONG_NEAR_MISSES; miss <= PONG_MISSED_SERVES; miss++) {
        const int32_t lost = figures_of_team(figures, (int)miss, team);
        if (lost > tip.count) {
            tip = (struct figures_tip){facts[miss], lost, tip.total, advice_on(state, miss)};
        }
    }
    if (!state->versus && tip.fact != NULL) {
        tip.fact = N_("Places by which you missed");
        tip.count = figures->notes[NOTE_GAP];
    }
    return tip;
}

const struct figure_keeper pong_figures = {kinds, PONG_FIGURE_KINDS, count, tip};
