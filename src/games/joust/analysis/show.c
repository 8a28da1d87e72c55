#include "games/joust/analysis/show.h"

#include <math.h>

enum {
    SECOND = MATCH_PLAYBACK_TICK_RATE,
    OPENING_TICKS = 6 * SECOND,
    READY_TICKS = SECOND,
    VERDICT_TICKS = 3 * SECOND,
    COUNT_BEAT_TICKS = 4,
    RESULT_TICKS = 5 * SECOND / 2,
    REPLAY_TICKS = 3 * SECOND,
    REPLAY_CYCLES = 48,
    AFTER_REPLAY_TICKS = 5 * SECOND / 2,
    SKIPPED_TICKS = 60 * SECOND, /* Longer than any part. */
    NO_CHARGE = -1,
};

static void begin(struct show *show, enum show_part part)
{
    show->part = part;
    show->ticks = 0;
    show->cut = true;
    director_start(&show->director, show->playback->now);
}

void show_start(struct show *show, struct match_playback *playback, const struct analysis *analysis,
                enum show_part part, int best)
{
    *show = (struct show){playback, analysis, best,
                          .counted = reasons_bit(playback->charge + playback->now->over) - 1};
    playback->paused = true;
    playback->live = true;
    playback->backward = false;
    match_playback_leave_highlights(playback);
    begin(show, part);
}

struct show_mark show_mark(const struct show *show)
{
    const uint64_t charge = show->part == SHOW_CHARGE ? reasons_bit(show->playback->charge) : 0;
    return (struct show_mark){charge, show->counted & ~charge, show->best};
}

void show_resume(struct show *show, struct show_mark mark)
{
    if (show->part == SHOW_CHARGE && mark.charge == reasons_bit(show->playback->charge)) {
        show->counted = mark.counted | (show->counted & mark.charge);
        show->best = mark.best;
    }
}

struct joust_result show_score(const struct show *show)
{
    const uint64_t *won = show->playback->result.won;
    return (struct joust_result){
        {won[JOUST_LEFT] & show->counted, won[JOUST_RIGHT] & show->counted}};
}

const struct reason *show_decider(const struct show *show)
{
    const enum joust_side winner = joust_result_winner(&show->playback->result);
    const struct reason *reason = analysis_reasons(show->analysis)->items;
    while (winner != JOUST_NEITHER && reason->winner != winner) {
        reason++;
    }
    return winner != JOUST_NEITHER ? reason : NULL;
}

/* The first of those that is not in the score, or NO_CHARGE. */
static int first_uncounted(const struct show *show, uint64_t charges)
{
    for (int charge = 0; charge < show->playback->plan.count; charge++) {
        if ((charges & ~show->counted & reasons_bit(charge)) != 0) {
            return charge;
        }
    }
    return NO_CHARGE;
}

static void count(struct show *show, int charge)
{
    show->counted |= reasons_bit(charge);
    show->scored = true;
}

static void begin_charge(struct show *show, enum show_part part, int charge)
{
    match_playback_pick_charge(show->playback, charge);
    begin(show, part);
}

/* It waits, if it must, for the analysis to choose. One that was under way is seen to its end. */
static void go_to_next_charge(struct show *show)
{
    const struct match_playback *playback = show->playback;
    const struct reasons *reasons = analysis_reasons(show->analysis);
    const bool every = show->best == SHOW_EVERY_CHARGE;
    if (playback->now->cycle > 0 && !playback->now->over) {
        begin(show, SHOW_CHARGE);
    } else if (every || reasons != NULL) {
        const int charge =
            first_uncounted(show, every ? UINT64_MAX : reasons_best(reasons, show->best));
        if (charge != NO_CHARGE) {
            begin_charge(show, SHOW_CHARGE, charge);
        } else if (reasons != NULL && playback->judged == playback->plan.count) {
            begin(show, SHOW_COUNT);
        }
    }
}

static void run_to(struct show *show, uint32_t cycle)
{
    struct match_playback *playback = show->playback;
    match_playback_run_to(playback, cycle);
    show->events = playback->events & ~(unsigned)CHARGE_EVENT_CLOSE_CALLS;
    show->ticks = playback->now->over ? 0 : show->ticks;
}

static void play_charge(struct show *show)
{
    const struct match_playback *playback = show->playback;
    struct director *director = &show->director;
    if (playback->now->over) {
        if (show->ticks >= VERDICT_TICKS) {
            go_to_next_charge(show);
        }
        return;
    }
    if (playback->log == NULL || (playback->now->cycle == 0 && show->ticks < READY_TICKS)) {
        return;
    }
    director_play(director, 1.0 / SECOND);
    run_to(show, show->ticks >= SKIPPED_TICKS ? playback->log->cycles : director->state.cycle);
    if (playback->now->over) {
        count(show, playback->charge);
    } else if (director->spared != JOUST_NEITHER) {
        show->events |= 1U << (director->spared == JOUST_LEFT ? CHARGE_EVENT_LEFT_CLOSE_CALL
                                                              : CHARGE_EVENT_RIGHT_CLOSE_CALL);
    }
}

static void count_the_rest(struct show *show)
{
    const int charge = first_uncounted(show, UINT64_MAX);
    if (charge == NO_CHARGE) {
        const struct reason *decider = show_decider(show);
        begin_charge(show, SHOW_RESULT,
                     decider != NULL ? decider->example : show->playback->charge);
    } else if (show->ticks >= SKIPPED_TICKS ||
               (show->ticks > READY_TICKS && show->ticks % COUNT_BEAT_TICKS == 0)) {
        count(show, charge);
    }
}

/* The last cycles, ever more slowly. */
static uint32_t replayed_cycle(const struct show *show)
{
    const uint32_t end = show->playback->log->cycles;
    const double left = fmax(0, 1 - (double)show->ticks / REPLAY_TICKS);
    return end - (uint32_t)ceil(fmin(end, REPLAY_CYCLES) * left * left * left);
}

static void begin_replay(struct show *show)
{
    show->part = SHOW_REPLAY;
    show->ticks = 0;
    show->cut = true;
    match_playback_seek(show->playback, replayed_cycle(show));
}

void show_tick(struct show *show)
{
    const struct match_playback *playback = show->playback;
    match_playback_tick(show->playback);
    show->cut = show->scored = false;
    show->events = 0;
    show->ticks++;
    if (show->part == SHOW_OPENING && show->ticks >= (1 + show->lingers) * OPENING_TICKS) {
        go_to_next_charge(show);
    } else if (show->part == SHOW_CHARGE) {
        play_charge(show);
    } else if (show->part == SHOW_COUNT) {
        count_the_rest(show);
    } else if (show->part == SHOW_RESULT && show_decider(show) == NULL) {
        show->part = show->ticks >= 2 * RESULT_TICKS ? SHOW_OVER : SHOW_RESULT;
    } else if (show->part == SHOW_RESULT && show->ticks >= RESULT_TICKS && playback->log != NULL) {
        begin_replay(show);
    } else if (show->part == SHOW_REPLAY && !playback->now->over) {
        run_to(show, replayed_cycle(show));
    } else if (show->part == SHOW_REPLAY && show->ticks >= AFTER_REPLAY_TICKS) {
        show->part = SHOW_OVER;
    }
}

void show_skip(struct show *show)
{
    show->ticks = SKIPPED_TICKS;
}
