#include "games/volleyring/packs/command.h"

#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "games/volleyring/packs/pack.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *file;
    const char *asset;
} template[] = {
    {VOLLEY_MANIFEST_FILE, "template.ini"},
    {VOLLEY_SHEET_FILE, "packs/pip/" VOLLEY_SHEET_FILE},
    {VOLLEY_COURT_FILE, "packs/meadow/" VOLLEY_COURT_FILE},
    {VOLLEY_RING_FILE, VOLLEY_RING_FILE},
};

static bool make_empty_folder(const char *folder, struct error *error)
{
    struct file_list list;
    if (!file_make_folder(folder, error) || !file_list(folder, &list, error)) {
        return false;
    }
    const size_t count = list.count;
    file_list_free(&list);
    return count == 0 ||
           ERROR_FAIL(error, "%s: is not empty, so nothing was written there", folder);
}

static bool write_template(const char *folder, struct error *error)
{
    char id[VOLLEY_ID_SIZE];
    bool written = volley_pack_id(folder, id, error) && make_empty_folder(folder, error);
    for (size_t i = 0; i < COUNT_OF(template) && written; i++) {
        const struct asset *asset = asset_get(&volleyring_assets, template[i].asset);
        char *path = path_join(folder, template[i].file);
        written = file_write(path, asset->data, asset->size, error);
        free(path);
    }
    if (written) {
        printf("Wrote the pack '%s'. Begin with its %s.\n", id, VOLLEY_MANIFEST_FILE);
    }
    return written;
}

static void report_warnings(const char *lines)
{
    while (*lines != '\0') {
        const size_t size = strcspn(lines, "\n");
        char *line = memory_printf("ringside: warning: %.*s", (int)size, lines);
        console_report(line);
        free(line);
        lines += size + 1;
    }
}

static bool check(const char *path, struct error *error)
{
    struct volley_folder folder;
    struct volley_pack pack;
    const bool good =
        volley_folder_read(&folder, path, error) && volley_pack_make(&pack, &folder, error);
    report_warnings(buffer_text(&folder.warnings));
    volley_folder_free(&folder);
    if (!good) {
        return false;
    }
    printf("The pack '%s' is good.\n", pack.id);
    if (pack.sheet != NULL) {
        printf("character: %s, with %d of %d poses, in colour %06X\n", pack.manifest.name,
               pack.sheet->drawn, VOLLEY_POSE_COUNT, (unsigned)pack.manifest.colours[0]);
    }
    if (pack.court.size > 0) {
        printf("court: %s, with walls of %06X\n", pack.manifest.court,
               (unsigned)pack.manifest.walls);
    }
    if (pack.ring != NULL) {
        printf("ring: its own\n");
    }
    volley_pack_free(&pack);
    return true;
}

static enum console_status run(char *const *words, size_t count, struct error *error)
{
    const bool checks = count > 0 && strcmp(words[0], "check") == 0;
    if (count != 2 || words[1][0] == '\0' || (!checks && strcmp(words[0], "new") != 0)) {
        error_format(error, "pack needs 'new DIR' or 'check DIR'");
        return CONSOLE_BAD_USAGE;
    }
    const bool done = checks ? check(words[1], error) : write_template(words[1], error);
    return done ? CONSOLE_DONE : CONSOLE_FAILED;
}

const struct game_command volley_pack_command = {
    .name = "pack",
    .usage = "       ringside pack new DIR           write a Volleyring pack to start from\n"
             "       ringside pack check DIR         say what is wrong with a pack, if anything\n",
    .run = run,
};
