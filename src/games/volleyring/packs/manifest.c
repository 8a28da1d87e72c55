#include "games/volleyring/packs/manifest.h"

#include "core/base/ascii.h"
#include "core/base/ini_text.h"
#include "core/base/ini_value.h"
#include "core/base/memory.h"
#include "core/base/translate.h"
#include "games/volleyring/packs/grid.h"
#include "games/volleyring/rules/rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    COLOUR_DIGITS = 6,
    FEWEST_DIGITS = 3, /* That can be meant as a colour, and not as a comment. */
    DECIMAL = 10,
    HEXADECIMAL = 16,
};

static const char hex_digits[] = "0123456789ABCDEFabcdef";

bool volley_manifest_read_name(const char *text, char name[VOLLEY_NAME_SIZE], struct error *error)
{
    const size_t size = strlen(text);
    if (size == 0 || utf8_length(text, size) > VOLLEY_NAME_LENGTH) {
        return ERROR_FAIL(error, "a name has 1 to %d characters", VOLLEY_NAME_LENGTH);
    }
    for (size_t at = 0; at < size;) {
        if (utf8_is_control(utf8_next(text, size, &at))) {
            return ERROR_FAIL(error, "a name cannot have a tab or another control character");
        }
    }
    utf8_copy(name, VOLLEY_NAME_SIZE, text);
    return true;
}

/* A '#' begins a comment in an INI file, but people write colours with one. So a bare value is
 * taken from the line itself, and only a '#' that is not part of a colour ends it. */
static struct ini_span colour_text(const struct ini_text *ini, const struct ini_entry *entry)
{
    const char *bare = buffer_text(&ini->text) + entry->value_start;
    const char *start = entry->value[0] == '\0' || entry->value[0] == *bare ? bare : entry->value;
    return (struct ini_span){start, start + strcspn(start, ";\r\n")};
}

/* Returns how many there are, or 0. */
static int read_colours(struct ini_span text, uint32_t *colours, int most)
{
    int count = 0;
    for (text = ini_value_trim(text); text.start < text.end; text = ini_value_trim(text)) {
        const bool marked = *text.start == '#';
        const char *digits = text.start + marked;
        const size_t length = strspn(digits, hex_digits);
        if (length != COLOUR_DIGITS || count == most) {
            return marked && length < FEWEST_DIGITS ? count : 0;
        }
        colours[count++] = (uint32_t)strtoul(digits, NULL, HEXADECIMAL);
        text.start = digits + length + (digits[length] == ',');
    }
    return count;
}

static bool read_motion(const char *word, enum volley_motion *motion, struct error *error)
{
    static const char *const names[VOLLEY_MOTION_COUNT] = {
        [VOLLEY_MOTION_NONE] = "none",     [VOLLEY_MOTION_SEA] = "sea",
        [VOLLEY_MOTION_BREEZE] = "breeze", [VOLLEY_MOTION_SNOW] = "snow",
        [VOLLEY_MOTION_GULLS] = "gulls",   [VOLLEY_MOTION_PETALS] = "petals",
        [VOLLEY_MOTION_STARS] = "stars",   [VOLLEY_MOTION_LIGHTS] = "lights",
        [VOLLEY_MOTION_STORM] = "storm",
    };
    for (int i = 0; i < VOLLEY_MOTION_COUNT; i++) {
        if (ascii_equal_fold(word, names[i])) {
            *motion = (enum volley_motion)i;
            return true;
        }
    }
    return ERROR_FAIL(
        error, "motion is none, sea, breeze, snow, gulls, petals, stars, lights or storm, not '%s'",
        word);
}

static bool read_entrance(const char *word, enum volley_entrance *entrance, struct error *error)
{
    static const char *const names[VOLLEY_ENTRANCE_COUNT] = {
        [VOLLEY_ENTRANCE_WALK] = "walk",       [VOLLEY_ENTRANCE_TRIP] = "trip",
        [VOLLEY_ENTRANCE_DASH] = "dash",       [VOLLEY_ENTRANCE_SLIDE] = "slide",
        [VOLLEY_ENTRANCE_HOP] = "hop",         [VOLLEY_ENTRANCE_LEAP] = "leap",
        [VOLLEY_ENTRANCE_DROP] = "drop",       [VOLLEY_ENTRANCE_BOUNCE] = "bounce",
        [VOLLEY_ENTRANCE_FLUTTER] = "flutter", [VOLLEY_ENTRANCE_GLIDE] = "glide",
        [VOLLEY_ENTRANCE_SWOOP] = "swoop",     [VOLLEY_ENTRANCE_SURFACE] = "surface",
        [VOLLEY_ENTRANCE_BREACH] = "breach",
    };
    for (int i = 0; i < VOLLEY_ENTRANCE_COUNT; i++) {
        if (ascii_equal_fold(word, names[i])) {
            *entrance = (enum volley_entrance)i;
            return true;
        }
    }
    return ERROR_FAIL(error, "entrance is walk, trip, dash, slide, hop, leap, drop, bounce, "
                             "flutter, glide, swoop, surface or breach");
}

/* Such as "24x32", "24 x 32", or "24" for a square. */
static bool read_cell(const char *word, struct volley_size *cell, struct error *error)
{
    char *end = NULL;
    const long width = strtol(word, &end, DECIMAL);
    const size_t between = strspn(end, " xX*\xC3\x97");
    const long height = between > 0 ? strtol(end + between, &end, DECIMAL) : width;
    if (*end != '\0' || width < VOLLEY_LEAST_CELL || width > VOLLEY_LARGEST_CELL ||
        height < VOLLEY_LEAST_CELL || height > VOLLEY_LARGEST_CELL) {
        return ERROR_FAIL(error, "cell takes a width and a height of %d to %d, such as 24x32",
                          VOLLEY_LEAST_CELL, VOLLEY_LARGEST_CELL);
    }
    *cell = (struct volley_size){(int)width, (int)height};
    return true;
}

static bool read_variants(const char *word, struct variants_text *variants, struct error *error)
{
    struct sim_setup setup = sim_default_setup(&volley_sim, 0);
    if (!variants_add(&volley_sim, &setup, word)) {
        return ERROR_FAIL(error, "variants takes those of the game, such as wind=on net=low");
    }
    *variants = variants_write(&volley_sim, &setup);
    return true;
}

/* The keys that the first packs knew nothing of. One of those may use such a key for something
 * else, so a value that makes no sense here is never the end of a pack. */
static bool read_later_entry(struct volley_manifest *manifest, const char *key, const char *word,
                             struct error *error)
{
    struct volley_layout *layout = &manifest->layout;
    if (ascii_equal_fold(key, "cell")) {
        return read_cell(word, &layout->cell, error);
    }
    if (ascii_equal_fold(key, "facing")) {
        layout->faces_left = ascii_equal_fold(word, "left");
        return layout->faces_left || ascii_equal_fold(word, "right") ||
               ERROR_FAIL(error, "facing is left or right");
    }
    if (ascii_equal_fold(key, "fit")) {
        const bool fits = ascii_equal_fold(word, "yes");
        if (!fits && !ascii_equal_fold(word, "no")) {
            return ERROR_FAIL(error, "fit is yes or no");
        }
        manifest->fit = fits ? VOLLEY_FIT_YES : VOLLEY_FIT_NO;
        return true;
    }
    if (ascii_equal_fold(key, "entrance")) {
        return read_entrance(word, &manifest->entrance, error);
    }
    if (ascii_equal_fold(key, "variants")) {
        return read_variants(word, &manifest->variants, error);
    }
    for (int pose = 0; pose < VOLLEY_POSE_COUNT; pose++) {
        if (ascii_equal_fold(key, volley_pose_kinds[pose].key)) {
            return volley_cells_parse(&layout->poses[pose], word) ||
                   ERROR_FAIL(error, "%s takes up to %d cells, counted from 1, such as 1 3-6", key,
                              VOLLEY_MAX_FRAMES);
        }
    }
    return ERROR_FAIL(error,
                      "'%s' is not format, name, colours, court, walls, motion, variants, cell, "
                      "facing, fit, entrance or a pose",
                      key);
}

/* With a fault that is `harmless`, the line is only passed over. */
static bool read_entry(struct volley_manifest *manifest, const struct ini_text *ini,
                       const struct ini_entry *entry, bool *harmless, struct error *error)
{
    const char *key = entry->key;
    if (ascii_equal_fold(key, "format")) {
        return strcmp(ini_text_word(entry).text, "1") == 0 ||
               ERROR_FAIL(error, "this release reads packs of format 1, not '%s'", entry->value);
    }
    if (ascii_equal_fold(key, "name")) {
        return volley_manifest_read_name(entry->value, manifest->name, error);
    }
    if (ascii_equal_fold(key, "court")) {
        return volley_manifest_read_name(entry->value, manifest->court, error);
    }
    if (ascii_equal_fold(key, "colours") || ascii_equal_fold(key, "colors")) {
        manifest->colour_count =
            read_colours(colour_text(ini, entry), manifest->colours, VOLLEY_MAX_COLOURS);
        return manifest->colour_count > 0 ||
               ERROR_FAIL(error, "%s takes 1 to %d colours of six hex digits, such as FFD23F", key,
                          VOLLEY_MAX_COLOURS);
    }
    if (ascii_equal_fold(key, "walls")) {
        return read_colours(colour_text(ini, entry), &manifest->walls, 1) == 1 ||
               ERROR_FAIL(error, "walls takes one colour of six hex digits, such as B9714A");
    }
    if (ascii_equal_fold(key, "motion")) {
        return read_motion(ini_text_word(entry).text, &manifest->motion, error);
    }
    *harmless = key[0] != '\0';
    if (!*harmless) {
        return ERROR_FAIL(error, "expected 'key = value'");
    }
    /* A list of cells may be longer than a word can be. */
    char *word = memory_copy(entry->value, strcspn(entry->value, "#"));
    const bool read = read_later_entry(manifest, key, word, error);
    free(word);
    return read;
}

bool volley_layout_names_poses(const struct volley_layout *layout)
{
    int count = 0;
    for (int pose = 0; pose < VOLLEY_POSE_COUNT; pose++) {
        count += layout->poses[pose].count;
    }
    return count > 0;
}

bool volley_manifest_read(struct volley_manifest *manifest, const char *path, const void *bytes,
                          size_t size, struct buffer *warnings, struct error *error)
{
    struct ini_text ini = {0};
    ini_text_load(&ini, bytes, size);
    bool read =
        strlen(buffer_text(&ini.text)) == ini.text.size || ERROR_FAIL(error, "is not a text file");
    for (size_t i = 0; i < ini.count && read; i++) {
        const struct ini_entry *entry = &ini.entries[i];
        bool harmless = false;
        struct error fault;
        if (read_entry(manifest, &ini, entry, &harmless, &fault)) {
            continue;
        }
        char *place = memory_printf(_("line %d"), entry->line);
        error_prefix(&fault, place);
        if (harmless) {
            buffer_printf(warnings, _("%s: %s, so it is passed over\n"), path, fault.message);
        } else {
            *error = fault;
            read = false;
        }
        free(place);
    }
    ini_text_free(&ini);
    return read;
}

void volley_manifest_name_after(struct volley_manifest *manifest, const char *id)
{
    if (manifest->name[0] == '\0') {
        utf8_copy(manifest->name, sizeof manifest->name, id);
    }
    if (manifest->court[0] == '\0') {
        utf8_copy(manifest->court, sizeof manifest->court, manifest->name);
    }
}

/* Sections mean nothing here, and the last of a key counts. */
static void set(struct ini_text *ini, const char *key, const char *value)
{
    if (ini->count == 0) {
        char *text = memory_printf("%s%sformat = 1\n", buffer_text(&ini->text),
                                   ini->text.size > 0 ? "\n" : "");
        ini_text_load(ini, text, strlen(text));
        free(text);
    }
    const struct ini_entry *last = &ini->entries[ini->count - 1];
    for (size_t i = 0; i < ini->count; i++) {
        last = ascii_equal_fold(ini->entries[i].key, key) ? &ini->entries[i] : last;
    }
    char *section = memory_string(last->section);
    ini_text_set(ini, section, key, value);
    free(section);
}

/* A name that came from a folder's may be too long to be written whole. */
static void set_name(struct ini_text *ini, const char *key, const char *was, const char *now)
{
    size_t end = 0;
    for (int i = 0; i < VOLLEY_NAME_LENGTH && now[end] != '\0'; i++) {
        utf8_next(now, strlen(now), &end);
    }
    if (end > 0 && strcmp(was, now) != 0) {
        char *name = memory_copy(now, end);
        set(ini, key, name);
        free(name);
    }
}

static void set_layout(struct ini_text *ini, const struct volley_layout *was,
                       const struct volley_layout *now)
{
    struct buffer value = {0};
    if (now->cell.w > 0 && !volley_size_equal(was->cell, now->cell)) {
        buffer_printf(&value, "%dx%d", now->cell.w, now->cell.h);
        set(ini, "cell", value.data);
    }
    if (was->faces_left != now->faces_left) {
        set(ini, "facing", now->faces_left ? "left" : "right");
    }
    for (int pose = 0; pose < VOLLEY_POSE_COUNT; pose++) {
        const struct volley_cells *old = &was->poses[pose];
        const struct volley_cells *cells = &now->poses[pose];
        if (old->count != cells->count ||
            memcmp(old->items, cells->items, (size_t)old->count * sizeof *old->items) != 0) {
            buffer_resize(&value, 0);
            volley_cells_write(cells, &value);
            set(ini, volley_pose_kinds[pose].key, buffer_text(&value));
        }
    }
    buffer_free(&value);
}

void volley_manifest_rewrite(struct buffer *file, const struct volley_manifest *was,
                             const struct volley_manifest *now)
{
    struct ini_text ini = {0};
    ini_text_load(&ini, buffer_text(file), file->size);
    char *before = memory_string(buffer_text(&ini.text));
    set_name(&ini, "name", was->name, now->name);
    set_name(&ini, "court", was->court, now->court);
    if (was->fit != now->fit) {
        set(&ini, "fit", now->fit == VOLLEY_FIT_YES ? "yes" : "no");
    }
    set_layout(&ini, &was->layout, &now->layout);
    if (strcmp(before, buffer_text(&ini.text)) != 0) {
        buffer_resize(file, 0);
        buffer_append(file, ini.text.data, ini.text.size);
    }
    free(before);
    ini_text_free(&ini);
}
