/* The site command: which files a site has, and the order in which they are written. */
#include "games/joust/cli/commands.h"

#include "core/base/asset.h"
#include "core/base/memory.h"
#include "core/os/file_entry.h"
#include "core/os/path.h"
#include "games/joust/cli/hills.h"
#include "games/joust/cli/site/site.h"
#include "games/joust/cli/site/site_file.h"
#include "games/joust/hill/club/folder.h"
#include "games/joust/hill/report.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

extern const struct asset_pack hill_site_pack;

enum { MAX_WARRIORS = 250 }; /* They have 31,125 matches, each with a page. */

/* The inner pages are a square: warriors on its diagonal, and each match once beside that. */
struct writer {
    const struct site *site;
    const char *folder;
    bool started;
    atomic_bool failed;
    struct error error; /* Of whichever part failed first. */
};

/* NULL if that is a match's second place in the square. The caller frees it. */
static char *inner_file(const struct site *site, size_t left, size_t right)
{
    if (left == right) {
        return site_warrior_file(site, left);
    }
    return site_is_left(site, left, right) ? site_match_file(site, left, right) : NULL;
}

static struct file_list list_files(const struct site *site)
{
    const size_t count = site->hill->count;
    struct file_list files = {
        .names = memory_new(count * count + SITE_NO_TAB + hill_site_pack.count, sizeof(char *))};
    for (enum site_tab tab = 0; tab < SITE_NO_TAB; tab++) {
        files.names[files.count++] = memory_string(site_tab_file(tab));
    }
    for (size_t i = 0; i < hill_site_pack.count; i++) {
        files.names[files.count++] = memory_string(hill_site_pack.files[i].name);
    }
    for (size_t i = 0; i < count * count; i++) {
        files.names[files.count] = inner_file(site, i / count, i % count);
        files.count += files.names[files.count] != NULL;
    }
    return files;
}

/* Writes the text, and empties it. */
static void put(struct writer *writer, const char *name, struct buffer *text)
{
    struct error error;
    if (!atomic_load(&writer->failed) && !site_file_write(writer->folder, name, text, &error) &&
        !atomic_exchange(&writer->failed, true)) {
        writer->error = error;
    }
    buffer_free(text);
}

static bool write_inner_page(struct job *job, void *context, size_t index, int worker)
{
    (void)worker;
    struct writer *writer = context;
    const struct site *site = writer->site;
    const size_t left = index / site->hill->count;
    const size_t right = index % site->hill->count;
    char *name = inner_file(site, left, right);
    if (name != NULL && !atomic_load(&writer->failed)) {
        struct buffer text = {0};
        if (left == right) {
            site_warrior_page(site, left, &text);
        } else {
            site_match_page(site, left, right, &text);
        }
        put(writer, name, &text);
        job_advance(job, left != right);
    }
    free(name);
    return true;
}

/* The top pages come last, so that a visitor never meets a link to a page that is yet to come. */
static bool write_step(struct job *job, void *context)
{
    static void (*const top_pages[SITE_NO_TAB])(const struct site *, struct buffer *) = {
        site_ranking_page, site_matrix_page, site_history_page};
    struct writer *writer = context;
    const size_t count = writer->site->hill->count;
    struct buffer text = {0};
    if (!writer->started) {
        writer->started = true;
        job_expect(job, hill_pair_count(count));
        job_share(job, write_inner_page, writer, count * count);
        return false;
    }
    for (size_t i = 0; i < hill_site_pack.count; i++) {
        buffer_append(&text, hill_site_pack.files[i].data, hill_site_pack.files[i].size);
        put(writer, hill_site_pack.files[i].name, &text);
    }
    for (enum site_tab tab = 0; tab < SITE_NO_TAB; tab++) {
        top_pages[tab](writer->site, &text);
        put(writer, site_tab_file(tab), &text);
    }
    return true;
}

static bool make_inner_folder(const char *folder, const char *name, struct error *error)
{
    char *path = path_join(folder, name);
    const bool ok = file_make_folder(path, error);
    free(path);
    return ok;
}

/* Nothing is written unless everything may be. */
static bool write_site(const struct options *options, const struct site *site, struct error *error)
{
    const char *folder = options->out;
    struct file_list files = list_files(site);
    bool ok = true;
    for (size_t i = 0; ok && i < files.count; i++) {
        ok = site_file_check(folder, files.names[i], options->force, error);
    }
    ok = ok && file_make_folder(folder, error) && make_inner_folder(folder, SITE_WARRIORS, error) &&
         make_inner_folder(folder, SITE_MATCHES, error);
    if (ok) {
        struct writer writer = {site, .folder = folder};
        hills_run(options, write_step, &writer);
        *error = writer.error;
        ok = !atomic_load(&writer.failed);
    }
    ok = ok && site_file_prune(folder, SITE_WARRIORS, &files, error) &&
         site_file_prune(folder, SITE_MATCHES, &files, error);
    file_list_free(&files);
    return ok;
}

/* Pages among the warriors would be played as warriors. */
static bool check_folders(const char *hill, const char *out, struct error *error)
{
    const struct file_info source = file_inspect(hill);
    if (source.kind != FILE_FOLDER) {
        return ERROR_FAIL(error, "%s: there is no such folder", hill);
    }
    static const char *const inner[] = {".", SITE_WARRIORS, SITE_MATCHES};
    bool apart = true;
    for (size_t i = 0; i < COUNT_OF(inner); i++) {
        char *path = path_join(out, inner[i]);
        const struct file_info target = file_inspect(path);
        apart = apart && !file_is_same(&source, &target);
        free(path);
    }
    return apart ||
           ERROR_FAIL(error, "%s: pages would go among the hill's warriors; give another --out",
                      out);
}

/* A site is public, so it shows no path of this machine, and no file from outside the folder. */
static bool check_roster(struct roster *roster, struct error *error)
{
    if (roster->count == 0 || roster->count > MAX_WARRIORS) {
        return ERROR_FAIL(error, "a site is for a hill of 1 to %d warriors", MAX_WARRIORS);
    }
    for (size_t i = 0; i < roster->count; i++) {
        if (file_entry_is_link(roster->paths[i])) {
            return ERROR_FAIL(error, "%s: is a link, and a site shows only the folder's own files",
                              roster->paths[i]);
        }
        roster_shorten_name(roster, i);
    }
    return true;
}

static bool publish(const struct options *options, const struct roster *roster,
                    const struct club_journal *journal, struct error *error)
{
    char *folder = file_absolute_path(options->paths[0]);
    struct hill *hill = hills_play(options, roster->warriors, roster->count);
    struct site site = {path_name(folder), hill, journal, .arcade = options->arcade};
    site_make_slugs(&site);
    const bool ok = write_site(options, &site, error);
    if (ok) {
        char *index = path_join(options->out, site_tab_file(SITE_RANKING));
        printf("The site of %zu warrior%s and %zu submission%s begins at ", hill->count,
               hill->count == 1 ? "" : "s", journal->count, journal->count == 1 ? "" : "s");
        report_name(stdout, index);
        putchar('\n');
        free(index);
    }
    site_free_slugs(&site);
    hill_free(hill);
    free(folder);
    return ok;
}

bool command_site(const struct options *options)
{
    const char *folder = options->paths[0];
    struct club_hold hold = {0};
    struct club_journal journal = {0};
    struct roster roster = {0};
    struct error error;
    bool ok = check_folders(folder, options->out, &error) &&
              club_folder_hold(folder, CLUB_TO_READ, &hold, &error) &&
              club_journal_read(folder, &journal, &error) &&
              roster_read(&roster, &folder, 1, options->plan.rules, options->jobs, &error);
    club_folder_release(&hold);
    hills_report_left_out_files(&roster);
    const bool sound = hills_report_journal(folder, &journal) && roster.reject_count == 0;
    ok = ok && check_roster(&roster, &error) && publish(options, &roster, &journal, &error);
    if (!ok) {
        report_error(PROGRAM_NAME, error.message);
    }
    roster_free(&roster);
    club_journal_free(&journal);
    return ok && sound;
}
