/* The commands that take their warriors one by one: match, trace and check. */
#include "games/joust/cli/commands.h"

#include "core/os/console.h"
#include "core/os/output.h"
#include "games/joust/cli/json.h"
#include "games/joust/engine/referee.h"
#include "games/joust/engine/replay.h"
#include "games/joust/engine/stepper.h"
#include "games/joust/hill/report.h"

#include <inttypes.h>

/* Loads both warriors, so that both have their errors reported, and then acts on them. */
static bool with_pair(const struct options *options,
                      bool (*act)(const struct options *options, const struct warrior *left,
                                  const struct warrior *right))
{
    struct warrior *left = report_load(options->paths[JOUST_LEFT], options->plan.rules, false);
    struct warrior *right = report_load(options->paths[JOUST_RIGHT], options->plan.rules, false);
    const bool ok = left != NULL && right != NULL && act(options, left, right);
    warrior_release(left);
    warrior_release(right);
    return ok;
}

static bool record(const struct options *options, const struct warrior *left,
                   const struct warrior *right, struct error *error)
{
    static const struct output_kind kind = {"a replay", REPLAY_MAX_SIZE, replay_is_sound};
    struct output *output = output_open(
        (struct output_request){options->record, &kind, .force = options->force}, error);
    if (output == NULL) {
        return false;
    }
    struct replay replay;
    struct buffer bytes = {0};
    joust_replay_make(left, right, &options->plan, &replay);
    replay_encode(&replay, &bytes);
    const bool ok = output_write(output, bytes.data, bytes.size, error);
    buffer_free(&bytes);
    replay_free(&replay);
    output_close(output);
    return ok;
}

static void tell_winner(const struct warrior *left, const struct warrior *right,
                        const struct joust_plan *plan, const struct joust_result *result)
{
    const enum joust_side winner = joust_result_winner(result);
    const bool right_first = winner == JOUST_RIGHT;
    const int first_wins = joust_result_wins(result, right_first ? JOUST_RIGHT : JOUST_LEFT);
    const int second_wins = joust_result_wins(result, right_first ? JOUST_LEFT : JOUST_RIGHT);
    fprintf(stderr, "Under %s rules, ", plan->rules->name);
    report_name(stderr, warrior_name(right_first ? right : left));
    fprintf(stderr, " (%s) %s ", right_first ? "right" : "left",
            winner == JOUST_NEITHER ? "draws with" : "beats");
    report_name(stderr, warrior_name(right_first ? left : right));
    fprintf(stderr, ", %d to %d, with %d of %d charges drawn.\n", first_wins, second_wins,
            plan->count - first_wins - second_wins, plan->count);
}

static bool match(const struct options *options, const struct warrior *left,
                  const struct warrior *right)
{
    struct error error;
    if (options->record != NULL && !record(options, left, right, &error)) {
        report_error(PROGRAM_NAME, error.message);
        return false;
    }
    const struct joust_result result = referee_play(left, right, &options->plan);
    if (options->json) {
        json_print_match(left, right, &options->plan, &result);
        return true;
    }
    char line[JOUST_RESULT_LINE_SIZE];
    joust_result_line(&result, &options->plan, line);
    puts(line);
    if (console_is_terminal(stderr)) {
        fflush(stdout);
        tell_winner(left, right, &options->plan, &result);
    }
    return true;
}

bool command_match(const struct options *options)
{
    return with_pair(options, match);
}

/* A warrior that has ended waits. */
static int shown_op(const struct stepper_side *side)
{
    return side->last_op != '\0' ? side->last_op : '.';
}

static void print_cycle(const struct stepper *stepper)
{
    static const char digits[] = "0123456789abcdef";
    char tape[2 * JOUST_MAX_LENGTH + 1];
    char *end = tape;
    for (int cell = 0; cell < stepper->charge.length; cell++) {
        *end++ = digits[stepper->tape[cell] / 16];
        *end++ = digits[stepper->tape[cell] % 16];
    }
    *end = '\0';
    const struct stepper_side *left = &stepper->sides[JOUST_LEFT];
    const struct stepper_side *right = &stepper->sides[JOUST_RIGHT];
    printf("%" PRIu32 "\t%c\t%c\t%d\t%d\t%s\n", stepper->cycle, shown_op(left), shown_op(right),
           left->pointer, right->pointer, tape);
}

static bool trace(const struct options *options, const struct warrior *left,
                  const struct warrior *right)
{
    struct stepper stepper;
    stepper_start(&stepper, left, right, options->charge);
    puts("cycle\tleft_op\tright_op\tleft_cell\tright_cell\ttape");
    while (!stepper.over && !ferror(stdout)) {
        stepper_step(&stepper);
        print_cycle(&stepper);
    }
    return true;
}

bool command_trace(const struct options *options)
{
    return with_pair(options, trace);
}

bool command_check(const struct options *options)
{
    bool ok = true;
    for (size_t i = 0; i < options->path_count; i++) {
        struct warrior *warrior = report_load(options->paths[i], options->plan.rules, true);
        if (warrior != NULL) {
            report_name(stdout, options->paths[i]);
            puts(": ok");
        }
        ok = ok && warrior != NULL;
        warrior_release(warrior);
    }
    return ok;
}
