/* How often a model of a practised person wins each trial's medals, and the best that blind play
 * does. With `save`, it stores the model's first gold of each trial as that trial's proof. */
#include "arcade/alone/entrant.h"
#include "arcade/alone/proofs.h"

#include <string.h>

enum { ATTEMPTS = 100, BLIND_PLAYERS = 1000 };

static bool measure(struct trial_pick subject, bool save)
{
    int medals[TRIAL_GOLD + 1] = {0};
    uint32_t ticks = 0;
    bool saved = !save;
    for (int seed = 0; seed < ATTEMPTS; seed++) {
        struct match *match = entrant_attempt(subject.game, subject.index, (uint64_t)seed);
        const enum trial_medal won = trial_medal_for(subject.trial, proof_count_of(match));
        for (enum trial_medal medal = TRIAL_BRONZE; medal <= won; medal++) {
            medals[medal]++;
        }
        if (won == TRIAL_GOLD) {
            ticks += match->recording.ticks;
            saved = saved || proof_save(subject, match);
        }
        match_free(match);
    }
    int blind = 0;
    for (int player = 0; player < BLIND_PLAYERS; player++) {
        blind = int_max(blind, proof_blind_count(subject, player));
    }
    printf("| %s | %s | %d%% | %d%% | %d%% | %d s | %d of %d |\n", subject.game->title,
           subject.trial->name, medals[TRIAL_BRONZE], medals[TRIAL_SILVER], medals[TRIAL_GOLD],
           (int)ticks / int_max(1, medals[TRIAL_GOLD]) / SIM_TICK_RATE, blind,
           subject.trial->marks[0]);
    return saved;
}

int main(int argc, char **argv)
{
    const bool save = argc > 1 && strcmp(argv[1], "save") == 0;
    bool whole = true;
    puts("| Game | Trial | Bronze | Silver | Gold | A gold takes | Blind play's best, of bronze |");
    puts("|---|---|--:|--:|--:|--:|--:|");
    for (int number = 0; number < trial_count(&registry_games); number++) {
        whole = measure(trial_at(&registry_games, number), save) && whole;
    }
    return whole ? 0 : 1;
}
