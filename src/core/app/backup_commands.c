#include "core/app/backup_commands.h"

#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/os/file_entry.h"
#include "core/store/backup/gather.h"
#include "core/store/backup/restore.h"

#include <stdlib.h>
#include <string.h>

typedef bool command_work(const struct arguments *arguments, const char *folder,
                          struct error *error);

static void warn(void *context, const char *message)
{
    (void)context;
    char *line = memory_printf("ringside: %s", message);
    console_report(line);
    free(line);
}

static void warn_of_each(const char *lines)
{
    for (; *lines != '\0'; lines += strcspn(lines, "\n") + 1) {
        char *line = memory_copy(lines, strcspn(lines, "\n"));
        warn(NULL, line);
        free(line);
    }
}

/* It prints nothing on standard output, which may be where the backup goes. */
static bool back_up(const struct arguments *arguments, const char *folder, struct error *error)
{
    const struct output_request request = {arguments->words[0], &backup_output,
                                           .force = arguments_value(arguments, "force") != NULL};
    struct output *output = output_open(request, error);
    if (output == NULL) {
        return false;
    }
    struct gathered gathered;
    const bool written = gather_folder(folder, request.path, &gathered, error) &&
                         output_write(output, gathered.zip.data, gathered.zip.size, error);
    if (written) {
        warn_of_each(buffer_text(&gathered.notes));
    }
    gather_free(&gathered);
    output_close(output);
    return written;
}

static bool restore(const struct arguments *arguments, const char *folder, struct error *error)
{
    struct backup backup;
    if (!backup_read(arguments->words[0], &backup, error)) {
        return false;
    }
    struct restore_report report;
    bool restored = restore_check_names(&backup, error) && file_make_folder(folder, error);
    if (restored) {
        struct store *store = store_open(folder, warn, NULL);
        store->said_unwritable = true; /* The error will, and nobody is playing on. */
        restored = restore_end(restore_new(store, &backup, RESTORE_APPLY), &report, error);
        store_close(store);
    }
    if (restored) {
        printf("added=%zu replaced=%zu same=%zu%s%s\n", report.added, report.replaced, report.same,
               report.replaced > 0 ? " kept=" : "", report.kept_in);
    }
    backup_free(&backup);
    return restored;
}

static enum console_status run(const struct arguments *arguments, command_work *work,
                               struct error *error)
{
    if (arguments->word_count != 1) {
        error_format(error, "%s needs one file", arguments->command->name);
        return CONSOLE_BAD_USAGE;
    }
    char *usual = file_entry_data_folder("ringside");
    const char *folder = arguments->data_dir != NULL ? arguments->data_dir : usual;
    const bool done =
        folder != NULL ? work(arguments, folder, error)
                       : ERROR_FAIL(error, "there is no data folder: set HOME, or give --data-dir");
    free(usual);
    return done ? CONSOLE_DONE : CONSOLE_FAILED;
}

static enum console_status run_backup(const struct arguments *arguments, struct error *error)
{
    return run(arguments, back_up, error);
}

static enum console_status run_restore(const struct arguments *arguments, struct error *error)
{
    return run(arguments, restore, error);
}

static const struct flag backup_flags[] = {{OUTPUT_FORCE_FLAG}};

const struct command backup_command = {
    .name = "backup",
    .usage = "       ringside backup FILE [--force]  put the whole data folder in one zip\n",
    .flags = backup_flags,
    .flag_count = COUNT_OF(backup_flags),
    .run = run_backup,
};

const struct command restore_command = {
    .name = "restore",
    .usage = "       ringside restore FILE           bring it back, keeping what it replaces\n",
    .run = run_restore,
};
