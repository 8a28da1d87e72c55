#include "games/volleyring/packs/pack.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "games/volleyring/packs/picture.h"
#include "games/volleyring/rules/state.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_COURT_WIDTH = 1024,
    MAX_COURT_HEIGHT = 512,
    DEFAULT_WALLS = 0xB9714A,
};

/* The characters come in the order of the seats whose defaults they are. */
static const char *const bundled_ids[VOLLEY_BUNDLED_PACKS] = {
    "pip", "skerry", "nipper", "dulse", "pier", "meadow", "floe",
};

static bool is_court(int width, int height)
{
    return width >= VOLLEY_WIDTH && width <= MAX_COURT_WIDTH && height >= VOLLEY_HEIGHT &&
           height <= MAX_COURT_HEIGHT;
}

static const struct volley_picture_rule court_rule = {is_court,
                                                      .in_words = N_("from 256x192 to 1024x512")};

/* A court is large, so it stays packed until it is played on. */
static bool take_picture(struct volley_pack *pack, enum volley_part part, const void *bytes,
                         size_t size, struct error *error)
{
    if (part == VOLLEY_PART_SHEET) {
        pack->sheet = volley_sheet_read(bytes, size, error);
        return pack->sheet != NULL;
    }
    if (part == VOLLEY_PART_RING) {
        pack->ring = volley_sheet_read_ring(bytes, size, error);
        return pack->ring != NULL;
    }
    buffer_append(&pack->court, bytes, size);
    return true;
}

static bool take_part(struct volley_pack *pack, enum volley_part part, const char *path,
                      const void *bytes, size_t size, struct buffer *warnings, struct error *error)
{
    return part == VOLLEY_PART_MANIFEST
               ? volley_manifest_read(&pack->manifest, path, bytes, size, warnings, error)
               : take_picture(pack, part, bytes, size, error);
}

/* The colour that shows most: its area, times its distance from grey. */
static uint32_t boldest_colour(const struct volley_planes *planes)
{
    int best = 0;
    int best_score = 0;
    for (int i = 0; i < planes->count; i++) {
        const int red = (int)(planes->colours[i] >> 16);
        const int green = (int)(planes->colours[i] >> 8 & 0xFF);
        const int blue = (int)(planes->colours[i] & 0xFF);
        const int chroma = int_max(red, int_max(green, blue)) - int_min(red, int_min(green, blue));
        int score = 0;
        for (int at = 0; at < VOLLEY_POSE_SIZE * VOLLEY_POSE_SIZE; at++) {
            if (sprite_pixel(&planes->sprites[i], at % VOLLEY_POSE_SIZE, at / VOLLEY_POSE_SIZE)) {
                score += chroma + 1;
            }
        }
        if (score > best_score) {
            best = i;
            best_score = score;
        }
    }
    return planes->colours[best];
}

static void fill_in_defaults(struct volley_pack *pack)
{
    struct volley_manifest *manifest = &pack->manifest;
    if (manifest->name[0] == '\0') {
        utf8_copy(manifest->name, sizeof manifest->name, pack->id);
    }
    if (manifest->court[0] == '\0') {
        utf8_copy(manifest->court, sizeof manifest->court, manifest->name);
    }
    if (manifest->colour_count == 0 && pack->sheet != NULL) {
        manifest->colours[manifest->colour_count++] =
            boldest_colour(&pack->sheet->rightward[VOLLEY_POSE_STAND]);
    }
}

struct volley_pack volley_pack_bundled(int index)
{
    struct volley_pack pack = {.manifest.walls = DEFAULT_WALLS};
    utf8_copy(pack.id, sizeof pack.id, bundled_ids[index]);
    struct buffer warnings = {0};
    for (enum volley_part part = 0; part < VOLLEY_PART_COUNT; part++) {
        char *name = memory_printf("packs/%s/%s", pack.id, volley_part_files[part]);
        for (size_t i = 0; i < volleyring_assets.count; i++) {
            const struct asset *file = &volleyring_assets.files[i];
            struct error error;
            if (strcmp(file->name, name) == 0) {
                volley_picture_expect(
                    take_part(&pack, part, name, file->data, file->size, &warnings, &error), name,
                    &error);
            }
        }
        free(name);
    }
    assert(warnings.size == 0);
    fill_in_defaults(&pack);
    return pack;
}

static bool check_id(const char *id, struct error *error)
{
    struct buffer printable = {0};
    utf8_append_printable(&printable, id, strlen(id));
    const bool plain = strcmp(buffer_text(&printable), id) == 0;
    buffer_free(&printable);
    if (!plain || id[0] == '\0' || id[0] == '.' || strlen(id) >= VOLLEY_ID_SIZE) {
        return ERROR_FAIL(error,
                          "a pack's folder needs a name of 1 to %d bytes of printable UTF-8 that "
                          "does not begin with a dot",
                          VOLLEY_ID_SIZE - 1);
    }
    for (int i = 0; i < VOLLEY_BUNDLED_PACKS; i++) {
        if (ascii_equal_fold(id, bundled_ids[i])) {
            return ERROR_FAIL(error, "the game has its own '%s': give the folder another name",
                              bundled_ids[i]);
        }
    }
    return true;
}

bool volley_pack_id(const char *folder, char id[VOLLEY_ID_SIZE], struct error *error)
{
    char *absolute = file_absolute_path(folder);
    const bool usable = check_id(path_name(absolute), error);
    if (usable) {
        utf8_copy(id, VOLLEY_ID_SIZE, path_name(absolute));
    } else {
        error_prefix(error, folder);
    }
    free(absolute);
    return usable;
}

static bool check_court(const struct buffer *court, struct error *error)
{
    struct canvas picture;
    const bool good =
        volley_picture_read(buffer_text(court), court->size, court_rule, &picture, error);
    canvas_free(&picture);
    return good;
}

static bool take_parts(struct volley_pack *pack, struct volley_folder *folder, struct error *error)
{
    for (enum volley_part part = 0; part < VOLLEY_PART_COUNT; part++) {
        const char *path = folder->part_paths[part];
        const struct buffer *bytes = &folder->parts[part];
        if (path != NULL && (!take_part(pack, part, path, buffer_text(bytes), bytes->size,
                                        &folder->warnings, error) ||
                             (part == VOLLEY_PART_COURT && !check_court(bytes, error)))) {
            error_prefix(error, path);
            return false;
        }
    }
    return pack->sheet != NULL || pack->court.size > 0 ||
           ERROR_FAIL(error, "%s: has neither %s nor %s", folder->path, VOLLEY_SHEET_FILE,
                      VOLLEY_COURT_FILE);
}

bool volley_pack_make(struct volley_pack *pack, struct volley_folder *folder, struct error *error)
{
    *pack = (struct volley_pack){.manifest.walls = DEFAULT_WALLS};
    if (!volley_pack_id(folder->path, pack->id, error) || !take_parts(pack, folder, error)) {
        volley_pack_free(pack);
        return false;
    }
    fill_in_defaults(pack);
    return true;
}

bool volley_pack_load(struct volley_pack *pack, const char *path, struct error *error)
{
    struct volley_folder folder;
    const bool good =
        volley_folder_read(&folder, path, error) && volley_pack_make(pack, &folder, error);
    volley_folder_free(&folder);
    return good;
}

void volley_pack_free(struct volley_pack *pack)
{
    free(pack->sheet);
    free(pack->ring);
    buffer_free(&pack->court);
    *pack = (struct volley_pack){0};
}

struct canvas volley_pack_court(const struct volley_pack *pack, int rows)
{
    struct volley_picture_rule rule = court_rule;
    rule.middle_rows = rows;
    struct canvas picture;
    struct error error;
    volley_picture_expect(
        volley_picture_read(pack->court.data, pack->court.size, rule, &picture, &error), pack->id,
        &error);
    return picture;
}
