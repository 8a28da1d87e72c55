/* The trials' rules. When a change of the rules or of a trial breaks a proof, `bench_trials save`
 * finds them all again. */
#include "arcade/alone/entrant.h"
#include "arcade/alone/proofs.h"
#include "core/sim/variants.h"
#include "games/volleyring/training/coach.h"
#include "games/volleyring/trials/table.h"
#include "support/testing.h"

#include <string.h>

TEST(the_stored_inputs_of_the_person_alone_win_each_gold)
{
    for (int number = 0; number < trial_count(&registry_games); number++) {
        const struct trial_pick subject = trial_at(&registry_games, number);
        struct recording proof = proof_load(subject);
        struct match *match = trial_match_new(subject.game->action->trials, subject.index);
        for (uint32_t tick = 0; tick < proof.ticks && !match_over(match); tick++) {
            match_step(match, (const uint8_t[SIM_MAX_SEATS]){proof.inputs[tick][0]});
        }
        if (!match_over(match) ||
            trial_medal_for(subject.trial, proof_count_of(match)) != TRIAL_GOLD) {
            fail_msg("the proof of %s's %s no longer wins gold", subject.game->id,
                     subject.trial->id);
        }
        match_free(match);
        recording_free(&proof);
    }
    assert_int_equal(trial_count(&registry_games), 21);
}

TEST(a_person_who_is_late_and_errs_wins_each_gold_in_a_few_attempts)
{
    enum { MOST_ATTEMPTS = 20 };
    for (int number = 0; number < trial_count(&registry_games); number++) {
        const struct trial_pick subject = trial_at(&registry_games, number);
        enum trial_medal medal = TRIAL_NO_MEDAL;
        for (uint64_t seed = 1000; seed < 1000 + MOST_ATTEMPTS && medal != TRIAL_GOLD; seed++) {
            struct match *match = entrant_attempt(subject.game, subject.index, seed);
            medal = trial_medal_for(subject.trial, proof_count_of(match));
            match_free(match);
        }
        if (medal != TRIAL_GOLD) {
            fail_msg("%s's %s takes luck", subject.game->id, subject.trial->id);
        }
    }
}

TEST(standing_still_holding_and_mashing_come_to_an_end_with_no_medal)
{
    for (int number = 0; number < trial_count(&registry_games); number++) {
        const struct trial_pick subject = trial_at(&registry_games, number);
        for (int player = 0; player < PROOF_BLIND_PLAYERS; player++) {
            const int count = proof_blind_count(subject, player);
            if (trial_medal_for(subject.trial, count) != TRIAL_NO_MEDAL) {
                fail_msg("blind player %d comes to %d in %s's %s", player, count, subject.game->id,
                         subject.trial->id);
            }
        }
    }
}

static struct match *volleyring_trial(const char *id)
{
    size_t index = 0;
    while (strcmp(volley_trial_table[index].trial.id, id) != 0) {
        assert_true(++index < VOLLEY_TRIAL_COUNT);
    }
    return trial_match_new(game_find(&registry_games, "volleyring")->action->trials, index);
}

/* One try, with the coach's play of that shot until the first touch. Returns its verdict. */
static int32_t try_one_touch(struct match *match, enum volley_shot shot)
{
    const struct training_state *drill = match->state;
    for (const int32_t tries = drill->tries; drill->tries == tries;) {
        const bool plays = drill->court.striker != TRAINING_LEARNER;
        const uint8_t held[SIM_MAX_SEATS] = {
            plays ? training_coach_play(&drill->court, TRAINING_LEARNER, shot) : 0};
        match_step(match, held);
    }
    return drill->verdict;
}

TEST(a_rescue_takes_a_dive_and_then_a_jump)
{
    struct match *match = volleyring_trial("lifeguard");
    assert_int_equal(try_one_touch(match, VOLLEY_RETURN), TRAINING_DIVE_INSTEAD);
    assert_in_range(try_one_touch(match, VOLLEY_DIG), TRAINING_TOO_FAR, TRAINING_NO_JUMP);
    match_free(match);
}

TEST(an_anchor_that_is_missed_is_told_to_need_a_dive)
{
    struct match *match = volleyring_trial("showstopper");
    const struct training_state *drill = match->state;
    while (drill->tries < 2) {
        match_step(match, (const uint8_t[SIM_MAX_SEATS]){0});
    }
    assert_int_equal(drill->verdict, TRAINING_DIVE_INSTEAD);
    match_free(match);
}

TEST(each_trial_has_rising_marks_an_id_of_its_own_and_words_that_fit)
{
    for (int number = 0; number < trial_count(&registry_games); number++) {
        const struct trial_pick subject = trial_at(&registry_games, number);
        const struct game_trial *trial = subject.trial;
        const struct sim *sim = subject.game->action->sim;
        struct sim_setup setup = sim_default_setup(sim, 0);
        assert_true(0 < trial->marks[0] && trial->marks[0] < trial->marks[1] &&
                    trial->marks[1] < trial->marks[2]);
        assert_in_range(trial->lives, 1, 3);
        assert_in_range(strlen(trial->name), 1, 16);
        assert_in_range(strlen(trial->counts), 1, 16);
        assert_in_range(strlen(trial->task), 1, 120);
        assert_true(trial->variants == NULL || variants_set(sim, &setup, trial->variants));
        for (size_t earlier = 0; earlier < subject.index; earlier++) {
            assert_string_not_equal(subject.game->action->trials->at(earlier)->id, trial->id);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stored_inputs_of_the_person_alone_win_each_gold),
        cmocka_unit_test(a_person_who_is_late_and_errs_wins_each_gold_in_a_few_attempts),
        cmocka_unit_test(standing_still_holding_and_mashing_come_to_an_end_with_no_medal),
        cmocka_unit_test(a_rescue_takes_a_dive_and_then_a_jump),
        cmocka_unit_test(an_anchor_that_is_missed_is_told_to_need_a_dive),
        cmocka_unit_test(each_trial_has_rising_marks_an_id_of_its_own_and_words_that_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
