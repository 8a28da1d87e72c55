#include "games/volleyring/packs/pack.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "games/volleyring/packs/ring.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_WALLS = 0xB9714A };

/* The first characters come in the order of the seats whose defaults they are. */
static const char *const bundled_ids[VOLLEY_BUNDLED_PACKS] = {
    "pip",          "skerry",        "nipper",           "dulse",         "pier",
    "meadow",       "floe",          "tour/dabble",      "tour/tuffet",   "tour/lofty",
    "tour/bosun",   "tour/limpet",   "tour/jinx",        "tour/breaker",  "tour/squall",
    "tour/admiral", "tour/orchard",  "tour/observatory", "tour/rockpool", "tour/fair",
    "tour/seawall", "tour/flagship",
};

/* Each of the notes becomes a warning that begins with the path. */
static void warn(struct buffer *warnings, const char *path, struct buffer *notes)
{
    for (const char *line = buffer_text(notes); *line != '\0'; line += strcspn(line, "\n") + 1) {
        buffer_printf(warnings, "%s: %.*s\n", path, (int)strcspn(line, "\n"), line);
    }
    buffer_free(notes);
}

static bool take_part(struct volley_pack *pack, enum volley_part part, const char *path,
                      const void *bytes, size_t size, struct buffer *warnings, struct error *error)
{
    struct buffer notes = {0};
    bool taken = true;
    if (part == VOLLEY_PART_MANIFEST) {
        taken = volley_manifest_read(&pack->manifest, path, bytes, size, warnings, error);
    } else if (part == VOLLEY_PART_SHEET) {
        pack->character = memory_new(1, sizeof *pack->character);
        pack->character->sheet = volley_sheet_read(bytes, size, &pack->manifest, &notes, error);
        taken = pack->character->sheet != NULL;
    } else if (part == VOLLEY_PART_RING) {
        pack->ring = volley_ring_read(bytes, size, &notes, error);
        taken = pack->ring != NULL;
    } else {
        pack->court = volley_backdrop_new(bytes, size, path, pack->manifest.fit);
    }
    warn(warnings, path, &notes);
    return taken;
}

const struct volley_sheet *volley_pack_sheet(const struct volley_pack *pack)
{
    struct volley_character *character = pack->character;
    if (character->sheet == NULL) {
        const struct asset *file = character->file;
        struct buffer notes = {0};
        struct error error;
        character->sheet =
            volley_sheet_read(file->data, file->size, &pack->manifest, &notes, &error);
        volley_picture_expect(character->sheet != NULL, file->name, &error);
        buffer_free(&notes);
    }
    return character->sheet;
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
    volley_manifest_name_after(manifest, pack->id);
    pack->colour_guessed = manifest->colour_count == 0 && pack->character != NULL;
    if (pack->colour_guessed) {
        manifest->colours[manifest->colour_count++] =
            boldest_colour(volley_sheet_frame(volley_pack_sheet(pack), VOLLEY_POSE_STAND, 0));
    }
}

static const struct asset *find_bundled(const char *id, enum volley_part part)
{
    char *name = memory_printf("packs/%s/%s", id, volley_part_files[part]);
    const struct asset *found = NULL;
    for (size_t i = 0; i < volleyring_assets.count; i++) {
        found = strcmp(volleyring_assets.files[i].name, name) == 0 ? &volleyring_assets.files[i]
                                                                   : found;
    }
    free(name);
    return found;
}

struct volley_pack volley_pack_bundled(int index)
{
    struct volley_pack pack = {.manifest.walls = DEFAULT_WALLS};
    utf8_copy(pack.id, sizeof pack.id, bundled_ids[index]);
    struct buffer warnings = {0};
    for (enum volley_part part = 0; part < VOLLEY_PART_COUNT; part++) {
        const struct asset *file = find_bundled(pack.id, part);
        struct error error;
        if (file != NULL && part == VOLLEY_PART_SHEET) {
            pack.character = memory_new(1, sizeof *pack.character);
            pack.character->file = file;
        } else if (file != NULL) {
            volley_picture_expect(
                take_part(&pack, part, file->name, file->data, file->size, &warnings, &error),
                file->name, &error);
        }
    }
    buffer_free(&warnings);
    fill_in_defaults(&pack);
    return pack;
}

bool volley_pack_check_id(const char *id, struct error *error)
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
    const bool usable = volley_pack_check_id(path_name(absolute), error);
    if (usable) {
        utf8_copy(id, VOLLEY_ID_SIZE, path_name(absolute));
    } else {
        error_prefix(error, folder);
    }
    free(absolute);
    return usable;
}

static bool take_parts(struct volley_pack *pack, struct volley_folder *folder, bool thorough,
                       struct error *error)
{
    for (enum volley_part part = 0; part < VOLLEY_PART_COUNT; part++) {
        const char *path = folder->part_paths[part];
        const struct buffer *bytes = &folder->parts[part];
        if (path != NULL && (!take_part(pack, part, path, buffer_text(bytes), bytes->size,
                                        &folder->warnings, error) ||
                             (part == VOLLEY_PART_COURT &&
                              !volley_backdrop_check(bytes->data, bytes->size, thorough, error)))) {
            error_prefix(error, path);
            return false;
        }
    }
    return pack->character != NULL || pack->court != NULL ||
           ERROR_FAIL(error, "%s: has neither %s nor %s", folder->path, VOLLEY_SHEET_FILE,
                      VOLLEY_COURT_FILE);
}

bool volley_pack_make(struct volley_pack *pack, struct volley_folder *folder, bool thorough,
                      struct error *error)
{
    *pack = (struct volley_pack){.manifest.walls = DEFAULT_WALLS};
    if (!volley_pack_id(folder->path, pack->id, error) ||
        !take_parts(pack, folder, thorough, error)) {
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
        volley_folder_read(&folder, path, error) && volley_pack_make(pack, &folder, false, error);
    volley_folder_free(&folder);
    return good;
}

void volley_pack_free(struct volley_pack *pack)
{
    if (pack->character != NULL) {
        free(pack->character->sheet);
        free(pack->character);
    }
    volley_backdrop_free(pack->court);
    free(pack->ring);
    *pack = (struct volley_pack){0};
}
