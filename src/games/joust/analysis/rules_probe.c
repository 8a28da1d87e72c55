#include "games/joust/analysis/rules_probe.h"

#include "games/joust/engine/referee.h"

enum {
    SAMPLE_SIZE = 64,
    LEAST_SHARE = 4, /* At least one in this many must need the rules, */
    LEAST_RATIO = 3, /* and this many times as many as need the others. */
};

static bool takes_an_undefended_flag(const struct warrior *original,
                                     const struct joust_rules *rules)
{
    struct diagnostic error;
    struct warrior *idle = warrior_from_text("", "", 0, rules, &error);
    struct warrior *warrior =
        warrior_from_text("", warrior_text(original), warrior_text_size(original), rules, &error);
    const struct joust_charge charge = {.length = (rules->min_length + rules->max_length) / 2};
    const bool wins = warrior != NULL && referee_charge(warrior, idle, charge).winner == JOUST_LEFT;
    warrior_release(warrior);
    warrior_release(idle);
    return wins;
}

bool rules_probe_step(struct rules_probe *probe, const struct roster *roster)
{
    const size_t sample = roster->count < SAMPLE_SIZE ? roster->count : SAMPLE_SIZE;
    if (probe->tried < sample) {
        const struct warrior *warrior = roster->warriors[probe->tried++ * roster->count / sample];
        const bool classic = takes_an_undefended_flag(warrior, joust_rules_get(JOUST_CLASSIC));
        const bool modern = takes_an_undefended_flag(warrior, joust_rules_get(JOUST_MODERN));
        probe->wins_only_under[JOUST_CLASSIC] += classic && !modern;
        probe->wins_only_under[JOUST_MODERN] += modern && !classic;
    }
    return probe->tried == sample;
}

const struct joust_rules *rules_probe_verdict(const struct rules_probe *probe)
{
    const size_t *counts = probe->wins_only_under;
    const bool modern = counts[JOUST_MODERN] > counts[JOUST_CLASSIC];
    const size_t most = counts[modern ? JOUST_MODERN : JOUST_CLASSIC];
    const size_t others = counts[modern ? JOUST_CLASSIC : JOUST_MODERN];
    if (most == 0 || most * LEAST_SHARE < probe->tried || most < others * LEAST_RATIO) {
        return NULL;
    }
    return joust_rules_get(modern ? JOUST_MODERN : JOUST_CLASSIC);
}
