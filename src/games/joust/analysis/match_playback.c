#include "games/joust/analysis/match_playback.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "games/joust/engine/referee.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum speed_unit { CYCLES_A_SECOND, TIMES_THE_PACE, CHARGES_A_SECOND };

struct speed {
    const char *name;
    enum speed_unit unit;
    double rate;
    int opening_ticks; /* For which a charge's start is held, */
    int closing_ticks; /* and its end. */
};

static const struct speed speeds[] = {
    {N_("1 cycle/s"), CYCLES_A_SECOND, 1, 0, 240},
    {N_("4 cycles/s"), CYCLES_A_SECOND, 4, 0, 240},
    {N_("15 cycles/s"), CYCLES_A_SECOND, 15, 0, 240},
    {N_("60 cycles/s"), CYCLES_A_SECOND, 60, 0, 240},
    {N_("auto ÷4"), TIMES_THE_PACE, 0.25, 30, 180},
    {N_("auto"), TIMES_THE_PACE, 1, 30, 150},
    {N_("auto ×2"), TIMES_THE_PACE, 2, 15, 90},
    {N_("auto ×4"), TIMES_THE_PACE, 4, 8, 50},
    {N_("1 charge/s"), CHARGES_A_SECOND, 1, 0, 10},
};

enum {
    USUAL_SPEED = 5,
    /* A tick starts on no more charges once it has judged this many cycles. */
    JUDGED_CYCLES_A_TICK = 100000,
    HIGHLIGHT_OPENING_TICKS = 3 * MATCH_PLAYBACK_TICK_RATE, /* Time to read what it shows. */
    PRELOAD_WAIT_TICKS = 8, /* How long play lets a preload run before it blocks on it. */
};

/* A long name loses its middle, since authors' names share their start and versions their end. */
static void shorten(char name[MATCH_PLAYBACK_NAME_SIZE], const char *whole)
{
    struct buffer text = {0};
    utf8_append_printable(&text, whole, strlen(whole));
    if (utf8_cells(text.data, text.size) > MATCH_PLAYBACK_NAME_CELLS) {
        const size_t head = utf8_head(text.data, text.size, MATCH_PLAYBACK_NAME_CELLS / 2 - 1);
        const size_t tail = utf8_tail(text.data, text.size, MATCH_PLAYBACK_NAME_CELLS / 2);
        buffer_splice(&text, head, tail - head, "…", strlen("…"));
    }
    utf8_copy(name, MATCH_PLAYBACK_NAME_SIZE, buffer_text(&text));
    buffer_free(&text);
}

static void name_sides(struct match_playback *playback)
{
    const char *left = warrior_name(playback->warriors[JOUST_LEFT]);
    const char *right = warrior_name(playback->warriors[JOUST_RIGHT]);
    shorten(playback->names[JOUST_LEFT], left);
    shorten(playback->names[JOUST_RIGHT], right);
    if (strcmp(playback->names[JOUST_LEFT], playback->names[JOUST_RIGHT]) == 0) {
        char *on_left = memory_printf(_("%s (left)"), left);
        char *on_right = memory_printf(_("%s (right)"), right);
        shorten(playback->names[JOUST_LEFT], on_left);
        shorten(playback->names[JOUST_RIGHT], on_right);
        free(on_left);
        free(on_right);
    }
}

struct match_playback *match_playback_new(struct warrior *left, struct warrior *right,
                                          const struct joust_plan *plan, int charge)
{
    struct match_playback *playback = memory_new(1, sizeof *playback);
    playback->warriors[JOUST_LEFT] = warrior_retain(left);
    playback->warriors[JOUST_RIGHT] = warrior_retain(right);
    playback->plan = *plan;
    playback->speed = USUAL_SPEED;
    name_sides(playback);
    match_playback_pick_charge(playback, charge);
    return playback;
}

void match_playback_free(struct match_playback *playback)
{
    preload_free(playback->current);
    preload_free(playback->upcoming);
    warrior_release(playback->warriors[JOUST_LEFT]);
    warrior_release(playback->warriors[JOUST_RIGHT]);
    free(playback);
}

/* Takes up the current preload's results, if they are ready. */
static bool take_preload(struct match_playback *playback, bool wait)
{
    const bool ready = preload_ready(playback->current, wait);
    playback->timeline = ready ? playback->current->timeline : NULL;
    playback->log = ready ? playback->current->log : NULL;
    return ready;
}

static void move_to(struct match_playback *playback, double position)
{
    playback->rest_ticks = 0;
    if (!take_preload(playback, position > 0)) {
        playback->position = 0;
        playback->now = &playback->current->start;
        return;
    }
    playback->position = fmax(0, fmin(position, playback->log->cycles));
    playback->now = joust_timeline_seek(playback->timeline, (uint32_t)playback->position);
}

static struct preload *preload_of(const struct match_playback *playback, int charge)
{
    return preload_new(playback->warriors[JOUST_LEFT], playback->warriors[JOUST_RIGHT],
                       playback->plan.charges[charge]);
}

static void change_charge(struct match_playback *playback, int charge)
{
    preload_free(playback->current);
    if (playback->upcoming != NULL && charge == playback->charge + 1) {
        playback->current = playback->upcoming;
    } else {
        preload_free(playback->upcoming);
        playback->current = preload_of(playback, charge);
    }
    playback->upcoming = NULL;
    playback->charge = charge;
}

static void preload_ahead(struct match_playback *playback)
{
    const int next = playback->charge + 1;
    if (playback->upcoming == NULL && next < playback->judged &&
        playback->cycles[next] > PRELOAD_LONG_CYCLES) {
        playback->upcoming = preload_of(playback, next);
    }
}

void match_playback_pick_charge(struct match_playback *playback, int charge)
{
    charge = int_clamp(charge, 0, playback->plan.count - 1);
    if (playback->current == NULL || charge != playback->charge) {
        change_charge(playback, charge);
    }
    playback->highlights = (playback->highlights >> charge & 1) != 0 ? playback->highlights : 0;
    playback->backward = false;
    move_to(playback, 0);
}

static int charge_beside(const struct match_playback *playback, int charge, int way)
{
    do {
        charge += way;
    } while (playback->highlights != 0 && charge >= 0 && charge < playback->plan.count &&
             (playback->highlights >> charge & 1) == 0);
    return charge;
}

int match_playback_neighbour(const struct match_playback *playback, int way)
{
    return charge_beside(playback, playback->charge, way);
}

void match_playback_play_highlights(struct match_playback *playback, uint64_t charges)
{
    playback->highlights = charges;
    playback->speed = USUAL_SPEED;
    playback->paused = false;
    match_playback_pick_charge(playback, charge_beside(playback, -1, 1));
}

void match_playback_leave_highlights(struct match_playback *playback)
{
    playback->highlights = 0;
}

void match_playback_seek(struct match_playback *playback, int64_t cycle)
{
    move_to(playback, (double)cycle);
}

void match_playback_stop_at(struct match_playback *playback, int64_t cycle)
{
    playback->paused = true;
    match_playback_seek(playback, cycle);
}

void match_playback_stop_at_event(struct match_playback *playback)
{
    take_preload(playback, true);
    match_playback_stop_at(playback, charge_log_next_event(playback->log, playback->now->cycle,
                                                           playback->backward ? -1 : 1));
}

void match_playback_change_speed(struct match_playback *playback, int step)
{
    playback->speed = int_clamp(playback->speed + step, 0, (int)COUNT_OF(speeds) - 1);
}

const char *match_playback_speed_name(const struct match_playback *playback)
{
    return _(speeds[playback->speed].name);
}

static void judge(struct match_playback *playback, uint32_t budget)
{
    for (uint32_t cycles = 0; cycles < budget && playback->judged < playback->plan.count;
         playback->judged++) {
        const struct referee_verdict verdict =
            referee_charge(playback->warriors[JOUST_LEFT], playback->warriors[JOUST_RIGHT],
                           playback->plan.charges[playback->judged]);
        joust_result_record(&playback->result, playback->judged, verdict.winner);
        playback->cycles[playback->judged] = verdict.cycles;
        cycles += verdict.cycles;
    }
}

void match_playback_judge_all(struct match_playback *playback)
{
    judge(playback, UINT32_MAX);
}

static double position_after_tick(const struct match_playback *playback)
{
    const struct speed *speed = &speeds[playback->speed];
    const double step =
        (playback->backward ? -speed->rate : speed->rate) / MATCH_PLAYBACK_TICK_RATE;
    if (speed->unit == TIMES_THE_PACE) {
        return pace_advance(&playback->log->pace, playback->position, step);
    }
    return playback->position +
           step * (speed->unit == CHARGES_A_SECOND ? playback->log->cycles : 1);
}

void match_playback_run_to(struct match_playback *playback, double position)
{
    const struct charge_log *log = playback->log;
    const uint32_t from = playback->now->cycle;
    move_to(playback, position);
    playback->advanced = playback->now->cycle != from;
    for (size_t i = 0; i < log->event_count; i++) {
        const struct charge_event *event = &log->events[i];
        if (event->cycle > from && event->cycle <= playback->now->cycle) {
            playback->events |= 1U << event->kind;
        }
    }
}

static void rest_at_end(struct match_playback *playback)
{
    if (++playback->rest_ticks < speeds[playback->speed].closing_ticks) {
        return;
    }
    const int next = match_playback_neighbour(playback, 1);
    if (next < playback->plan.count) {
        match_playback_pick_charge(playback, next);
    } else {
        playback->paused = true;
        playback->finished = true;
    }
}

static int opening_ticks(const struct match_playback *playback)
{
    return playback->highlights != 0 ? HIGHLIGHT_OPENING_TICKS
                                     : speeds[playback->speed].opening_ticks;
}

void match_playback_tick(struct match_playback *playback)
{
    playback->advanced = false;
    playback->events = 0;
    playback->finished = false;
    judge(playback, JUDGED_CYCLES_A_TICK);
    const bool preloaded =
        take_preload(playback, !playback->paused && playback->rest_ticks >= PRELOAD_WAIT_TICKS);
    if (preloaded) {
        preload_ahead(playback);
    }
    if (playback->paused) {
        return;
    }
    if (playback->backward && playback->position == 0) {
        playback->paused = true;
        playback->backward = false;
    } else if (!playback->backward && playback->now->over) {
        rest_at_end(playback);
    } else if (!preloaded ||
               (playback->position == 0 && playback->rest_ticks < opening_ticks(playback))) {
        playback->rest_ticks++;
    } else {
        match_playback_run_to(playback, position_after_tick(playback));
    }
}

bool match_playback_at_rest(const struct match_playback *playback)
{
    return playback->paused && playback->log != NULL && playback->judged == playback->plan.count;
}

int match_playback_charges_played(const struct match_playback *playback)
{
    return int_min(playback->charge + playback->now->over, playback->judged);
}

int match_playback_score(const struct match_playback *playback, enum joust_side side)
{
    int score = 0;
    for (int charge = 0; charge < match_playback_charges_played(playback); charge++) {
        score += joust_result_charge(&playback->result, charge) == side;
    }
    return score;
}

enum activity_kind match_playback_activity(const struct match_playback *playback,
                                           enum joust_side side)
{
    const uint32_t cycle = playback->now->cycle;
    const uint32_t lock_age = playback->live ? LOCK_LEAST_LENGTH : 0;
    return cycle == 0 ? ACTIVITY_READY : charge_log_activity(playback->log, cycle, side, lock_age);
}
