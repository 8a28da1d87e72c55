/* A backup: the files of a data folder and a manifest, in one zip. docs/players/backups.md gives
 * the format. gather.h makes one from the folder, and restore.h brings it back. */
#ifndef CORE_STORE_BACKUP_BACKUP_H
#define CORE_STORE_BACKUP_BACKUP_H

#include "core/job/job.h"
#include "core/os/output.h"
#include "core/store/backup/archive.h"

#define BACKUP_MANIFEST "ringside-backup.ini"

/* The manifest counts. */
extern const struct archive_limits backup_limits;

/* What backup_encode writes, as a command's output. */
extern const struct output_kind backup_output;

/* Release it with backup_free. */
struct backup {
    struct archive contents; /* Sorted, without the manifest. */
    char *folder;            /* The data folder's path, as its own system spelled it. Or empty. */
    int64_t date;            /* Seconds since 1970. */
};

void backup_free(struct backup *backup);

/* Not counting folders. */
size_t backup_file_count(const struct backup *backup);

/* Whether a file is a backup, sound or not. The first knows only one as backup_encode wrote it, and
 * reads a few bytes. The second also knows one that was zipped again, and may read all of it. */
bool backup_is_original(const char *path);
bool backup_is_one(const char *path);

/* Appends the zip. */
bool backup_encode(const struct backup *backup, struct buffer *out, struct error *error);

/* It checks all that does not depend on where the backup is going. On failure there is nothing to
 * release, and the error begins with the path. */
bool backup_read(const char *path, struct backup *backup, struct error *error);

/* The same in three parts, of which the second is the step of a job. The file is not needed after
 * the first. The third releases the reading, and its error has no path. */
struct backup_reading {
    struct buffer bytes;
    struct archive_reader *reader;
    struct archive unpacked;
    struct backup backup;
    bool sound;
    struct error error;
};

bool backup_load(const char *path, struct backup_reading *reading, struct error *error);
bool backup_unpack(struct job *job, void *context);
bool backup_take(struct backup_reading *reading, struct backup *backup, struct error *error);
void backup_reading_free(struct backup_reading *reading);

/* Refuses sorted names that one folder could not hold: two that are the same, or one that is both a
 * file's and a folder's. */
bool backup_check_clashes(const struct archive *names, struct error *error);

/* `start`, the local time as "2026-12-31-1830" and `end`, with "-2" or more before that if the
 * folder has such a name already. The caller frees it. */
char *backup_dated_name(const char *folder, const char *start, const char *end);

#endif
