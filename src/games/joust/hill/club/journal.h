/* The journal of a club's hill, which has a line for each submission. A line stands by itself, so
 * two journals can be merged line by line. docs/developers/formats.md describes it. */
#ifndef GAMES_JOUST_HILL_CLUB_JOURNAL_H
#define GAMES_JOUST_HILL_CLUB_JOURNAL_H

#include "core/base/buffer.h"
#include "core/base/error.h"

#define CLUB_JOURNAL_FILE "hill.journal"
#define CLUB_RETIRED_FOLDER "retired"

enum { CLUB_JOURNAL_MAX_SIZE = 128 * 1024 * 1024 };

/* A date, and the parts of it that people are shown. */
enum {
    CLUB_DATE_SIZE = sizeof "2026-12-25T18:30:00Z",
    CLUB_DAY_LENGTH = sizeof "2026-12-25" - 1,
    CLUB_TIME_START = CLUB_DAY_LENGTH + 1,
    CLUB_TIME_LENGTH = sizeof "18:30" - 1,
};

/* A file that went to the retired folder. The names of files here are never paths. */
struct club_move {
    char *file;
    char *retired;
    bool replaced; /* It was the challenger's last version. Otherwise it had no place. */
};

struct club_place {
    char *name;
    size_t rank;
};

/* It owns its strings, which may hold any bytes. A zeroed one is empty. */
struct club_entry {
    char date[CLUB_DATE_SIZE]; /* In universal time. */
    char *name;
    char *file;
    size_t rank; /* Among those who stay or, if the challenger does not, among all who played. */
    size_t of;
    double score;
    size_t former_rank; /* Of the version that it replaced, or 0. */
    double former_score;
    struct club_move *moves;
    size_t move_count;
    struct club_place *places; /* The hill afterwards, best first. */
    size_t place_count;
};

/* These two copy their strings. */
void club_entry_add_move(struct club_entry *entry, const char *file, const char *retired,
                         bool replaced);
void club_entry_add_place(struct club_entry *entry, const char *name, size_t rank);

void club_entry_free(struct club_entry *entry);

/* Appends its line, with no line end. */
void club_entry_format(const struct club_entry *entry, struct buffer *line);

/* It writes on the line. On failure there is nothing to free. */
bool club_entry_parse(char *line, struct club_entry *entry);

/* How the challenger left at once, or NULL if it has a place. */
const struct club_move *club_entry_fall(const struct club_entry *entry);

/* Whether it left although it shares its rank with one who stays. */
bool club_entry_lost_tie(const struct club_entry *entry);

/* The rank of that warrior afterwards, or 0 if it is not on the hill. */
size_t club_entry_rank_of(const struct club_entry *entry, const char *name);

/* The names of those who had no place, with commas between. The caller frees it. */
char *club_entry_leavers(const struct club_entry *entry);

struct club_journal {
    struct club_entry *entries; /* In the file's order. */
    size_t count;
    size_t damaged; /* Lines that are no entry, such as a merge leaves. They stay in the file. */
    size_t first_damaged;
};

/* A folder with no journal has an empty one. Release it with club_journal_free in any case. */
bool club_journal_read(const char *folder, struct club_journal *journal, struct error *error);
void club_journal_free(struct club_journal *journal);

/* Whether the folder has one with an entry, and not just a file of that name. */
bool club_journal_exists(const char *folder);

/* Adds a line, unless the journal has it. Every other byte stays. */
bool club_journal_add(const char *folder, const char *line, struct error *error);

#endif
