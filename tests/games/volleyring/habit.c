#include "games/volleyring/habit.h"

#include "games/volleyring/rules/juggling.h"
#include "games/volleyring/rules/player.h"
#include "games/volleyring/rules/ring.h"
#include "games/volleyring/rules/shot.h"

#include <stdlib.h>

enum {
    SLACK = 2, /* Pixels from its place that are near enough. */
    ANY_WAY = 2,
    SERVE_SLACK = 8,
    SERVE_PERIOD = 40, /* It presses to serve this often, */
    SERVE_PRESS = 12,  /* for this long. */
    LONGEST_FLIGHT = 200,
    NARROW_DIVE_DELAY = 2,
    THREAT_Y = 84,    /* The other side may attack a ring as it falls past this, */
    THREAT_SLACK = 4, /* up to this far out of a spike's range. */
};

/* What one step's decision goes by. */
struct glance {
    struct habit_player *player;
    struct habit_plan *plan;
    const int *numbers;
    const struct volley_state *seen;
    int reaction;
    int place; /* Its own, now. */
};

/* When a falling ring is first as low as a height, and where. */
struct passing {
    int at;
    int place;
};

static int place_of(const struct glance *look, int x)
{
    return -volley_depth(look->player->seat, x);
}

static int walk(const struct glance *look, int place)
{
    return abs(look->place - place) > SLACK ? int_sign(look->place - place) : 0;
}

static uint8_t press(const struct glance *look, int way, int button)
{
    return volley_input_of(way * volley_facing(look->player->seat), button);
}

static bool struck_last(const struct glance *look)
{
    return look->seen->striker == sim_team(look->player->seat);
}

static bool is_coming(const struct glance *look)
{
    const struct volley_state *seen = look->seen;
    return seen->phase == VOLLEY_RALLY && place_of(look, seen->mark_x) > 0 &&
           !(struck_last(look) && seen->contacts >= volley_most_contacts(seen));
}

/* The numbers of the touch that is due, to be read as if they were those of a first. */
static const int *touch_numbers(const struct glance *look)
{
    const bool second = struck_last(look) && look->seen->contacts == 1;
    return look->numbers + (second ? HABIT_SECOND_WAY - HABIT_FIRST_WAY : 0);
}

static uint8_t go_home(const struct glance *look)
{
    const bool over = struck_last(look) && look->seen->contacts == 0;
    return press(look, walk(look, look->numbers[over ? HABIT_AFTER_SHOT : HABIT_HOME]), 0);
}

static uint8_t serve(const struct glance *look)
{
    const int place = place_of(look, look->seen->ring.x);
    const int way = look->numbers[HABIT_SERVE_WAY];
    if (abs(place - look->place) >= SERVE_SLACK ||
        look->player->clock % SERVE_PERIOD >= SERVE_PRESS) {
        return press(look, walk(look, place), 0);
    }
    return press(look, way == ANY_WAY ? rng_range(&look->player->rng, -1, 1) : way, SIM_JUMP);
}

/* As if gravity pulled evenly. */
static struct passing guess_passing(const struct glance *look, int height)
{
    const struct volley_ring *ring = &look->seen->ring;
    const struct volley_tuning *tuning = volley_tuning_of(look->seen);
    const int period = tuning->gravity_period;
    int y = ring->y * VOLLEY_FINE * period;
    int vy = ring->vy * period;
    int steps = 0;
    for (; steps < LONGEST_FLIGHT && (vy <= 0 || y < height * VOLLEY_FINE * period); steps++) {
        y += vy;
        vy += tuning->gravity + ring->weight;
    }
    const int from_wall = (VOLLEY_NET_X - place_of(look, ring->x)) * VOLLEY_FINE +
                          steps * ring->vx * volley_facing(look->player->seat);
    return (struct passing){look->player->clock + steps - look->reaction,
                            VOLLEY_NET_X - abs(from_wall / VOLLEY_FINE)};
}

static uint8_t play_narrow(const struct glance *look)
{
    struct habit_plan *plan = look->plan;
    const int *touch = touch_numbers(look);
    const int gap = look->numbers[HABIT_DIVE_GAP];
    const struct passing passing = guess_passing(look, touch[HABIT_FIRST_HEIGHT]);
    const int steps = passing.at - look->player->clock;
    int place = passing.place - touch[HABIT_FIRST_OFFSET] - plan->off;
    int button = 0;
    if (!plan->pressed && steps <= touch[HABIT_FIRST_LEAD] + plan->early) {
        const bool far = abs(place - look->place) > gap;
        place = far ? place_of(look, look->seen->mark_x) : place;
        if (!far || steps <= -NARROW_DIVE_DELAY) {
            plan->pressed = true;
            button = far ? SIM_DIVE : SIM_JUMP;
        }
    }
    const bool swings = plan->pressed && steps <= look->numbers[HABIT_SWING] &&
                        abs(place - look->place) <= gap && touch[HABIT_FIRST_WAY] != ANY_WAY;
    return press(look, swings ? touch[HABIT_FIRST_WAY] : walk(look, place), button);
}

static struct passing foresee_passing(const struct glance *look, int height)
{
    struct volley_ring ring = look->seen->ring;
    int at = look->player->clock - look->reaction - look->plan->early;
    for (; volley_ring_fault(&ring) == VOLLEY_NO_FAULT && (ring.vy <= 0 || ring.y < height); at++) {
        volley_ring_fly(&ring, volley_tuning_of(look->seen));
    }
    return (struct passing){at, place_of(look, ring.x) - look->plan->off};
}

static void choose_attack(const struct glance *look, int attack)
{
    look->plan->way = look->numbers[HABIT_WAYS + attack];
    look->plan->offset = look->numbers[HABIT_OFFSETS + attack];
}

static int next_attack(const struct glance *look)
{
    const int *numbers = look->numbers;
    if (look->seen->ring.pace >= numbers[HABIT_END_PACE]) {
        return HABIT_SHOTS - 1;
    }
    if (look->seen->ring.pace < numbers[HABIT_START_PACE]) {
        return 0;
    }
    if (numbers[HABIT_CYCLE] > 0) {
        return look->player->attacks++ % numbers[HABIT_CYCLE];
    }
    int attack = 0;
    for (int i = 0, odds = 0; i < HABIT_SHOTS; i++) {
        odds += numbers[HABIT_ODDS + i];
        attack = rng_range(&look->player->rng, 0, int_max(0, odds - 1)) < numbers[HABIT_ODDS + i]
                     ? i
                     : attack;
    }
    return attack;
}

static void read_opponent(const struct glance *look)
{
    const int *numbers = look->numbers;
    const int place = -place_of(look, look->seen->players[volley_opponent(look->player->seat)].x);
    const bool near =
        place < numbers[HABIT_NEAR] && look->seen->ring.pace >= numbers[HABIT_START_PACE];
    choose_attack(look, near ? 0 : 1 + (place >= numbers[HABIT_FAR]));
}

static void plan_strike(const struct glance *look)
{
    struct habit_plan *plan = look->plan;
    const int *numbers = look->numbers;
    const int *touch = touch_numbers(look);
    struct passing passing = foresee_passing(look, numbers[HABIT_ATTACK_HEIGHT]);
    plan->strikes = true;
    plan->attacks = touch != numbers
                        ? passing.place <= numbers[HABIT_ATTACK_RANGE]
                        : passing.place > 0 && passing.place <= numbers[HABIT_QUICK_RANGE] &&
                              look->seen->ring.pace >= numbers[HABIT_QUICK_PACE] &&
                              rng_chance(&look->player->rng, numbers[HABIT_QUICK_PERCENT]);
    if (plan->attacks) {
        choose_attack(look, next_attack(look));
    } else {
        passing = foresee_passing(look, touch[HABIT_FIRST_HEIGHT]);
        const bool plain =
            touch != numbers && rng_chance(&look->player->rng, numbers[HABIT_PLAIN_PERCENT]);
        plan->way = plain ? 0 : touch[HABIT_FIRST_WAY];
        plan->offset = touch[HABIT_FIRST_OFFSET];
    }
    plan->lead = plan->attacks ? numbers[HABIT_ATTACK_LEAD] : touch[HABIT_FIRST_LEAD];
    plan->place = passing.place;
    plan->meet_at = passing.at;
    plan->down_at = foresee_passing(look, VOLLEY_FLOOR_Y).at;
}

static void plan_defence(const struct glance *look)
{
    struct habit_plan *plan = look->plan;
    const int *numbers = look->numbers;
    const struct passing passing = foresee_passing(look, THREAT_Y);
    if (-passing.place > volley_shot_spike_distance(&look->seen->ring.conditions) + THREAT_SLACK) {
        return;
    }
    plan->meet_at = passing.at;
    plan->blocks =
        look->seen->ring.pace >= numbers[HABIT_BLOCK_PACE] &&
        rng_chance(&look->player->rng,
                   numbers[struck_last(look) ? HABIT_FIRST_BLOCK_PERCENT : HABIT_BLOCK_PERCENT]);
    if (plan->blocks) {
        plan->place = numbers[HABIT_BLOCK_PLACE];
    } else if (struck_last(look)) {
        plan->meet_at = 0;
    } else {
        plan->place = numbers[rng_chance(&look->player->rng, 50) ? HABIT_GUARD : HABIT_OTHER_GUARD];
    }
}

static uint8_t strike(const struct glance *look)
{
    struct habit_plan *plan = look->plan;
    const int *numbers = look->numbers;
    const int clock = look->player->clock;
    const int steps = plan->meet_at - clock;
    if (plan->attacks && !plan->pressed && look->player->habit->family == HABIT_READER) {
        read_opponent(look);
    }
    const int place = plan->place - plan->offset;
    if (plan->pressed || steps > plan->lead) {
        const bool swings = plan->pressed && steps <= numbers[HABIT_SWING] && plan->way != ANY_WAY;
        return press(look, swings ? plan->way : walk(look, place), 0);
    }
    if (abs(place - look->place) <= numbers[HABIT_DIVE_GAP] &&
        plan->lead - steps <= numbers[HABIT_DIVE_DELAY]) {
        plan->pressed = true;
        return press(look,
                     steps <= numbers[HABIT_SWING] && plan->way != ANY_WAY ? plan->way
                                                                           : walk(look, place),
                     SIM_JUMP);
    }
    const int mark = place_of(look, look->seen->mark_x) - plan->off;
    const int stretch = abs(mark - look->place) * numbers[HABIT_DIVE_STRETCH] / 100;
    plan->pressed = plan->down_at - clock <= numbers[HABIT_DIVE_LEAD] + stretch;
    return press(look, walk(look, mark), plan->pressed ? SIM_DIVE : 0);
}

static uint8_t defend(const struct glance *look)
{
    struct habit_plan *plan = look->plan;
    const int *numbers = look->numbers;
    const int steps = plan->meet_at - look->player->clock;
    if (!plan->blocks || steps > numbers[HABIT_BLOCK_LEAD]) {
        return press(
            look, walk(look, steps > numbers[HABIT_RUSH] ? numbers[HABIT_LURK] : plan->place), 0);
    }
    const int button = numbers[HABIT_BLOCK_DIVES] > 0 ? SIM_DIVE : SIM_JUMP;
    const bool first = !plan->pressed;
    plan->pressed = true;
    return press(look, first && button == SIM_JUMP ? 0 : numbers[HABIT_BLOCK_WAY],
                 first ? button : 0);
}

static void notice(const struct glance *look)
{
    struct habit_player *player = look->player;
    player->strikes = look->seen->strikes;
    player->phase = look->seen->phase;
    const int place_error = HABIT_PLACE_ERROR + player->habit->rust * 3 / 2;
    const int timing_error = HABIT_TIMING_ERROR + player->habit->rust / 2;
    *look->plan = (struct habit_plan){0};
    look->plan->off = rng_range(&player->rng, -place_error, place_error);
    look->plan->early = rng_range(&player->rng, -timing_error, timing_error);
    if (player->habit->family == HABIT_NARROW || look->seen->phase != VOLLEY_RALLY) {
        return;
    }
    if (is_coming(look)) {
        plan_strike(look);
    } else {
        plan_defence(look);
    }
}

uint8_t habit_input(struct habit_player *player, const struct volley_state *state)
{
    const int reaction = HABIT_REACTION + player->habit->rust;
    const int slots = (int)COUNT_OF(player->sights);
    player->sights[player->clock % slots] = *state;
    const struct volley_state seen =
        volley_juggling_focus(&player->sights[int_max(0, player->clock - reaction) % slots], state,
                              player->seat, reaction);
    const struct glance look = {
        .player = player,
        .plan = &player->plan,
        .numbers = player->habit->numbers,
        .seen = &seen,
        .reaction = reaction,
        .place = -volley_depth(player->seat, state->players[player->seat].x),
    };
    player->clock++;
    if (player->strikes != look.seen->strikes || player->phase != look.seen->phase) {
        notice(&look);
    }
    if (state->phase == VOLLEY_SERVE && look.seen->phase == VOLLEY_SERVE &&
        look.seen->striker_seat == player->seat) {
        return serve(&look);
    }
    if (player->habit->family == HABIT_NARROW) {
        return is_coming(&look) ? play_narrow(&look) : go_home(&look);
    }
    if (player->plan.strikes) {
        return strike(&look);
    }
    return player->plan.meet_at > 0 ? defend(&look) : go_home(&look);
}
