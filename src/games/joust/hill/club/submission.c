#include "games/joust/hill/club/submission.h"

#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/path.h"
#include "games/joust/hill/club/name.h"
#include "games/joust/hill/non_warrior.h"
#include "games/joust/hill/printout.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Before the matches */

/* The hill would pass over such a file, and the challenger would vanish. */
static bool check_contents(const struct buffer *bytes, struct error *error)
{
    const char *reason =
        printout_is_table(bytes) ? N_("a table of results") : non_warrior_by_contents(bytes);
    return reason == NULL || ERROR_FAIL(error, "the challenger is no warrior: it is %s", _(reason));
}

static bool check_terms(const struct submission *submission, struct error *error)
{
    const struct charter *terms = &submission->request.terms;
    const struct charter *charter = &submission->charter;
    return (terms->rules == charter->rules && terms->method == charter->method &&
            (terms->size == 0 || terms->size == charter->size)) ||
           ERROR_FAIL(error,
                      "%s: this hill keeps %zu, under %s rules, ranked by %s; only an edit of its "
                      "%s changes that",
                      submission->request.folder, charter->size, charter->rules->name,
                      ranking_method_name(charter->method), CHARTER_FILE);
}

static bool begin(struct submission *submission, struct error *error)
{
    const struct submission_request *request = &submission->request;
    const char *folder = request->folder;
    const enum file_kind kind = file_inspect(folder).kind;
    if (kind != FILE_FOLDER && kind != FILE_MISSING) {
        return ERROR_FAIL(error, "%s: a hill is a folder, and this is not", folder);
    }
    if (!club_name_check(request->name, error) || !check_contents(request->bytes, error) ||
        !club_folder_check_names(folder, error) ||
        !(request->test || file_make_folder(folder, error)) ||
        !club_folder_hold(folder, request->test ? CLUB_TO_READ : CLUB_TO_CHANGE, &submission->hold,
                          error)) {
        return false;
    }
    submission->founds = !charter_exists(folder);
    submission->charter = request->terms;
    if (!submission->founds &&
        !(charter_read(folder, &submission->charter, error) && check_terms(submission, error))) {
        return false;
    }
    submission->loader =
        roster_loader_new(&folder, file_inspect(folder).kind == FILE_FOLDER, request->terms.rules);
    return true;
}

static bool has_name(const char *path, const char *name)
{
    char *stem = path_stem(path);
    const bool same = strcmp(stem, name) == 0;
    free(stem);
    return same;
}

static bool is_warrior_extension(const char *extension)
{
    return strcmp(extension, ".bf") == 0 || strcmp(extension, ".bfjoust") == 0;
}

/* The files of the warriors, and then those that could not be played. */
static const char *held_path(const struct roster *roster, size_t index)
{
    return index < roster->count ? roster->paths[index]
                                 : roster->rejects[index - roster->count].path;
}

/* Finds the challenger's last versions, and names its file. Where letter case does not count, a
 * name that differs only in that would be another's file. */
static bool plan_file(struct submission *submission, struct error *error)
{
    const struct submission_request *request = &submission->request;
    const struct roster *roster = &submission->roster;
    struct club_entry *entry = &submission->entry;
    const char *extension = request->extension;
    const char *twin = NULL;
    for (size_t i = 0; i < roster->count + roster->reject_count; i++) {
        const char *path = held_path(roster, i);
        char *stem = path_stem(path);
        if (strcmp(path, request->folder) == 0) {
            free(stem);
            return ERROR_FAIL(error, "%s: %s", path, roster->rejects[0].error.message);
        }
        if (strcmp(stem, request->name) == 0) {
            club_folder_plan_move(request->folder, entry, path_name(path), true);
            extension = path_extension(path);
        } else if (utf8_equal_fold(stem, request->name)) {
            twin = path_name(path);
        }
        free(stem);
    }
    if (twin != NULL && entry->move_count == 0) {
        return ERROR_FAIL(error, "the hill has %s, which some systems cannot tell from the name %s",
                          twin, request->name);
    }
    entry->name = memory_string(request->name);
    entry->file = memory_printf("%s%s", request->name,
                                is_warrior_extension(extension) ? extension : ".bfjoust");
    for (size_t i = 0; i < roster->skip_count; i++) {
        if (utf8_equal_fold(path_name(roster->skips[i].path), entry->file)) {
            return ERROR_FAIL(error, "%s is in the challenger's way: it is %s",
                              roster->skips[i].path, _(roster->skips[i].reason));
        }
    }
    return true;
}

/* The challenger must fit within the limits of a whole hill, or it would crowd another out. */
static struct warrior *parse_challenger(const struct submission *submission, struct error *error)
{
    const struct submission_request *request = &submission->request;
    const struct roster *roster = &submission->roster;
    size_t allowance = WARRIOR_HILL_EXPANSION - roster->expanded;
    struct diagnostic problem =
        diagnostic_of_file(_("passes the limit of 128 MiB for a whole hill"));
    struct warrior *warrior =
        roster->size + request->bytes->size <= ROSTER_MAX_SIZE
            ? warrior_parse_for_hill(request->name, buffer_text(request->bytes),
                                     request->bytes->size, request->terms.rules, &allowance,
                                     &problem)
            : NULL;
    if (warrior == NULL) {
        error_format(error, "%s: %s", request->name, problem.message);
    }
    return warrior;
}

/* The challenger plays last in order, so it loses a tie for the last place. */
static bool start_matches(struct submission *submission, struct error *error)
{
    struct roster *roster = &submission->roster;
    const bool loaded = roster_loader_end(submission->loader, roster, error);
    submission->loader = NULL;
    struct warrior *challenger =
        loaded && plan_file(submission, error) ? parse_challenger(submission, error) : NULL;
    if (challenger == NULL) {
        return false;
    }
    struct charter *charter = &submission->charter;
    const size_t held = roster->count + roster->reject_count;
    if (charter->size == 0) {
        charter->size = held > SUBMISSION_USUAL_SIZE ? held : SUBMISSION_USUAL_SIZE;
    }
    struct warrior **warriors = memory_new(roster->count + 1, sizeof(struct warrior *));
    for (size_t i = 0; i <= roster->count; i++) {
        warriors[i] = i < roster->count ? roster->warriors[i] : challenger;
    }
    const struct joust_plan plan = joust_plan_make(charter->rules, 0);
    submission->tournament = tournament_new(warriors, roster->count + 1, &plan, charter->method);
    warrior_release(challenger);
    free(warriors);
    return true;
}

/* After the matches */

struct field {
    struct standing *standings; /* Their indexes are the whole hill's. */
    size_t count;
};

/* Ranks the warriors that are not absent, as a hill of only those would. */
static struct field rank_field(const struct hill *hill, const bool *absent)
{
    size_t *members = memory_new(hill->count, sizeof *members);
    size_t count = 0;
    for (size_t i = 0; i < hill->count; i++) {
        members[count] = i;
        count += !absent[i];
    }
    uint8_t *wins = memory_new(count * count, 1);
    for (size_t a = 0; a < count; a++) {
        for (size_t b = 0; b < count; b++) {
            const struct joust_result result =
                a != b ? hill_result(hill, members[a], members[b]) : (struct joust_result){0};
            wins[a * count + b] = (uint8_t)joust_result_wins(&result, JOUST_LEFT);
        }
    }
    struct ranker *ranker =
        ranker_new(&(struct ranking_table){count, hill->plan.count, wins}, hill->method);
    while (!ranker_step(ranker)) {
    }
    const struct field field = {ranker_end(ranker), count};
    for (size_t i = 0; i < count; i++) {
        field.standings[i].warrior = members[field.standings[i].warrior];
    }
    free(wins);
    free(members);
    return field;
}

static void note_challenger(struct club_entry *entry, struct field field, size_t challenger)
{
    for (size_t i = 0; i < field.count; i++) {
        if (field.standings[i].warrior == challenger) {
            entry->rank = field.standings[i].rank;
            entry->score = field.standings[i].score;
            entry->of = field.count;
        }
    }
}

/* Marks the challenger's last versions as absent, and notes how the best of them stood. */
static void replace(struct submission *submission, const struct hill *hill, bool *absent)
{
    const struct roster *roster = &submission->roster;
    struct club_entry *entry = &submission->entry;
    absent[roster->count] = true;
    const struct field before = rank_field(hill, absent);
    absent[roster->count] = false;
    for (size_t i = before.count; i-- > 0;) {
        const struct standing *standing = &before.standings[i];
        if (has_name(roster->paths[standing->warrior], entry->name)) {
            absent[standing->warrior] = true;
            entry->former_rank = standing->rank;
            entry->former_score = standing->score;
        }
    }
    free(before.standings);
}

/* More than one leaves only if the hill was too full, as a merge or a smaller size leaves it. */
static void decide(struct submission *submission, const struct hill *hill)
{
    const struct roster *roster = &submission->roster;
    struct club_entry *entry = &submission->entry;
    bool *absent = memory_new(hill->count, sizeof *absent);
    if (roster->count > 0) {
        replace(submission, hill, absent);
    }
    const struct field all = rank_field(hill, absent);
    for (size_t i = submission->charter.size; i < all.count; i++) {
        const size_t warrior = all.standings[i].warrior;
        absent[warrior] = true;
        club_folder_plan_move(
            submission->request.folder, entry,
            warrior < roster->count ? path_name(roster->paths[warrior]) : entry->file, false);
    }
    const struct field after = rank_field(hill, absent);
    note_challenger(entry, absent[roster->count] ? all : after, roster->count);
    for (size_t i = 0; i < after.count; i++) {
        const struct standing *standing = &after.standings[i];
        club_entry_add_place(entry, path_name(warrior_name(hill->warriors[standing->warrior])),
                             standing->rank);
    }
    free(after.standings);
    free(all.standings);
    free(absent);
}

static bool end(struct submission *submission, struct error *error)
{
    const struct submission_request *request = &submission->request;
    struct club_entry *entry = &submission->entry;
    struct hill *hill = tournament_end(submission->tournament);
    submission->tournament = NULL;
    decide(submission, hill);
    hill_free(hill);
    const time_t now = (time_t)(clock_date() / CLOCK_SECOND);
    strftime(entry->date, sizeof entry->date, "%Y-%m-%dT%H:%M:%SZ",
             gmtime_r(&now, &(struct tm){0}));
    return request->test ||
           ((!submission->founds || charter_write(request->folder, &submission->charter, error)) &&
            club_folder_commit(request->folder, entry, request->bytes, error));
}

bool submission_step(struct job *job, void *context)
{
    struct submission *submission = context;
    struct error *error = &submission->error;
    bool goes_on = true;
    if (submission->loader != NULL) {
        goes_on = !roster_loader_step(job, submission->loader) || start_matches(submission, error);
    } else if (submission->tournament == NULL) {
        goes_on = begin(submission, error);
    } else if (tournament_step(job, submission->tournament)) {
        submission->ok = end(submission, error);
        goes_on = false;
    }
    if (!goes_on) {
        club_folder_release(&submission->hold);
    }
    return !goes_on;
}

void submission_free(struct submission *submission)
{
    if (submission->loader != NULL) {
        roster_loader_end(submission->loader, &submission->roster, &submission->error);
    }
    hill_free(tournament_end(submission->tournament));
    club_folder_release(&submission->hold);
    club_entry_free(&submission->entry);
    roster_free(&submission->roster);
    *submission = (struct submission){0};
}
