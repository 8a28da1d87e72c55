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
    {VOLLEY_SHEET_FILE, "template.png"},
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

/* Cells in order count as a pose each, as the manual's table of them has it. */
static int count_drawn(const struct volley_sheet *sheet)
{
    int poses = 0;
    for (int pose = 0; pose < VOLLEY_POSE_COUNT; pose++) {
        poses += sheet->poses[pose].drawn;
    }
    return sheet->named ? poses : sheet->frame_count - 1;
}

static void describe_character(const struct volley_pack *pack)
{
    const struct volley_manifest *manifest = &pack->manifest;
    const struct volley_sheet *sheet = volley_pack_sheet(pack);
    const struct volley_fitting *fitting = &sheet->fitting;
    printf("character: %s, with %d of %d poses, in colour %06X\n", manifest->name,
           count_drawn(sheet), sheet->named ? VOLLEY_POSE_COUNT : VOLLEY_ORDERED_CELLS,
           (unsigned)manifest->colours[0]);
    printf("cells: %dx%d, %d across and %d down, %s\n", sheet->cell.w, sheet->cell.h,
           sheet->columns, sheet->rows,
           volley_size_equal(sheet->cell, manifest->layout.cell)
               ? "as pack.ini says"
               : "taken to be as wide as the picture is high");
    if (!sheet->named && sheet->columns * sheet->rows > VOLLEY_ORDERED_CELLS) {
        printf("poses: the first %d cells, in order; pack.ini can name others\n",
               VOLLEY_ORDERED_CELLS);
    }
    printf("size: shown at %d%%, %s", 100 * fitting->shown / fitting->drawn,
           sheet->fitted ? "and stood on the ground"
                         : "as drawn; 'fit = yes' in pack.ini would take off its margins");
    if (fitting->enlargement > 1) {
        printf("; it had been enlarged %d times", fitting->enlargement);
    }
    printf("\n");
}

static void describe_court(const struct volley_pack *pack)
{
    printf("court: %s, with walls of %06X\n", pack->manifest.court, (unsigned)pack->manifest.walls);
    printf("scenery: %dx%d, %s\n", pack->court->size.w, pack->court->size.h,
           pack->court->covers ? "scaled to cover"
                               : "as drawn; 'fit = yes' in pack.ini would scale it to cover");
    if (pack->manifest.variants.text[0] != '\0') {
        printf("variants: %s\n", pack->manifest.variants.text);
    }
}

static bool check(const char *path, struct error *error)
{
    struct volley_folder folder;
    struct volley_pack pack;
    const bool good =
        volley_folder_read(&folder, path, error) && volley_pack_make(&pack, &folder, true, error);
    report_warnings(buffer_text(&folder.warnings));
    volley_folder_free(&folder);
    if (!good) {
        return false;
    }
    printf("The pack '%s' is good.\n", pack.id);
    if (pack.character != NULL) {
        describe_character(&pack);
    }
    if (pack.court != NULL) {
        describe_court(&pack);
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
