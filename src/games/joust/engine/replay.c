#include "games/joust/engine/replay.h"

#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/base/wire.h"
#include "games/joust/engine/referee.h"
#include "games/joust/engine/stepper.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { RULES_VERSION = 1, RULES_NAME_SIZE = 32 };

/* As files hold it: 1 or 2, or 0 for none. */
static uint8_t winner_number(enum joust_side winner)
{
    return winner == JOUST_NEITHER ? 0 : (uint8_t)(winner + 1);
}

/* Fills in the summary's result, and writes the last part of the body. */
static struct joust_result play(const struct warrior *left, const struct warrior *right,
                                const struct joust_plan *plan, struct replay_summary *summary,
                                struct buffer *results)
{
    struct referee_verdict verdicts[JOUST_MAX_CHARGES];
    const struct joust_result result = referee_verdicts(left, right, plan, verdicts);
    summary->hash = HASH_START;
    for (int i = 0; i < plan->count; i++) {
        const struct joust_charge charge = plan->charges[i];
        const struct referee_verdict verdict = verdicts[i];
        const uint32_t facts[] = {(uint32_t)charge.length, charge.kettle,
                                  winner_number(verdict.winner), verdict.cycles};
        for (size_t fact = 0; fact < COUNT_OF(facts); fact++) {
            summary->hash = hash_u32(summary->hash, facts[fact]);
        }
        summary->hash = hash_bytes(summary->hash, verdict.tape, (size_t)charge.length);
        summary->ticks += verdict.cycles;
        wire_put_u8(results, winner_number(verdict.winner));
        wire_put_u32(results, verdict.cycles);
    }
    summary->score[JOUST_LEFT] = (uint32_t)joust_result_wins(&result, JOUST_LEFT);
    summary->score[JOUST_RIGHT] = (uint32_t)joust_result_wins(&result, JOUST_RIGHT);
    summary->winner = winner_number(joust_result_winner(&result));
    return result;
}

void joust_replay_make(const struct warrior *left, const struct warrior *right,
                       const struct joust_plan *plan, struct replay *replay)
{
    *replay = (struct replay){
        .summary = {.game = JOUST_GAME_ID, .rules_version = RULES_VERSION, .seed = plan->seed}};
    struct buffer *body = &replay->body;
    wire_put_string(body, plan->rules->name);
    const struct warrior *const warriors[] = {left, right};
    for (size_t side = 0; side < COUNT_OF(warriors); side++) {
        utf8_copy(replay->summary.players[side], REPLAY_NAME_SIZE, warrior_name(warriors[side]));
        wire_put_string(body, warrior_name(warriors[side]));
        wire_put_block(body, warrior_text(warriors[side]), warrior_text_size(warriors[side]));
    }
    wire_put_u8(body, (uint8_t)plan->count);
    for (int i = 0; i < plan->count; i++) {
        wire_put_u8(body, (uint8_t)plan->charges[i].length);
        wire_put_u8(body, plan->charges[i].kettle);
    }
    play(left, right, plan, &replay->summary, body);
}

static bool damaged(struct error *error, const char *how)
{
    return ERROR_FAIL(error, "the replay is damaged: %s", how);
}

static bool read_rules(struct wire *in, struct joust_plan *plan, struct error *error)
{
    char name[RULES_NAME_SIZE];
    wire_get_string(in, name, sizeof name);
    plan->rules = in->failed ? NULL : joust_rules_find(name, error);
    return plan->rules != NULL || damaged(error, "it names no known rules");
}

static bool read_warrior(struct wire *in, struct joust_replay *joust, enum joust_side side,
                         struct error *error)
{
    size_t name_size = 0;
    size_t size = 0;
    const void *name_bytes = wire_get_block(in, &name_size);
    const char *text = wire_get_block(in, &size);
    if (in->failed) {
        return damaged(error, "a warrior is missing");
    }
    char *name = memory_copy(name_bytes, name_size);
    struct diagnostic problem;
    joust->warriors[side] = warrior_from_text(name, text, size, joust->plan.rules, &problem);
    free(name);
    return joust->warriors[side] != NULL ||
           ERROR_FAIL(error, "the replay is damaged: a warrior does not parse: %s",
                      problem.message);
}

/* Any lengths that the rules allow will do, and where they have kettle charges those come last. */
static bool read_charges(struct wire *in, struct joust_plan *plan, struct error *error)
{
    const struct joust_rules *rules = plan->rules;
    const int most_kettle = rules->random_charges == 0;
    int least_kettle = 0;
    plan->count = wire_get_u8(in);
    bool ok = plan->count > 0 && plan->count <= JOUST_MAX_CHARGES;
    for (int i = 0; ok && i < plan->count; i++) {
        const int length = wire_get_u8(in);
        const int kettle = wire_get_u8(in);
        ok = length >= rules->min_length && length <= rules->max_length && kettle >= least_kettle &&
             kettle <= most_kettle;
        plan->charges[i] = (struct joust_charge){length, kettle != 0};
        least_kettle = kettle;
    }
    return (ok && !in->failed) || damaged(error, "its charges are not ones that its rules allow");
}

static bool check_results(const struct wire *in, const struct replay_summary *stored,
                          struct joust_replay *joust, struct error *error)
{
    struct replay_summary played = {0};
    struct buffer results = {0};
    joust->result = play(joust->warriors[JOUST_LEFT], joust->warriors[JOUST_RIGHT], &joust->plan,
                         &played, &results);
    const bool same =
        in->left == results.size && memcmp(in->next, buffer_text(&results), in->left) == 0;
    buffer_free(&results);
    return (same || damaged(error, "its charges do not play to the results it states")) &&
           replay_check_result(stored, &played, error);
}

bool joust_replay_open(const struct replay *replay, struct joust_replay *joust, struct error *error)
{
    *joust = (struct joust_replay){.plan.seed = replay->summary.seed};
    if (strcmp(replay->summary.game, JOUST_GAME_ID) != 0) {
        return ERROR_FAIL(error, "the replay is not of a joust");
    }
    struct wire in = wire_read(buffer_text(&replay->body), replay->body.size);
    const bool ok =
        replay_check_rules(&replay->summary, RULES_VERSION, error) &&
        read_rules(&in, &joust->plan, error) && read_warrior(&in, joust, JOUST_LEFT, error) &&
        read_warrior(&in, joust, JOUST_RIGHT, error) && read_charges(&in, &joust->plan, error) &&
        check_results(&in, &replay->summary, joust, error);
    if (!ok) {
        joust_replay_close(joust);
    }
    return ok;
}

void joust_replay_close(struct joust_replay *joust)
{
    warrior_release(joust->warriors[JOUST_LEFT]);
    warrior_release(joust->warriors[JOUST_RIGHT]);
    *joust = (struct joust_replay){0};
}

/* Nobody holds a control in a joust, so both inputs are always 0. */
static void trace_row(FILE *out, uint32_t tick, int charge, const struct stepper *stepper,
                      const struct joust_result *result)
{
    const struct stepper_side *left = &stepper->sides[JOUST_LEFT];
    const struct stepper_side *right = &stepper->sides[JOUST_RIGHT];
    fprintf(out, "%" PRIu32 "\t0\t0\t%d\t%d\t%d\t%" PRIu32 "\t%d\t%d\t%d\t%d\t%d\t%d\n", tick,
            charge + 1, stepper->charge.length, stepper->charge.kettle, stepper->cycle,
            left->pointer, right->pointer, stepper->tape[0],
            stepper->tape[stepper->charge.length - 1], joust_result_wins(result, JOUST_LEFT),
            joust_result_wins(result, JOUST_RIGHT));
}

void joust_replay_trace(const struct joust_replay *joust, FILE *out)
{
    fputs("tick\tinput1\tinput2\tcharge\tlength\tkettle\tcycle\tpointer1\tpointer2\tflag1\tflag2\t"
          "score1\tscore2\n",
          out);
    struct stepper stepper;
    struct joust_result so_far = {0};
    uint32_t tick = 0;
    for (int i = 0; i < joust->plan.count && !ferror(out); i++) {
        stepper_start(&stepper, joust->warriors[JOUST_LEFT], joust->warriors[JOUST_RIGHT],
                      joust->plan.charges[i]);
        if (i == 0) {
            trace_row(out, tick, i, &stepper, &so_far);
        }
        while (!stepper.over) {
            stepper_step(&stepper);
            joust_result_record(&so_far, i, stepper.winner);
            trace_row(out, ++tick, i, &stepper, &so_far);
        }
    }
}
