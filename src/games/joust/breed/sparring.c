#include "games/joust/breed/sparring.h"

#include "games/joust/breed/patterns.h"
#include "games/joust/hill/house.h"

/* Each opponent is the best of some applicants, who all play the same few house warriors. */
enum { ATTACKERS = 40, DEFENDERS = 8, APPLICANTS = 8, JUDGES = 4 };

/* Runs of writes between these lengths are decoys and offsets. Longer ones are timed to the flag.
 */
enum { SHORTEST_VARIED = 5, LONGEST_VARIED = 99 };

struct sparring sparring_make(const struct joust_rules *rules, struct rng rng)
{
    return (struct sparring){.house = house_hill(rules), .rng = rng};
}

void sparring_free(struct sparring *sparring)
{
    roster_free(&sparring->house);
    warrior_release(sparring->applicant);
    warrior_release(sparring->best);
    *sparring = (struct sparring){0};
}

static void vary_sizes(struct genome *genome, struct rng *rng)
{
    for (int at = 0; at < genome->size; at++) {
        struct gene *gene = &genome->genes[at];
        const bool writes = gene->symbol == '+' || gene->symbol == '-';
        if (writes && gene->count >= SHORTEST_VARIED && gene->count <= LONGEST_VARIED) {
            gene->count += rng_range(rng, -gene->count / 3, gene->count / 3);
        }
    }
}

static struct warrior *make_applicant(struct sparring *sparring, const struct joust_rules *rules)
{
    struct genome genome = {0};
    const int generated = sparring->added - (int)sparring->house.count;
    if (generated < 0) {
        genome_append_warrior(&genome, sparring->house.warriors[sparring->added]);
        genome_tidy(&genome);
        vary_sizes(&genome, &sparring->rng);
    } else {
        pattern_append(&genome, generated < ATTACKERS ? PATTERN_ATTACKER : PATTERN_DEFENDER, 0,
                       rules, &sparring->rng);
    }
    struct buffer text = {0};
    struct diagnostic unused;
    genome_print(&genome, (struct span){0, genome.size}, &text);
    struct warrior *warrior = warrior_from_text("", text.data, text.size, rules, &unused);
    buffer_free(&text);
    genome_free(&genome);
    return warrior;
}

static void judge_applicant(struct sparring *sparring)
{
    if (sparring->best == NULL || sparring->lead > sparring->best_lead) {
        warrior_release(sparring->best);
        sparring->best = warrior_retain(sparring->applicant);
        sparring->best_lead = sparring->lead;
    }
    warrior_release(sparring->applicant);
    sparring->applicant = NULL;
    sparring->lead = 0;
}

bool sparring_recruit(struct sparring *sparring, struct fitness *fitness, struct referee *referee)
{
    const struct roster *house = &sparring->house;
    if (sparring->applicant == NULL) {
        sparring->applicant = make_applicant(sparring, fitness->plan.rules);
    }
    const size_t judge =
        ((size_t)sparring->added + (size_t)(sparring->matches % JUDGES) * house->count / JUDGES) %
        house->count;
    struct joust_result result;
    if (!referee_play_slice(referee, sparring->applicant, house->warriors[judge], &fitness->plan,
                            &result)) {
        return false;
    }
    sparring->lead +=
        joust_result_wins(&result, JOUST_LEFT) - joust_result_wins(&result, JOUST_RIGHT);
    if (++sparring->matches % JUDGES == 0) {
        judge_applicant(sparring);
    }
    if (sparring->matches == APPLICANTS * JUDGES) {
        fitness_add(fitness, sparring->best, 1);
        sparring->best = NULL;
        sparring->matches = 0;
        sparring->added++;
    }
    return sparring->added == (int)house->count + ATTACKERS + DEFENDERS;
}
