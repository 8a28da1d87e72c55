#include "core/shell/drop.h"

#include "core/base/memory.h"
#include "core/import/haul.h"
#include "core/import/import.h"
#include "core/import/stored_name.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/scene/dialog.h"
#include "core/scene/share.h"
#include "core/shell/installing.h"
#include "core/shell/options/restoring.h"
#include "core/shell/replays/keeping.h"
#include "core/shell/replays/open_file.h"
#include "core/store/backup/backup.h"

#include <stdlib.h>
#include <string.h>

/* The message leaves out the folder that the drop came from, which in a browser would mean nothing.
 */
static struct drop refuse_to_open(struct services *services, const char *path,
                                  const struct error *error)
{
    const size_t before_name = (size_t)(path_name(path) - path);
    const char *message =
        error->message + (strncmp(error->message, path, before_name) == 0 ? before_name : 0);
    const char *title = file_inspect(path).kind == FILE_FOLDER ? _("This folder cannot be opened")
                                                               : _("This file cannot be opened");
    return (struct drop){.overlay = dialog_error(services, title, message)};
}

/* NULL if the drop is none of its business. */
static struct scene *offer_to_installer(struct services *services, const struct game *game,
                                        const char *path)
{
    const struct hosted_game *hosted = open_file_taker(services->games);
    const bool meant = archive_is_zip(path) || game->installer->recognises(path);
    if (!meant && (file_inspect(path).kind != FILE_FOLDER ||
                   (hosted != NULL && hosted->wants_folder(path)))) {
        return NULL;
    }
    struct haul *haul = haul_open(path, game->installer->limit);
    if (meant || haul->wanted > 0) {
        return installing_new(services, game, haul);
    }
    haul_free(haul);
    return NULL;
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
    if (archive_is_zip(path) && backup_is_one(path)) {
        return (struct drop){.overlay = restoring_new(services, path)};
    }
    for (size_t i = 0; i < services->games->count; i++) {
        const struct game *game = services->games->items[i];
        struct scene *scene =
            game->installer != NULL ? offer_to_installer(services, game, path) : NULL;
        if (scene != NULL) {
            return (struct drop){.overlay = scene};
        }
    }
    const bool keep = needs_keeping(services, path);
    if (keep && (open_file_is_replay(path) || holds_only_replays(path))) {
        return keep_replays(services, path);
    }
    if (open_file_is_replay(path)) {
        return (struct drop){.path = memory_string(path)};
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
