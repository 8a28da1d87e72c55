/* A backup from bytes in memory, as backup_read gives one from a file. */
#ifndef TESTS_ARCADE_BACKUP_UNZIP_H
#define TESTS_ARCADE_BACKUP_UNZIP_H

#include "core/store/backup/backup.h"

static inline bool unzip_backup(const void *bytes, size_t size, struct backup *backup,
                                struct error *error)
{
    struct backup_reading reading = {0};
    buffer_append(&reading.bytes, bytes, size);
    job_run(backup_unpack, &reading, 1);
    return backup_take(&reading, backup, error);
}

#endif
