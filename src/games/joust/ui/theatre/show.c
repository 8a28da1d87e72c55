#include "games/joust/ui/theatre/show.h"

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
};

/* A long name loses its middle, since authors' names share their start and versions their end. */
static void shorten(char name[SHOW_NAME_SIZE], const char *whole, const char *suffix)
{
    struct buffer text = {0};
    utf8_append_printable(&text, whole, strlen(whole));
    buffer_printf(&text, "%s", suffix);
    if (utf8_length(text.data, text.size) > SHOW_NAME_LENGTH) {
        size_t head = 0;
        size_t tail = text.size;
        for (int i = 0; i < SHOW_NAME_LENGTH - 1; i++) {
            if (i % 2 == 0) {
                tail = utf8_previous(text.data, tail);
            } else {
                utf8_next(text.data, text.size, &head);
            }
        }
        buffer_splice(&text, head, tail - head, "…", strlen("…"));
    }
    utf8_copy(name, SHOW_NAME_SIZE, buffer_text(&text));
    buffer_free(&text);
}

static void name_sides(struct show *show)
{
    const char *left = warrior_name(show->warriors[JOUST_LEFT]);
    const char *right = warrior_name(show->warriors[JOUST_RIGHT]);
    shorten(show->names[JOUST_LEFT], left, "");
    shorten(show->names[JOUST_RIGHT], right, "");
    if (strcmp(show->names[JOUST_LEFT], show->names[JOUST_RIGHT]) == 0) {
        shorten(show->names[JOUST_LEFT], left, " (left)");
        shorten(show->names[JOUST_RIGHT], right, " (right)");
    }
}

struct show *show_new(struct warrior *left, struct warrior *right, const struct joust_plan *plan,
                      int charge)
{
    struct show *show = memory_new(1, sizeof *show);
    show->warriors[JOUST_LEFT] = warrior_retain(left);
    show->warriors[JOUST_RIGHT] = warrior_retain(right);
    show->plan = *plan;
    show->speed = USUAL_SPEED;
    name_sides(show);
    show_pick_charge(show, charge);
    return show;
}

void show_free(struct show *show)
{
    story_free(show->story);
    joust_timeline_free(show->timeline);
    warrior_release(show->warriors[JOUST_LEFT]);
    warrior_release(show->warriors[JOUST_RIGHT]);
    free(show);
}

static void move_to(struct show *show, double position)
{
    show->position = fmax(0, fmin(position, show->story->cycles));
    show->now = joust_timeline_seek(show->timeline, (uint32_t)show->position);
    show->rest_ticks = 0;
}

void show_pick_charge(struct show *show, int charge)
{
    charge = int_clamp(charge, 0, show->plan.count - 1);
    if (show->story == NULL || charge != show->charge) {
        story_free(show->story);
        joust_timeline_free(show->timeline);
        show->charge = charge;
        show->timeline = joust_timeline_new(show->warriors[JOUST_LEFT], show->warriors[JOUST_RIGHT],
                                            show->plan.charges[charge]);
        show->story = story_new(joust_timeline_end(show->timeline));
    }
    show->backward = false;
    move_to(show, 0);
}

void show_seek(struct show *show, int64_t cycle)
{
    move_to(show, (double)cycle);
}

void show_change_speed(struct show *show, int step)
{
    show->speed = int_clamp(show->speed + step, 0, (int)COUNT_OF(speeds) - 1);
}

const char *show_speed_name(const struct show *show)
{
    return speeds[show->speed].name;
}

static void judge(struct show *show, uint32_t budget)
{
    for (uint32_t cycles = 0; cycles < budget && show->judged < show->plan.count; show->judged++) {
        const struct referee_verdict verdict =
            referee_charge(show->warriors[JOUST_LEFT], show->warriors[JOUST_RIGHT],
                           show->plan.charges[show->judged]);
        joust_result_record(&show->result, show->judged, verdict.winner);
        cycles += verdict.cycles;
    }
}

void show_judge_all(struct show *show)
{
    judge(show, UINT32_MAX);
}

static double position_after_tick(const struct show *show)
{
    const struct speed *speed = &speeds[show->speed];
    const double step = (show->backward ? -speed->rate : speed->rate) / SCENE_TICK_RATE;
    if (speed->unit == TIMES_THE_PACE) {
        return pace_advance(&show->story->pace, show->position, step);
    }
    return show->position + step * (speed->unit == CHARGES_A_SECOND ? show->story->cycles : 1);
}

static void play(struct show *show)
{
    const uint32_t from = show->now->cycle;
    move_to(show, position_after_tick(show));
    show->advanced = show->now->cycle != from;
    for (size_t i = 0; i < show->story->event_count; i++) {
        const struct story_event *event = &show->story->events[i];
        if (event->cycle > from && event->cycle <= show->now->cycle) {
            show->events |= 1U << event->kind;
        }
    }
}

static void rest_at_end(struct show *show)
{
    if (++show->rest_ticks < speeds[show->speed].closing_ticks) {
        return;
    }
    if (show->charge + 1 < show->plan.count) {
        show_pick_charge(show, show->charge + 1);
    } else {
        show->paused = true;
        show->finished = true;
    }
}

void show_tick(struct show *show)
{
    show->advanced = false;
    show->events = 0;
    show->finished = false;
    judge(show, JUDGED_CYCLES_A_TICK);
    if (show->paused) {
        return;
    }
    if (show->backward && show->position == 0) {
        show->paused = true;
        show->backward = false;
    } else if (!show->backward && show->now->over) {
        rest_at_end(show);
    } else if (show->position == 0 && show->rest_ticks < speeds[show->speed].opening_ticks) {
        show->rest_ticks++;
    } else {
        play(show);
    }
}

int show_charges_played(const struct show *show)
{
    return int_min(show->charge + show->now->over, show->judged);
}

int show_score(const struct show *show, enum joust_side side)
{
    int score = 0;
    for (int charge = 0; charge < show_charges_played(show); charge++) {
        score += joust_result_charge(&show->result, charge) == side;
    }
    return score;
}

struct deed show_deed(const struct show *show, enum joust_side side)
{
    return deeds_at(&show->story->deeds[side], show->now->cycle);
}
