#include "games/volleyring/packs/install.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/base/utf8.h"
#include "core/import/import.h"
#include "core/os/file.h"
#include "games/volleyring/packs/catalogue.h"

#include <stdlib.h>
#include <string.h>

/* Spells the id as that of the pack which it replaces, if there is one. False if there is none, and
 * no room for another. */
static bool find_place(const struct store *store, char id[VOLLEY_ID_SIZE])
{
    struct file_list list = {0};
    struct error none_listed;
    char *packs = store_path(store, VOLLEY_PACKS_FOLDER);
    if (packs != NULL) {
        file_list(packs, &list, &none_listed);
    }
    size_t place = list.count;
    for (size_t i = 0; i < list.count; i++) {
        if (place == list.count ? ascii_equal_fold(list.names[i], id)
                                : strcmp(list.names[i], id) == 0) {
            place = i;
        }
    }
    if (place < list.count) {
        utf8_copy(id, VOLLEY_ID_SIZE, list.names[place]);
    }
    file_list_free(&list);
    free(packs);
    return place < VOLLEY_MAX_USER_PACKS;
}

static bool is_installed_at(const struct store *store, const char *name, const char *path)
{
    char *home = store_path(store, name);
    const struct file_info theirs = file_inspect(path);
    const struct file_info ours = home != NULL ? file_inspect(home) : (struct file_info){0};
    free(home);
    return file_is_same(&ours, &theirs);
}

/* Sets `*refuge` as import_replace returns it. */
static bool keep(struct store *store, struct volley_pack *pack, const struct volley_folder *folder,
                 char **refuge, struct error *error)
{
    struct import import = {0};
    for (enum volley_part part = 0; part < VOLLEY_PART_COUNT; part++) {
        if (folder->part_paths[part] != NULL) {
            import_append(&import, volley_part_files[part], &folder->parts[part]);
        }
    }
    store_begin(store);
    const bool room = find_place(store, pack->id);
    char *name = memory_printf(VOLLEY_PACKS_FOLDER "/%s", pack->id);
    if (room && !is_installed_at(store, name, folder->path)) {
        *refuge = import_replace(store, name, &import, IMPORT_KEEP_ALL);
    }
    const bool kept = store_commit(store, error);
    free(name);
    import_free(&import);
    return kept && (room || ERROR_FAIL(error, "%s: there are %d packs already, which is the limit",
                                       folder->path, VOLLEY_MAX_USER_PACKS));
}

static void describe(const struct volley_pack *pack, bool listed, struct buffer *report)
{
    if (pack->character != NULL) {
        buffer_printf(report,
                      listed ? _("%s joins Volleyring's characters.\n")
                             : _("%s joins Volleyring's characters from the next start.\n"),
                      pack->manifest.name);
    }
    if (pack->court != NULL) {
        buffer_printf(report,
                      listed ? _("%s joins Volleyring's courts.\n")
                             : _("%s joins Volleyring's courts from the next start.\n"),
                      pack->manifest.court);
    }
}

static bool install(struct store *store, struct view_art *art, const char *path,
                    struct buffer *report, struct error *error)
{
    if (file_inspect(path).kind == FILE_REGULAR) {
        return ERROR_FAIL(error, "%s: is only part of a pack. Add the folder that holds it.", path);
    }
    struct volley_folder folder;
    struct volley_pack pack = {0};
    char *refuge = NULL;
    const bool installed = volley_folder_read(&folder, path, error) &&
                           volley_pack_make(&pack, &folder, true, error) &&
                           keep(store, &pack, &folder, &refuge, error);
    const bool listed = installed && volley_catalogue_has_room(art, pack.id);
    if (installed) {
        describe(&pack, listed, report);
    }
    if (installed && refuge != NULL) {
        buffer_printf(report, _("The old version is in %s.\n"), refuge);
    }
    if (folder.warnings.size > 0) {
        buffer_printf(report, "\n%s", folder.warnings.data);
    }
    if (listed) {
        volley_catalogue_add(art, pack);
    } else {
        volley_pack_free(&pack);
    }
    free(refuge);
    volley_folder_free(&folder);
    return installed;
}

const struct game_installer volley_installer = {
    .recognises = volley_folder_suggests_pack,
    .install = install,
};
