/* What must hold on every tick of any match, under both rules and in doubles. The rules of the
 * manual are checked from a trace's text alone, as another program would check them. */
#include "core/sim/match.h"
#include "core/sim/trace.h"
#include "core/sim/variants.h"
#include "games/volleyring/court.h"
#include "games/volleyring/rules/rings.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 16, MASH_CHANGE_PERCENT = 8, MAX_COLUMNS = 128, TRIAL_TICKS = 6000 };

enum kind { RELAXED, SINGLES, DOUBLES, VARIED_SINGLES, VARIED_DOUBLES, KIND_COUNT };

/* A match in which each seat is a level of the computer, or mashes its buttons. */
struct trial {
    struct match *match;
    struct rng rng;
    uint8_t held[SIM_MAX_SEATS];
};

/* The 16 seeds give every pairing of the first two seats. */
static struct trial begin(enum kind kind, int seed)
{
    const enum sim_player left = (enum sim_player)(seed % SIM_IDLE);
    const enum sim_player right = (enum sim_player)(seed / SIM_IDLE % SIM_IDLE);
    struct rng rng = rng_make((uint64_t)seed, SIM_STREAM_LOOKS);
    struct sim_setup setup = court_setup(
        kind == RELAXED ? VOLLEY_RELAXED : VOLLEY_STANDARD,
        kind == DOUBLES || kind == VARIED_DOUBLES ? SIM_MAX_SEATS : SIM_TEAMS, (uint64_t)seed);
    if (kind >= VARIED_SINGLES) {
        variants_draw(&volley_sim, &setup, 2 + seed % 5, &rng);
    }
    return (struct trial){
        .match =
            match_new(&volley_sim, &setup, (enum sim_player[]){left, right, right, SIM_PERSON}),
        .rng = rng,
    };
}

static void advance(struct trial *trial)
{
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        if (rng_chance(&trial->rng, MASH_CHANGE_PERCENT)) {
            const int most = rng_chance(&trial->rng, 20) ? volley_sim.buttons : SIM_DIVE - 1;
            trial->held[seat] = (uint8_t)rng_range(&trial->rng, 0, most);
        }
    }
    match_step(trial->match, trial->held);
}

static uint8_t mirror_input(uint8_t input)
{
    return (uint8_t)((input & (SIM_JUMP | SIM_DIVE)) | (input & SIM_LEFT ? SIM_RIGHT : 0) |
                     (input & SIM_RIGHT ? SIM_LEFT : 0));
}

static void mirror_first_ring(struct volley_state *image)
{
    image->ring.x = VOLLEY_MAX_X - image->ring.x;
    image->ring.fine_x *= -1;
    image->ring.vx *= -1;
    image->ring.goal *= -1;
    image->ring.conditions.wind *= -1;
    image->mark_x = VOLLEY_MAX_X - image->mark_x;
    image->side ^= 1;
    image->striker ^= 1;
    image->striker_seat ^= 1;
}

static struct volley_state mirror(const struct volley_state *state)
{
    struct volley_state image = *state;
    mirror_first_ring(&image);
    if (state->variants.two_rings) {
        volley_rings_swap(&image);
        mirror_first_ring(&image);
        volley_rings_swap(&image);
    }
    for (int seat = 0; seat < state->seat_count; seat++) {
        struct volley_player *player = &image.players[seat];
        *player = state->players[seat ^ 1];
        player->x = VOLLEY_MAX_X - player->x;
        player->heading = -player->heading;
        player->leap = -player->leap;
        player->speed = -player->speed;
        player->slip = -player->slip;
        image.other.touching[seat] = state->other.touching[seat ^ 1];
    }
    for (int team = 0; team < SIM_TEAMS; team++) {
        image.score[team] = state->score[1 - team];
        image.scoring.sets[team] = state->scoring.sets[1 - team];
        image.meters[team] = state->meters[1 - team];
    }
    image.server ^= 1;
    return image;
}

TEST(mirrored_inputs_play_the_exact_mirror_image)
{
    for (int i = 0; i < KIND_COUNT * SEEDS; i++) {
        struct trial trial = begin((enum kind)(i / SEEDS), i % SEEDS);
        const struct match *match = trial.match;
        struct volley_state image = mirror(match->state);
        while (!match_over(match) && match->recording.ticks < TRIAL_TICKS) {
            advance(&trial);
            uint8_t swapped[SIM_MAX_SEATS];
            for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
                swapped[seat] =
                    mirror_input(match->recording.inputs[match->recording.ticks - 1][seat ^ 1]);
            }
            volley_sim.step(&image, swapped, &(struct sim_events){0});
            const struct volley_state expected = mirror(match->state);
            assert_true(memcmp(&image, &expected, sizeof image) == 0);
        }
        match_free(trial.match);
    }
}

/* With the luck of the seat across the net. */
TEST(the_computer_plays_alike_on_either_side)
{
    for (int i = 0; i < 2 * SEEDS; i++) {
        const enum sim_player level = (enum sim_player)(SIM_EASY + i % 3);
        const enum sim_player players[] = {level, level, level, level};
        struct sim_setup setup =
            court_setup(VOLLEY_STANDARD, i < SEEDS ? SIM_TEAMS : SIM_MAX_SEATS, (uint64_t)i);
        struct rng rng = rng_make((uint64_t)i, SIM_STREAM_LOOKS);
        variants_draw(&volley_sim, &setup, i % 5, &rng);
        setup.options[VOLLEY_OPTION_FLOOR] = (uint8_t)(i % 2);
        struct match *match = match_new(&volley_sim, &setup, players);
        struct match *image = match_new(&volley_sim, &setup, players);
        *(struct volley_state *)image->state = mirror(match->state);
        for (int seat = 0; seat < setup.seat_count; seat++) {
            image->bots[seat].rng = match->bots[seat ^ 1].rng;
        }
        while (!match_over(match) && match->recording.ticks < TRIAL_TICKS) {
            match_step(match, (uint8_t[SIM_MAX_SEATS]){0});
            match_step(image, (uint8_t[SIM_MAX_SEATS]){0});
            const struct volley_state expected = mirror(match->state);
            assert_true(memcmp(image->state, &expected, sizeof expected) == 0);
        }
        match_free(match);
        match_free(image);
    }
}

/* Returns whether it was a ring's landing. */
static bool check_varied_event(const struct volley_state *both, const struct sim_event *event)
{
    const struct volley_state state = volley_rings_at_event(both, event);
    if (event->kind == VOLLEY_EVENT_STRIKE) {
        assert_int_equal(state.ring.flight, 0);
        assert_int_equal(state.ring.x + VOLLEY_RING_SIZE / 2, event->x);
        assert_int_equal(state.striker_seat, event->seat);
    }
    const bool landed = event->kind == VOLLEY_EVENT_FAULT && event->detail != VOLLEY_THIRD_CONTACT;
    assert_true(!landed || state.ring.x == state.mark_x);
    return landed;
}

TEST(with_any_variants_a_ring_stays_on_the_court_and_lands_on_its_mark)
{
    int landings = 0;
    for (int i = 0; i < 2 * SEEDS; i++) {
        struct trial trial = begin(i < SEEDS ? VARIED_SINGLES : VARIED_DOUBLES, i);
        const struct volley_state *state = trial.match->state;
        while (!match_over(trial.match) && trial.match->recording.ticks < TRIAL_TICKS) {
            advance(&trial);
            for (size_t event = 0; event < trial.match->events.count; event++) {
                landings += check_varied_event(state, &trial.match->events.items[event]);
            }
            assert_in_range(int_min(state->ring.x, state->other.ring.x), 0, VOLLEY_MAX_X);
            assert_in_range(int_max(state->ring.x, state->other.ring.x), 0, VOLLEY_MAX_X);
        }
        match_free(trial.match);
    }
    assert_true(landings > 10 * SEEDS);
}

/* The columns that the checks read. A seat that the match lacks has none. */
enum column {
    X,
    Y,
    VX,
    VY,
    FINE_X,
    FINE_Y,
    CONTACTS,
    STRIKES,
    PHASE,
    MARK,
    SCORE,
    PLAYER_X = SCORE + SIM_TEAMS,
    JUMP = PLAYER_X + SIM_MAX_SEATS,
    COLUMN_COUNT = JUMP + SIM_MAX_SEATS,
};

static const char *const column_names[COLUMN_COUNT] = {
    "ring_x",  "ring_y", "ring_vx", "ring_vy", "ring_fine_x", "ring_fine_y", "contacts",
    "strikes", "phase",  "mark_x",  "score1",  "score2",      "p1_x",        "p2_x",
    "p3_x",    "p4_x",   "p1_jump", "p2_jump", "p3_jump",     "p4_jump"};

struct row {
    int at[COLUMN_COUNT];
};

/* Fills `places` with where in a line each column is, or 0. */
static void read_header(const struct match *match, int places[COLUMN_COUNT])
{
    struct buffer text = {0};
    trace_header(&volley_sim, &match->recording, &text);
    const char *name = (const char *)text.data;
    for (int place = 0; name < (const char *)text.data + text.size; place++) {
        const size_t length = strcspn(name, "\t\n");
        for (int column = 0; column < COLUMN_COUNT; column++) {
            if (strlen(column_names[column]) == length &&
                memcmp(name, column_names[column], length) == 0) {
                places[column] = place;
            }
        }
        name += length + 1;
    }
    buffer_free(&text);
}

static struct row read_row(const struct match *match, const int places[COLUMN_COUNT],
                           struct buffer *text)
{
    text->size = 0;
    trace_row(&volley_sim, &match->recording, match->recording.ticks, match->state, text);
    size_t starts[MAX_COLUMNS] = {0};
    for (size_t i = 0, count = 1; i < text->size; i++) {
        if (text->data[i] == '\t') {
            starts[count++] = i + 1;
        }
    }
    struct row row = {0};
    for (int column = 0; column < COLUMN_COUNT; column++) {
        if (places[column] > 0) {
            row.at[column] =
                (int)strtol((const char *)text->data + starts[places[column]], NULL, 10);
        }
    }
    return row;
}

/* What the checker remembers, and how often each rule had something to check. */
struct checker {
    int seats;
    int steps;   /* Since the last strike. */
    int gravity; /* In this flight, once it has shown. */
    int side;
    int striker;

    int walls;
    int ceilings;
    int drags;
    int faults[VOLLEY_THIRD_CONTACT + 1];
};

static void check_flight(struct checker *checker, const int *was, const int *now)
{
    const bool wall = abs(was[FINE_X] + was[VX]) > 120 * 256;
    const bool ceiling = was[FINE_Y] + was[VY] < 0;
    const bool drag = checker->steps % 128 == 0;
    const int vx = wall ? -was[VX] : was[VX];
    const int gain = now[VY] - (ceiling ? -was[VY] : was[VY]);
    checker->gravity = checker->steps == 8 ? gain : checker->gravity;
    assert_int_equal(gain, checker->steps % 8 == 0 ? checker->gravity : 0);
    assert_true(checker->steps < 8 || checker->gravity > 0);
    assert_int_equal(now[VX], drag ? int_sign(vx) * int_max(0, abs(vx) - 64) : vx);
    assert_true(wall || now[FINE_X] == was[FINE_X] + was[VX]);
    assert_int_equal(now[MARK], was[MARK]);
    checker->walls += wall;
    checker->ceilings += ceiling;
    checker->drags += drag;
}

static void check_contacts(struct checker *checker, const int *was, const int *now)
{
    const int struck = now[STRIKES] - was[STRIKES];
    const bool crossed = checker->side == 0 ? now[X] > 120 : now[X] < 120;
    assert_in_range(struck, 0, 1);
    if (crossed && now[PHASE] == VOLLEY_RALLY) {
        assert_true(now[Y] + 8 < 124);
        checker->side = 1 - checker->side;
        assert_int_equal(now[CONTACTS], struck);
    } else {
        assert_int_equal(now[CONTACTS], was[CONTACTS] + struck);
    }
    if (struck == 0) {
        return;
    }
    bool in_the_air = false;
    for (int seat = checker->side; seat < checker->seats; seat += SIM_TEAMS) {
        in_the_air =
            in_the_air || (now[JUMP + seat] > 0 && abs(now[PLAYER_X + seat] - now[X]) <= 26);
    }
    assert_true(in_the_air);
    assert_true(now[CONTACTS] == 1 || checker->steps >= 20);
    checker->striker = checker->side;
    checker->steps = 0;
}

static enum volley_fault fault_in(const int *row)
{
    const int beside = int_max(0, abs(row[X] - 120) - 2);
    const int above = int_max(0, 124 - (row[Y] + 8));
    if (beside * beside + above * above < 8 * 8) {
        return VOLLEY_NETTED;
    }
    if (row[Y] == 156) {
        return VOLLEY_GROUNDED;
    }
    return row[CONTACTS] == 3 ? VOLLEY_THIRD_CONTACT : VOLLEY_NO_FAULT;
}

static void check_score(struct checker *checker, const int *was, const int *now)
{
    const enum volley_fault fault = fault_in(now);
    const int loser = fault == VOLLEY_GROUNDED ? now[X] > 120 : checker->striker;
    for (int team = 0; team < SIM_TEAMS; team++) {
        assert_int_equal(now[SCORE + team] - was[SCORE + team],
                         fault != VOLLEY_NO_FAULT && team != loser);
    }
    assert_int_equal(now[PHASE] == VOLLEY_OVER, int_max(now[SCORE], now[SCORE + 1]) == 15);
    assert_true((fault != VOLLEY_GROUNDED && fault != VOLLEY_NETTED) || now[X] == now[MARK]);
    checker->faults[fault]++;
}

static void check_row(struct checker *checker, const int *was, const int *now)
{
    assert_in_range(now[X], 0, 240);
    assert_in_range(now[Y], 0, 156);
    for (int seat = 0; seat < checker->seats; seat++) {
        assert_in_range(seat % 2 == 0 ? now[PLAYER_X + seat] : 240 - now[PLAYER_X + seat], 8, 102);
        assert_in_range(now[JUMP + seat], 0, 48);
    }
    if (was[PHASE] == VOLLEY_PAUSE) {
        return;
    }
    if (was[PHASE] == VOLLEY_SERVE) {
        checker->side = checker->striker = was[X] > 120;
    }
    checker->steps = was[PHASE] == VOLLEY_RALLY ? checker->steps + 1 : 0;
    check_contacts(checker, was, now);
    if (checker->steps > 0) {
        check_flight(checker, was, now);
    }
    check_score(checker, was, now);
}

static struct checker check_traces(enum kind kind)
{
    struct checker checker = {.seats = kind == DOUBLES ? SIM_MAX_SEATS : SIM_TEAMS};
    struct buffer text = {0};
    /* Good players seldom find the net, so it goes on until one has. */
    for (int seed = 0; seed < (checker.faults[VOLLEY_NETTED] > 0 ? SEEDS : 8 * SEEDS); seed++) {
        struct trial trial = begin(kind, seed);
        int places[COLUMN_COUNT] = {0};
        read_header(trial.match, places);
        struct row was = read_row(trial.match, places, &text);
        while (!match_over(trial.match) && trial.match->recording.ticks < TRIAL_TICKS) {
            advance(&trial);
            const struct row now = read_row(trial.match, places, &text);
            check_row(&checker, was.at, now.at);
            was = now;
        }
        match_free(trial.match);
    }
    buffer_free(&text);
    assert_true(checker.walls > 0);
    assert_true(checker.faults[VOLLEY_GROUNDED] > 0 && checker.faults[VOLLEY_NETTED] > 0);
    return checker;
}

TEST(relaxed_traces_obey_the_manual)
{
    const struct checker checker = check_traces(RELAXED);
    assert_true(checker.ceilings > 0 && checker.drags > 0 &&
                checker.faults[VOLLEY_THIRD_CONTACT] > 0);
}

/* The ceiling, drag and a third touch are rare here, so test_rules.c sets them up. */
TEST(standard_traces_obey_the_manual_in_singles_and_doubles)
{
    check_traces(SINGLES);
    check_traces(DOUBLES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mirrored_inputs_play_the_exact_mirror_image),
        cmocka_unit_test(the_computer_plays_alike_on_either_side),
        cmocka_unit_test(with_any_variants_a_ring_stays_on_the_court_and_lands_on_its_mark),
        cmocka_unit_test(relaxed_traces_obey_the_manual),
        cmocka_unit_test(standard_traces_obey_the_manual_in_singles_and_doubles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
