#include "core/shell/drop.h"

#include "core/base/memory.h"
#include "core/import/import.h"
#include "core/import/stored_name.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/scene/dialog.h"
#include "core/scene/share.h"
#include "core/shell/options/restoring.h"
#include "core/shell/replays/keeping.h"
#include "core/shell/replays/open_file.h"
#include "core/store/backup/backup.h"

#include <stdlib.h>
#include <string.h>

/* Leaves out the folder that the drop came from, which in a browser would mean nothing, and the
 * last line's end. */
static void tidy(struct buffer *text, const char *path)
{
    char *folder = memory_copy(path, (size_t)(path_name(path) - path));
    for (size_t line = 0; line < text->size; line += strcspn(text->data + line, "\n") + 1) {
        if (strncmp(text->data + line, folder, strlen(folder)) == 0) {
            buffer_splice(text, line, strlen(folder), "", 0);
        }
    }
    if (text->size > 0 && text->data[text->size - 1] == '\n') {
        buffer_resize(text, text->size - 1);
    }
    free(folder);
}

static struct drop refuse(struct services *services, const char *path, const char *title,
                          const struct error *error, const char *more)
{
    struct buffer text = {0};
    buffer_printf(&text, "%s\n%s", error->message, more);
    tidy(&text, path);
    struct scene *dialog = dialog_error(services, title, text.data);
    buffer_free(&text);
    return (struct drop){.overlay = dialog};
}

static struct drop refuse_to_open(struct services *services, const char *path,
                                  const struct error *error)
{
    const bool folder = file_inspect(path).kind == FILE_FOLDER;
    return refuse(services, path,
                  folder ? _("This folder cannot be opened") : _("This file cannot be opened"),
                  error, "");
}

static struct drop install(struct services *services, const struct game *game, const char *path)
{
    struct buffer report = {0};
    struct error error;
    struct drop drop = {0};
    if (game_install(services, game, path, &report, &error)) {
        tidy(&report, path);
        services_play(services, UI_SOUND_CHOOSE);
        drop.overlay = dialog_tell(services, _("Pack added"), report.data);
    } else {
        drop = refuse(services, path, _("This pack cannot be added"), &error, buffer_text(&report));
    }
    buffer_free(&report);
    return drop;
}

static struct drop receive_zip(struct services *services, const char *path)
{
    struct error error;
    if (!backup_is_one(path)) {
        error_format(&error, "%s: is a zip, and not one of Ringside's backups.", path);
        return refuse(services, path, _("This is a zip"), &error,
                      _("Unzip it first, and then bring the folder or the file that was in it."));
    }
    return (struct drop){.overlay = restoring_new(services, path)};
}

static bool holds_only_replays(const char *folder)
{
    struct file_list list;
    struct error none_listed;
    bool only = file_list(folder, &list, &none_listed) && list.count > 0;
    for (size_t i = 0; i < list.count && only; i++) {
        char *path = path_join(folder, list.names[i]);
        only = open_file_is_replay(path);
        free(path);
    }
    file_list_free(&list);
    return only;
}

/* One replay is then opened. */
static struct drop keep_replays(struct services *services, const char *path)
{
    struct import import = {0};
    struct error error;
    struct drop drop = {0};
    const bool read = import_read(&import, path, &error);
    if (read && import.count == 1) {
        drop.path = keeping_one(services, &import, &error);
    } else if (read) {
        drop.overlay = keeping_new(services, &import);
    }
    import_free(&import);
    return drop.path != NULL || drop.overlay != NULL ? drop
                                                     : refuse_to_open(services, path, &error);
}

static bool needs_keeping(const struct services *services, const char *path)
{
    char *name = stored_name_of(services->store, path);
    const bool outside = name == NULL;
    free(name);
    return outside && share_is_offered(services);
}

static struct drop receive(struct services *services, const char *path)
{
    if (archive_is_zip(path)) {
        return receive_zip(services, path);
    }
    const bool keep = needs_keeping(services, path);
    if (keep && (open_file_is_replay(path) || holds_only_replays(path))) {
        return keep_replays(services, path);
    }
    if (open_file_is_replay(path)) {
        return (struct drop){.path = memory_string(path)};
    }
    for (size_t i = 0; i < services->games->count; i++) {
        const struct game *game = services->games->items[i];
        if (game->installer != NULL && game->installer->recognises(path)) {
            return install(services, game, path);
        }
    }
    const struct hosted_game *hosted = open_file_taker(services->games);
    struct error error;
    if (hosted != NULL && !hosted->check_drop(path, &error)) {
        return refuse_to_open(services, path, &error);
    }
    char *kept =
        hosted != NULL && keep ? hosted->keep_drop(services, path, &error) : memory_string(path);
    return kept != NULL ? (struct drop){.path = kept} : refuse_to_open(services, path, &error);
}

struct drop drop_receive(struct services *services, const char *path)
{
    char *absolute = file_absolute_path(path);
    const struct drop drop = receive(services, absolute);
    free(absolute);
    return drop;
}
