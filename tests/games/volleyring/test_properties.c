/* What must hold on every tick of any match, checked on the computer's play and on mashed buttons.
 */
#include "core/sim/match.h"
#include "games/volleyring/rules/rules.h"
#include "support/testing.h"

#include <stdlib.h>

enum { SEEDS = 24, MASH_CHANGE_PERCENT = 8 };

/* Every pairing of a masher and the three levels comes up among the first 16 seeds. */
static struct match *new_match(int seed)
{
    const enum sim_player players[SIM_MAX_SEATS] = {(enum sim_player)(seed % SIM_IDLE),
                                                    (enum sim_player)(seed / SIM_IDLE % SIM_IDLE)};
    const struct sim_setup setup = sim_default_setup(&volley_sim, (uint64_t)seed);
    return match_new(&volley_sim, &setup, players);
}

static void mash(struct match *match, struct rng *rng, uint8_t held[SIM_MAX_SEATS])
{
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        if (rng_chance(rng, MASH_CHANGE_PERCENT)) {
            held[seat] = (uint8_t)rng_range(rng, 0, volley_sim.buttons);
        }
    }
    match_step(match, held);
}

static uint8_t mirror_input(uint8_t input)
{
    return (uint8_t)((input & SIM_JUMP) | (input & SIM_LEFT ? SIM_RIGHT : 0) |
                     (input & SIM_RIGHT ? SIM_LEFT : 0));
}

static struct volley_state mirror(const struct volley_state *state)
{
    struct volley_state image = *state;
    image.ring.x = VOLLEY_MAX_X - state->ring.x;
    image.ring.fine_x = -state->ring.fine_x;
    image.ring.vx = -state->ring.vx;
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        struct volley_player *player = &image.players[seat];
        *player = state->players[volley_opponent(seat)];
        player->x = VOLLEY_MAX_X - player->x;
        player->heading = -player->heading;
        image.score[seat] = state->score[volley_opponent(seat)];
    }
    image.server = volley_opponent(state->server);
    image.side = volley_opponent(state->side);
    image.striker = volley_opponent(state->striker);
    image.striker_seat = image.striker;
    image.mark_x = VOLLEY_MAX_X - state->mark_x;
    for (int team = 0; team < SIM_TEAMS; team++) {
        image.scoring.sets[team] = state->scoring.sets[1 - team];
    }
    return image;
}

TEST(mirrored_inputs_play_the_exact_mirror_image)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        struct match *match = new_match(seed);
        struct rng rng = rng_make((uint64_t)seed, SIM_STREAM_LOOKS);
        uint8_t held[SIM_MAX_SEATS] = {0};
        struct volley_state image = mirror(match->state);
        while (!match_over(match)) {
            mash(match, &rng, held);
            const uint8_t *played = match->recording.inputs[match->recording.ticks - 1];
            const uint8_t swapped[SIM_MAX_SEATS] = {mirror_input(played[1]),
                                                    mirror_input(played[0])};
            volley_sim.step(&image, swapped, &(struct sim_events){0});
            const struct volley_state expected = mirror(match->state);
            assert_memory_equal(&image, &expected, sizeof image);
        }
        match_free(match);
    }
}

/* How often each rule came into play, to show that the checks had something to check. */
struct seen {
    int walls;
    int ceilings;
    int drags;
    int faults[VOLLEY_THIRD_CONTACT + 1];
};

static void check_flight(const struct volley_ring *before, const struct volley_ring *after,
                         int steps, struct seen *seen)
{
    const bool wall = abs(before->fine_x + before->vx) > VOLLEY_NET_X * VOLLEY_FINE;
    const bool ceiling = before->fine_y + before->vy < 0;
    const bool drag = steps % 128 == 0;
    const int vx = wall ? -before->vx : before->vx;
    const int vy = ceiling ? -before->vy : before->vy;
    assert_int_equal(after->vy, steps % 8 == 0 ? vy + 128 : vy);
    assert_int_equal(after->vx, drag ? int_sign(vx) * int_max(0, abs(vx) - 64) : vx);
    seen->walls += wall;
    seen->ceilings += ceiling;
    seen->drags += drag;
}

static void check_contacts(const struct volley_state *before, const struct volley_state *after)
{
    const int struck = after->strikes - before->strikes;
    const int kept = after->side == before->side ? before->contacts : 0;
    assert_in_range(struck, 0, 1);
    assert_int_equal(after->contacts, kept + struck);
    if (struck == 1) {
        assert_true(after->players[after->striker].jump > 0);
        assert_true(after->striker == before->striker || after->contacts == 1);
    }
}

static void check_score(const struct volley_state *before, const struct volley_state *after,
                        struct seen *seen)
{
    const bool grounded = after->ring.y == VOLLEY_FLOOR_Y;
    const bool fault = grounded || after->contacts == 3 || after->fault == VOLLEY_NETTED;
    const int loser = grounded ? after->ring.x > VOLLEY_NET_X : after->striker;
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        assert_int_equal(after->score[seat] - before->score[seat], fault && seat != loser);
    }
    seen->faults[after->fault]++;
}

static void check_match(int seed, struct seen *seen)
{
    struct match *match = new_match(seed);
    const struct volley_state *after = match->state;
    struct rng rng = rng_make((uint64_t)seed, SIM_STREAM_LOOKS);
    uint8_t held[SIM_MAX_SEATS] = {0};
    int steps = 0;
    while (!match_over(match)) {
        const struct volley_state before = *after;
        mash(match, &rng, held);
        assert_in_range(after->ring.x, 0, 240);
        assert_in_range(after->ring.y, 0, VOLLEY_FLOOR_Y);
        steps = before.phase == VOLLEY_RALLY && after->strikes == before.strikes ? steps + 1 : 0;
        if (steps > 0) {
            check_flight(&before.ring, &after->ring, steps, seen);
        }
        if (before.phase != VOLLEY_PAUSE) {
            check_contacts(&before, after);
            check_score(&before, after, seen);
        }
    }
    match_free(match);
}

TEST(every_tick_obeys_the_rules)
{
    struct seen seen = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        check_match(seed, &seen);
    }
    assert_true(seen.walls > 0 && seen.ceilings > 0 && seen.drags > 0);
    for (size_t fault = 0; fault < COUNT_OF(seen.faults); fault++) {
        assert_true(seen.faults[fault] > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mirrored_inputs_play_the_exact_mirror_image),
        cmocka_unit_test(every_tick_obeys_the_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
