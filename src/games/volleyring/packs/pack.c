#include "games/volleyring/packs/pack.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "games/volleyring/packs/picture.h"
#include "games/volleyring/rules/state.h"

#include <stdlib.h>
#include <string.h>

enum {
    TEXT_LIMIT = 64 * 1024,
    PICTURE_LIMIT = 2 * 1024 * 1024,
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

static const struct volley_picture_rule court_rule = {is_court, "from 256x192 to 1024x512"};

static bool take_manifest(struct volley_pack *pack, const void *bytes, size_t size,
                          struct error *error)
{
    return volley_manifest_read(&pack->manifest, bytes, size, error);
}

static bool take_sheet(struct volley_pack *pack, const void *bytes, size_t size,
                       struct error *error)
{
    pack->sheet = volley_sheet_read(bytes, size, error);
    return pack->sheet != NULL;
}

static bool take_ring(struct volley_pack *pack, const void *bytes, size_t size, struct error *error)
{
    pack->ring = volley_sheet_read_ring(bytes, size, error);
    return pack->ring != NULL;
}

/* A court is large, so it stays packed until it is played on. */
static bool take_court(struct volley_pack *pack, const void *bytes, size_t size,
                       struct error *error)
{
    buffer_append(&pack->court, bytes, size);
    return size > 0 || ERROR_FAIL(error, "is not a PNG file");
}

struct part {
    const char *file;
    size_t limit;
    bool (*take)(struct volley_pack *pack, const void *bytes, size_t size, struct error *error);
};

static const struct part parts[] = {
    {VOLLEY_MANIFEST_FILE, TEXT_LIMIT, take_manifest},
    {VOLLEY_SHEET_FILE, PICTURE_LIMIT, take_sheet},
    {VOLLEY_COURT_FILE, PICTURE_LIMIT, take_court},
    {VOLLEY_RING_FILE, PICTURE_LIMIT, take_ring},
};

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
    for (const struct part *part = parts; part < parts + COUNT_OF(parts); part++) {
        char *name = memory_printf("packs/%s/%s", pack.id, part->file);
        for (size_t i = 0; i < volleyring_assets.count; i++) {
            const struct asset *file = &volleyring_assets.files[i];
            struct error error;
            if (strcmp(file->name, name) == 0) {
                volley_picture_expect(part->take(&pack, file->data, file->size, &error), name,
                                      &error);
            }
        }
        free(name);
    }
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
    const bool good = volley_picture_read(court->data, court->size, court_rule, &picture, error);
    canvas_free(&picture);
    return good;
}

static bool load_part(struct volley_pack *pack, const struct part *part, const char *path,
                      struct error *error)
{
    const enum file_kind kind = file_inspect(path).kind;
    if (kind != FILE_REGULAR) {
        return kind == FILE_MISSING || ERROR_FAIL(error, "%s: is not an ordinary file", path);
    }
    struct buffer contents = {0};
    if (!file_read(path, part->limit, &contents, error)) {
        return false;
    }
    const bool good = part->take(pack, buffer_text(&contents), contents.size, error) &&
                      (part->take != take_court || check_court(&contents, error));
    if (!good) {
        error_prefix(error, path);
    }
    buffer_free(&contents);
    return good;
}

static bool load_parts(struct volley_pack *pack, const char *folder, struct error *error)
{
    bool good = true;
    for (size_t i = 0; i < COUNT_OF(parts) && good; i++) {
        char *path = path_join(folder, parts[i].file);
        good = load_part(pack, &parts[i], path, error);
        free(path);
    }
    return good && (pack->sheet != NULL || pack->court.size > 0 ||
                    ERROR_FAIL(error, "%s: has neither %s nor %s", folder, VOLLEY_SHEET_FILE,
                               VOLLEY_COURT_FILE));
}

bool volley_pack_load(struct volley_pack *pack, const char *folder, struct error *error)
{
    *pack = (struct volley_pack){.manifest.walls = DEFAULT_WALLS};
    const enum file_kind kind = file_inspect(folder).kind;
    if (kind != FILE_FOLDER) {
        return ERROR_FAIL(error, "%s: %s", folder,
                          kind == FILE_MISSING ? "there is no such folder"
                                               : "is a file, but a pack is a folder");
    }
    if (!volley_pack_id(folder, pack->id, error) || !load_parts(pack, folder, error)) {
        volley_pack_free(pack);
        return false;
    }
    fill_in_defaults(pack);
    return true;
}

void volley_pack_free(struct volley_pack *pack)
{
    free(pack->sheet);
    free(pack->ring);
    buffer_free(&pack->court);
    *pack = (struct volley_pack){0};
}

struct canvas volley_pack_court(const struct volley_pack *pack)
{
    struct canvas picture;
    struct error error;
    volley_picture_expect(
        volley_picture_read(pack->court.data, pack->court.size, court_rule, &picture, &error),
        pack->id, &error);
    return picture;
}
