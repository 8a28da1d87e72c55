/* The commands that search for a warrior: breed and tune. */
#include "games/joust/cli/commands.h"

#include "core/os/clock.h"
#include "core/os/console.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/os/signals.h"
#include "games/joust/breed/breeder.h"
#include "games/joust/cli/bred_file.h"
#include "games/joust/cli/hills.h"
#include "games/joust/hill/report.h"
#include "games/joust/hill/tournament.h"

#include <stdlib.h>

/* In milliseconds: how often progress is shown, and the best so far is saved. */
enum { REPORT_TIME = 200 };

struct breeding {
    const struct options *options;
    int64_t start;
    struct bred_origin from;
    struct output *output;
    struct hill *hill;
    struct hill *holdout;
    struct hill *best; /* The hill, with the best warrior so far as its last. */
    size_t evaluations;
    bool rejected; /* Some file was left out. */
};

static bool load_from(struct breeding *breeding)
{
    const struct options *options = breeding->options;
    struct diagnostic problem;
    struct error error;
    struct buffer *file = &breeding->from.file;
    if (!file_read(options->from, WARRIOR_MAX_SIZE, file, &error)) {
        report_error(PROGRAM_NAME, error.message);
        return false;
    }
    breeding->from.warrior =
        warrior_parse("", file->data, file->size, options->plan.rules, &problem);
    if (breeding->from.warrior == NULL) {
        report_diagnostic(options->from, &problem);
        return false;
    }
    report_warnings(options->from, breeding->from.warrior, false);
    return true;
}

static bool open_output(struct breeding *breeding)
{
    struct error error;
    breeding->output = bred_file_open(breeding->options, &breeding->from, &error);
    if (breeding->output == NULL) {
        report_error(PROGRAM_NAME, error.message);
    }
    return breeding->output != NULL;
}

/* The warrior that the search starts from is no opponent, and nor is the one that it replaces. NULL
 * after an error. */
static struct hill *play_hill(struct breeding *breeding, const char *const *paths, size_t count)
{
    const struct options *options = breeding->options;
    struct roster loaded;
    if (!hills_load_opponents(options, paths, count, &loaded)) {
        return NULL;
    }
    struct roster others = {0};
    for (size_t i = 0; i < loaded.count; i++) {
        if (hills_is_file(loaded.paths[i], options->from)) {
            continue;
        }
        if (hills_is_file(loaded.paths[i], options->out)) {
            hills_report_left_out(loaded.paths[i], "about to be replaced");
        } else {
            roster_add(&others, warrior_retain(loaded.warriors[i]), NULL);
        }
    }
    if (others.count == 0) {
        report_error(PROGRAM_NAME, "no warriors were found to play against");
    }
    struct hill *hill =
        others.count > 0 ? hills_play(options, others.warriors, others.count) : NULL;
    breeding->rejected |= loaded.reject_count > 0;
    roster_free(&others);
    roster_free(&loaded);
    return hill;
}

static bool save(const struct breeding *breeding, bool final, struct error *error)
{
    const struct warrior *best = breeding->best->warriors[breeding->best->count - 1];
    struct buffer bytes = bred_file_bytes(breeding->options, &breeding->from, best);
    const bool ok =
        (final ? output_write : output_update)(breeding->output, bytes.data, bytes.size, error);
    buffer_free(&bytes);
    return ok;
}

static const struct standing *last_standing(const struct hill *hill)
{
    return hill_standing(hill, hill->count - 1);
}

static int print_standing(FILE *stream, const struct hill *hill)
{
    const struct standing *standing = last_standing(hill);
    return fprintf(stream, "ranks %zu of %zu, with a score of %.*f", standing->rank, hill->count,
                   hills_score_decimals(hill->method), standing->score);
}

/* Returns how many columns it took. */
static int print_progress(const struct breeding *breeding)
{
    const int columns =
        fprintf(stderr, "%d s, %zu evaluations: the best so far ",
                (int)((clock_now() - breeding->start) / CLOCK_SECOND), breeding->evaluations);
    return columns + print_standing(stderr, breeding->best);
}

/* Saves each new best, and shows progress: at a terminal in one line that changes, and otherwise in
 * a line for each new rank. Fails if the warrior cannot be saved. */
static bool follow(struct breeding *breeding, struct breeder *breeder, struct job *job,
                   struct error *error)
{
    const bool terminal = console_is_terminal(stderr);
    const int64_t seconds = (int64_t)breeding->options->seconds;
    int columns = 0;
    bool ok = true;
    for (bool done = false; !done && ok;) {
        done = job_join_within(job, REPORT_TIME * CLOCK_MILLISECOND);
        if (signals_asked_to_stop() ||
            (seconds > 0 && clock_now() - breeding->start >= seconds * CLOCK_SECOND)) {
            breeder_finish(breeder);
        }
        breeding->evaluations = job_progress(job).done;
        struct hill *best = breeder_take_best(breeder);
        const bool new_rank =
            best != NULL && (breeding->best == NULL ||
                             last_standing(best)->rank != last_standing(breeding->best)->rank);
        if (best != NULL) {
            hill_free(breeding->best);
            breeding->best = best;
            ok = save(breeding, false, error);
        }
        if (terminal && breeding->best != NULL) {
            fprintf(stderr, "\r%*s\r", columns, "");
            columns = done || !ok ? 0 : print_progress(breeding);
        } else if (new_rank && ok) {
            print_progress(breeding);
            fputs("\n", stderr);
        }
    }
    return ok;
}

static void print_outcome(const struct breeding *breeding)
{
    const struct hill *best = breeding->best;
    struct warrior *warrior = best->warriors[best->count - 1];
    printf("After %zu evaluations, under %s rules ", breeding->evaluations, best->plan.rules->name);
    report_name(stdout, warrior_name(warrior));
    putchar(' ');
    print_standing(stdout, best);
    puts(".");
    if (breeding->holdout != NULL) {
        struct hill *unseen = tournament_play(tournament_new_challenge(breeding->holdout, warrior),
                                              breeding->options->jobs);
        fputs("On the holdout hill it ", stdout);
        print_standing(stdout, unseen);
        puts(".");
        hill_free(unseen);
    }
}

static bool search(struct breeding *breeding)
{
    const struct options *options = breeding->options;
    char *name = path_stem(options->out);
    const struct breed_options wanted = {.name = name,
                                         .from = breeding->from.warrior,
                                         .tune = options->command == COMMAND_TUNE,
                                         .general = options->general,
                                         .seed = options->seed,
                                         .evaluations = options->evaluations};
    struct error error;
    struct breeder *breeder = breeder_new(breeding->hill, &wanted, &error);
    free(name);
    if (breeder == NULL) {
        error_prefix(&error, options->from);
        report_error(PROGRAM_NAME, error.message);
        return false;
    }
    signals_watch();
    breeding->start = clock_now();
    struct job *job = job_spawn(breeder_step, breeder, options->jobs);
    bool ok = follow(breeding, breeder, job, &error);
    job_free(job);
    breeder_free(breeder);
    if (ok) {
        ok = save(breeding, true, &error);
        print_outcome(breeding);
    }
    if (!ok) {
        report_error(PROGRAM_NAME, error.message);
    }
    return ok;
}

bool command_breed(const struct options *options)
{
    struct breeding breeding = {.options = options};
    bool ok = (options->from == NULL || load_from(&breeding)) && open_output(&breeding);
    if (ok) {
        breeding.hill = play_hill(&breeding, options->paths, options->path_count);
        ok = breeding.hill != NULL;
    }
    if (ok && options->holdout != NULL) {
        breeding.holdout = play_hill(&breeding, &options->holdout, 1);
        ok = breeding.holdout != NULL;
    }
    ok = ok && search(&breeding);
    hill_free(breeding.best);
    hill_free(breeding.holdout);
    hill_free(breeding.hill);
    output_close(breeding.output);
    warrior_release(breeding.from.warrior);
    buffer_free(&breeding.from.file);
    return ok && !breeding.rejected;
}
