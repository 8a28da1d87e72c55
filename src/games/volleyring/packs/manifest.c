#include "games/volleyring/packs/manifest.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/store/ini_text.h"
#include "core/store/ini_value.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    COLOUR_DIGITS = 6,
    FEWEST_DIGITS = 3, /* That can be meant as a colour, and not as a comment. */
    HEXADECIMAL = 16,
};

static const char hex_digits[] = "0123456789ABCDEFabcdef";

static bool read_name(const char *text, char name[VOLLEY_NAME_SIZE], struct error *error)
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
        [VOLLEY_MOTION_NONE] = "none",
        [VOLLEY_MOTION_SEA] = "sea",
        [VOLLEY_MOTION_BREEZE] = "breeze",
        [VOLLEY_MOTION_SNOW] = "snow",
    };
    for (int i = 0; i < VOLLEY_MOTION_COUNT; i++) {
        if (ascii_equal_fold(word, names[i])) {
            *motion = (enum volley_motion)i;
            return true;
        }
    }
    return ERROR_FAIL(error, "motion is none, sea, breeze or snow, not '%s'", word);
}

static bool read_entry(struct volley_manifest *manifest, const struct ini_text *ini,
                       const struct ini_entry *entry, bool *unknown, struct error *error)
{
    const char *key = entry->key;
    if (ascii_equal_fold(key, "format")) {
        return strcmp(ini_text_word(entry).text, "1") == 0 ||
               ERROR_FAIL(error, "this release reads packs of format 1, not '%s'", entry->value);
    }
    if (ascii_equal_fold(key, "name")) {
        return read_name(entry->value, manifest->name, error);
    }
    if (ascii_equal_fold(key, "court")) {
        return read_name(entry->value, manifest->court, error);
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
    *unknown = key[0] != '\0';
    return *unknown || ERROR_FAIL(error, "expected 'key = value'");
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
        bool unknown = false;
        char *place = memory_printf(_("line %d"), entry->line);
        read = read_entry(manifest, &ini, entry, &unknown, error);
        if (!read) {
            error_prefix(error, place);
        } else if (unknown) {
            buffer_printf(warnings,
                          _("%s: %s: '%s' is not format, name, colours, court, walls or motion, "
                            "so it is passed over\n"),
                          path, place, entry->key);
        }
        free(place);
    }
    ini_text_free(&ini);
    return read;
}
