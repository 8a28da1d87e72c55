#include "games/volleyring/packs/folder.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/base/utf8.h"
#include "core/os/file.h"
#include "core/os/path.h"

#include <stdlib.h>
#include <string.h>

const char *const volley_part_files[VOLLEY_PART_COUNT] = {
    [VOLLEY_PART_MANIFEST] = VOLLEY_MANIFEST_FILE,
    [VOLLEY_PART_SHEET] = VOLLEY_SHEET_FILE,
    [VOLLEY_PART_COURT] = VOLLEY_COURT_FILE,
    [VOLLEY_PART_RING] = VOLLEY_RING_FILE,
};

/* The part whose file's name matches, or VOLLEY_PART_COUNT. */
static enum volley_part find_part(const char *name, bool (*matches)(const char *, const char *))
{
    enum volley_part part = 0;
    while (part < VOLLEY_PART_COUNT && !matches(name, volley_part_files[part])) {
        part++;
    }
    return part;
}

/* As player.jpg and "player (1).png" do. */
static bool begins_like(const char *name, const char *file)
{
    char *stem = path_stem(file);
    const bool alike = ascii_has_prefix_fold(name, stem) && strchr(". -_", name[strlen(stem)]);
    free(stem);
    return alike;
}

enum volley_part volley_part_named(const char *name)
{
    return find_part(name, ascii_equal_fold);
}

static bool is_named_for_part(const char *name)
{
    return find_part(name, ascii_has_prefix_fold) != VOLLEY_PART_COUNT;
}

static bool holds_part(const char *folder)
{
    struct file_list list;
    struct error none_listed;
    bool found = false;
    file_list(folder, &list, &none_listed);
    for (size_t i = 0; i < list.count && !found; i++) {
        found = is_named_for_part(list.names[i]);
    }
    file_list_free(&list);
    return found;
}

bool volley_folder_suggests_pack(const char *path)
{
    return file_inspect(path).kind == FILE_FOLDER ? holds_part(path)
                                                  : is_named_for_part(path_name(path));
}

static void pass_over(struct volley_folder *folder, const char *path)
{
    struct buffer *out = &folder->warnings;
    const char *name = path_name(path);
    const enum volley_part namesake = volley_part_named(name);
    const enum volley_part alike = find_part(name, begins_like);
    struct buffer printable = {0};
    utf8_append_printable(&printable, path, strlen(path));
    const char *shown = buffer_text(&printable);
    if (namesake != VOLLEY_PART_COUNT) {
        buffer_printf(out, _("%s: is passed over, since there is also %s"), shown,
                      path_name(folder->part_paths[namesake]));
    } else if (holds_part(path)) {
        buffer_printf(out, _("%s: is passed over, but looks like a pack itself"), shown);
    } else if (alike == VOLLEY_PART_COUNT || folder->part_paths[alike] != NULL) {
        buffer_printf(out, _("%s: is passed over"), shown);
    } else if (is_named_for_part(name)) {
        buffer_printf(out,
                      _("%s: is passed over. Was it meant to be %s? Its extension may be hidden."),
                      shown, volley_part_files[alike]);
    } else {
        buffer_printf(out, _("%s: is passed over. Was it meant to be %s?"), shown,
                      volley_part_files[alike]);
    }
    buffer_printf(out, "\n");
    buffer_free(&printable);
}

void volley_folder_sort_out(struct volley_folder *folder, const struct file_list *list)
{
    /* Small letters sort last, so of two namesakes the one that is spelt as documented is taken. */
    for (size_t i = 0; i < list->count; i++) {
        const enum volley_part part = volley_part_named(list->names[i]);
        if (part != VOLLEY_PART_COUNT) {
            free(folder->part_paths[part]);
            folder->part_paths[part] = path_join(folder->path, list->names[i]);
        }
    }
    for (size_t i = 0; i < list->count; i++) {
        const enum volley_part part = volley_part_named(list->names[i]);
        char *path = path_join(folder->path, list->names[i]);
        if (part == VOLLEY_PART_COUNT || strcmp(path, folder->part_paths[part]) != 0) {
            pass_over(folder, path);
        }
        free(path);
    }
}

static bool read_part(struct volley_folder *folder, enum volley_part part, struct error *error)
{
    const char *path = folder->part_paths[part];
    if (path == NULL) {
        return true;
    }
    if (file_inspect(path).kind != FILE_REGULAR) {
        return ERROR_FAIL(error, "%s: is not an ordinary file", path);
    }
    return file_read(path, part == VOLLEY_PART_MANIFEST ? VOLLEY_TEXT_LIMIT : VOLLEY_PICTURE_LIMIT,
                     &folder->parts[part], error);
}

bool volley_folder_read(struct volley_folder *folder, const char *path, struct error *error)
{
    *folder = (struct volley_folder){.path = path};
    const enum file_kind kind = file_inspect(path).kind;
    if (kind != FILE_FOLDER) {
        return kind == FILE_MISSING
                   ? ERROR_FAIL(error, "%s: there is no such folder", path)
                   : ERROR_FAIL(error, "%s: is a file, but a pack is a folder", path);
    }
    struct file_list list;
    bool read = file_list(path, &list, error);
    volley_folder_sort_out(folder, &list);
    file_list_free(&list);
    for (enum volley_part part = 0; part < VOLLEY_PART_COUNT && read; part++) {
        read = read_part(folder, part, error);
    }
    return read;
}

void volley_folder_free(struct volley_folder *folder)
{
    for (enum volley_part part = 0; part < VOLLEY_PART_COUNT; part++) {
        free(folder->part_paths[part]);
        buffer_free(&folder->parts[part]);
    }
    buffer_free(&folder->warnings);
}
