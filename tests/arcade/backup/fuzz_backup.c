/* Fuzzes the reading of backups. Checksums would stop nearly every mutation at the door, so the
 * input is also tried as the files of a sound zip: a name, a zero, the contents, a zero, and so on.
 * Whatever is accepted must keep inside the folder, and clear of its hidden files. */
#include "arcade/backup/unzip.h"
#include "core/store/backup/backup.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

static void require(bool holds)
{
    if (!holds) {
        abort();
    }
}

static void as_file(const void *bytes, size_t size)
{
    struct backup backup;
    struct error error;
    if (!unzip_backup(bytes, size, &backup, &error)) {
        return;
    }
    for (size_t i = 0; i < backup.contents.count; i++) {
        const char *name = backup.contents.files[i].name;
        require(strchr("/.", name[0]) == NULL && strstr(name, "/.") == NULL);
    }
    backup_free(&backup);
}

static void as_contents(const uint8_t *data, size_t size)
{
    struct buffer text = {0};
    buffer_append(&text, data, size);
    struct archive archive = {0};
    for (size_t at = 0; at < size; at++) {
        struct archive_file *file = archive_add(&archive, text.data + at, 0);
        at += strlen(file->name) + 1;
        if (at < size) {
            buffer_append(&file->bytes, text.data + at, strlen(text.data + at));
            at += file->bytes.size;
        }
    }
    struct buffer zip = {0};
    struct error error;
    if (archive_encode(&archive, &zip, &error)) {
        as_file(zip.data, zip.size);
    }
    buffer_free(&zip);
    archive_free(&archive);
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    as_file(data, size);
    as_contents(data, size);
    return 0;
}
