#include "games/joust/ui/contest/contest.h"

#include "core/base/memory.h"
#include "core/scene/scene.h"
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
    {"1 cycle/s", CYCLES_A_SECOND, 1, 0, 240},    {"4 cycles/s", CYCLES_A_SECOND, 4, 0, 240},
    {"15 cycles/s", CYCLES_A_SECOND, 15, 0, 240}, {"60 cycles/s", CYCLES_A_SECOND, 60, 0, 240},
    {"auto ÷4", TIMES_THE_PACE, 0.25, 30, 180},   {"auto", TIMES_THE_PACE, 1, 30, 150},
    {"auto ×2", TIMES_THE_PACE, 2, 15, 90},       {"auto ×4", TIMES_THE_PACE, 4, 8, 50},
    {"1 charge/s", CHARGES_A_SECOND, 1, 0, 10},
};

enum {
    USUAL_SPEED = 5,
    /* A tick starts on no more charges once it has judged this many cycles. */
    JUDGED_CYCLES_A_TICK = 100000,
    PATIENCE_TICKS = 8, /* For which play stands back, before it waits for a rehearsal. */
};

/* A long name loses its middle, since authors' names share their start and versions their end. */
static void shorten(char name[CONTEST_NAME_SIZE], const char *whole, const char *suffix)
{
    struct buffer text = {0};
    utf8_append_printable(&text, whole, strlen(whole));
    buffer_printf(&text, "%s", suffix);
    if (utf8_length(text.data, text.size) > CONTEST_NAME_LENGTH) {
        size_t head = 0;
        size_t tail = text.size;
        for (int i = 0; i < CONTEST_NAME_LENGTH - 1; i++) {
            if (i % 2 == 0) {
                tail = utf8_previous(text.data, tail);
            } else {
                utf8_next(text.data, text.size, &head);
            }
        }
        buffer_splice(&text, head, tail - head, "…", strlen("…"));
    }
    utf8_copy(name, CONTEST_NAME_SIZE, buffer_text(&text));
    buffer_free(&text);
}

static void name_sides(struct contest *contest)
{
    const char *left = warrior_name(contest->warriors[JOUST_LEFT]);
    const char *right = warrior_name(contest->warriors[JOUST_RIGHT]);
    shorten(contest->names[JOUST_LEFT], left, "");
    shorten(contest->names[JOUST_RIGHT], right, "");
    if (strcmp(contest->names[JOUST_LEFT], contest->names[JOUST_RIGHT]) == 0) {
        shorten(contest->names[JOUST_LEFT], left, " (left)");
        shorten(contest->names[JOUST_RIGHT], right, " (right)");
    }
}

struct contest *contest_new(struct warrior *left, struct warrior *right,
                            const struct joust_plan *plan, int charge)
{
    struct contest *contest = memory_new(1, sizeof *contest);
    contest->warriors[JOUST_LEFT] = warrior_retain(left);
    contest->warriors[JOUST_RIGHT] = warrior_retain(right);
    contest->plan = *plan;
    contest->speed = USUAL_SPEED;
    name_sides(contest);
    contest_pick_charge(contest, charge);
    return contest;
}

void contest_free(struct contest *contest)
{
    rehearsal_free(contest->current);
    rehearsal_free(contest->upcoming);
    warrior_release(contest->warriors[JOUST_LEFT]);
    warrior_release(contest->warriors[JOUST_RIGHT]);
    free(contest);
}

/* Takes up the current rehearsal's results, if they are ready. */
static bool take_rehearsal(struct contest *contest, bool wait)
{
    const bool ready = rehearsal_ready(contest->current, wait);
    contest->timeline = ready ? contest->current->timeline : NULL;
    contest->story = ready ? contest->current->story : NULL;
    return ready;
}

static void move_to(struct contest *contest, double position)
{
    contest->rest_ticks = 0;
    if (!take_rehearsal(contest, position > 0)) {
        contest->position = 0;
        contest->now = &contest->current->start;
        return;
    }
    contest->position = fmax(0, fmin(position, contest->story->cycles));
    contest->now = joust_timeline_seek(contest->timeline, (uint32_t)contest->position);
}

static struct rehearsal *rehearsal_of(const struct contest *contest, int charge)
{
    return rehearsal_new(contest->warriors[JOUST_LEFT], contest->warriors[JOUST_RIGHT],
                         contest->plan.charges[charge]);
}

static void change_charge(struct contest *contest, int charge)
{
    rehearsal_free(contest->current);
    if (contest->upcoming != NULL && charge == contest->charge + 1) {
        contest->current = contest->upcoming;
    } else {
        rehearsal_free(contest->upcoming);
        contest->current = rehearsal_of(contest, charge);
    }
    contest->upcoming = NULL;
    contest->charge = charge;
}

static void rehearse_ahead(struct contest *contest)
{
    const int next = contest->charge + 1;
    if (contest->upcoming == NULL && next < contest->judged &&
        contest->cycles[next] > REHEARSAL_LONG_CYCLES) {
        contest->upcoming = rehearsal_of(contest, next);
    }
}

void contest_pick_charge(struct contest *contest, int charge)
{
    charge = int_clamp(charge, 0, contest->plan.count - 1);
    if (contest->current == NULL || charge != contest->charge) {
        change_charge(contest, charge);
    }
    contest->backward = false;
    move_to(contest, 0);
}

void contest_seek(struct contest *contest, int64_t cycle)
{
    move_to(contest, (double)cycle);
}

void contest_stop_at(struct contest *contest, int64_t cycle)
{
    contest->paused = true;
    contest_seek(contest, cycle);
}

void contest_stop_at_event(struct contest *contest)
{
    take_rehearsal(contest, true);
    contest_stop_at(
        contest, story_next_event(contest->story, contest->now->cycle, contest->backward ? -1 : 1));
}

void contest_change_speed(struct contest *contest, int step)
{
    contest->speed = int_clamp(contest->speed + step, 0, (int)COUNT_OF(speeds) - 1);
}

const char *contest_speed_name(const struct contest *contest)
{
    return speeds[contest->speed].name;
}

static void judge(struct contest *contest, uint32_t budget)
{
    for (uint32_t cycles = 0; cycles < budget && contest->judged < contest->plan.count;
         contest->judged++) {
        const struct referee_verdict verdict =
            referee_charge(contest->warriors[JOUST_LEFT], contest->warriors[JOUST_RIGHT],
                           contest->plan.charges[contest->judged]);
        joust_result_record(&contest->result, contest->judged, verdict.winner);
        contest->cycles[contest->judged] = verdict.cycles;
        cycles += verdict.cycles;
    }
}

void contest_judge_all(struct contest *contest)
{
    judge(contest, UINT32_MAX);
}

static double position_after_tick(const struct contest *contest)
{
    const struct speed *speed = &speeds[contest->speed];
    const double step = (contest->backward ? -speed->rate : speed->rate) / SCENE_TICK_RATE;
    if (speed->unit == TIMES_THE_PACE) {
        return pace_advance(&contest->story->pace, contest->position, step);
    }
    return contest->position +
           step * (speed->unit == CHARGES_A_SECOND ? contest->story->cycles : 1);
}

static void play(struct contest *contest)
{
    const struct story *story = contest->story;
    const uint32_t from = contest->now->cycle;
    move_to(contest, position_after_tick(contest));
    contest->advanced = contest->now->cycle != from;
    for (size_t i = 0; i < story->event_count; i++) {
        const struct story_event *event = &story->events[i];
        if (event->cycle > from && event->cycle <= contest->now->cycle) {
            contest->events |= 1U << event->kind;
        }
    }
}

static void rest_at_end(struct contest *contest)
{
    if (++contest->rest_ticks < speeds[contest->speed].closing_ticks) {
        return;
    }
    if (contest->charge + 1 < contest->plan.count) {
        contest_pick_charge(contest, contest->charge + 1);
    } else {
        contest->paused = true;
        contest->finished = true;
    }
}

void contest_tick(struct contest *contest)
{
    contest->advanced = false;
    contest->events = 0;
    contest->finished = false;
    judge(contest, JUDGED_CYCLES_A_TICK);
    const bool rehearsed =
        take_rehearsal(contest, !contest->paused && contest->rest_ticks >= PATIENCE_TICKS);
    if (rehearsed) {
        rehearse_ahead(contest);
    }
    if (contest->paused) {
        return;
    }
    if (contest->backward && contest->position == 0) {
        contest->paused = true;
        contest->backward = false;
    } else if (!contest->backward && contest->now->over) {
        rest_at_end(contest);
    } else if (!rehearsed || (contest->position == 0 &&
                              contest->rest_ticks < speeds[contest->speed].opening_ticks)) {
        contest->rest_ticks++;
    } else {
        play(contest);
    }
}

bool contest_at_rest(const struct contest *contest)
{
    return contest->paused && contest->story != NULL && contest->judged == contest->plan.count;
}

int contest_charges_played(const struct contest *contest)
{
    return int_min(contest->charge + contest->now->over, contest->judged);
}

int contest_score(const struct contest *contest, enum joust_side side)
{
    int score = 0;
    for (int charge = 0; charge < contest_charges_played(contest); charge++) {
        score += joust_result_charge(&contest->result, charge) == side;
    }
    return score;
}

struct deed contest_deed(const struct contest *contest, enum joust_side side)
{
    if (contest->now->cycle == 0) {
        return (struct deed){DEED_READY, 0};
    }
    return deeds_at(&contest->story->deeds[side], contest->now->cycle);
}
