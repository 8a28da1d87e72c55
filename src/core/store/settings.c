#include "core/store/settings.h"

#include "core/base/ascii.h"
#include "core/base/number.h"
#include "core/store/ini_file.h"
#include "core/store/transaction.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

const char *const settings_off_on[2] = {"Off", "On"};
static const char *const scalings[] = {"Whole pixels", "Fit"};
static const char *const text_sizes[] = {"Normal", "Large"};

const struct setting settings_music = {"sound", "music", "Music", NULL, 101, 60, 0};
const struct setting settings_effects = {"sound", "effects", "Effects", NULL, 101, 80, 0};
const struct setting settings_rumble = {"pads", "rumble", "Rumble", settings_off_on, 2, 1, 0};
const struct setting settings_fit = {"display", "scaling", "Scaling", scalings, 2, 0, 0};
const struct setting settings_text_size = {"display", "text", "Text size", text_sizes, 2, 0, 0};
const struct setting settings_fullscreen = {
    "display", "fullscreen", "Fullscreen", settings_off_on, 2, 0, 0};
const struct setting settings_flashes = {
    "display", "flashes", "Flashes and shakes", settings_off_on, 2, 1, 0};

static const struct ini_entry *find(struct store *store, const struct setting *setting)
{
    return ini_text_find(&store->files[STORE_SETTINGS]->ini, setting->section, setting->key);
}

static void edit(struct store *store, const struct setting *setting, enum edit_kind kind,
                 const char *text)
{
    transaction_edit(store, store->files[STORE_SETTINGS], kind, setting->section, setting->key,
                     text);
}

/* "Turbo R", "turbo-r" and "TURBOR" are one name. */
static bool same_name(const char *a, const char *b)
{
    static const char separators[] = " \t-_";
    for (;; a++, b++) {
        a += strspn(a, separators);
        b += strspn(b, separators);
        if (*a == '\0' || tolower((unsigned char)*a) != tolower((unsigned char)*b)) {
            return *a == *b;
        }
    }
}

static bool parse_name(const struct setting *setting, const char *text, int *value)
{
    static const char *const other_off_on[] = {"no", "yes", "false", "true", "0", "1"};
    for (*value = 0; *value < setting->count; ++*value) {
        if (same_name(text, setting->names[*value])) {
            return true;
        }
    }
    const bool is_switch = setting->count == 2 && same_name(setting->names[0], settings_off_on[0]);
    for (size_t i = 0; is_switch && i < COUNT_OF(other_off_on); i++) {
        *value = (int)(i % 2);
        if (ascii_equal_fold(text, other_off_on[i])) {
            return true;
        }
    }
    return false;
}

static bool parse_number(const struct setting *setting, const char *text, int *value)
{
    /* Options shows a volume with a percent sign, so people may type one. */
    char digits[INI_TEXT_VALUE_SIZE];
    const size_t length = strcspn(text, " %");
    snprintf(digits, sizeof digits, "%.*s", (int)length, text);
    uint64_t number = 0;
    struct error ignored;
    const bool valid = text[length + strspn(text + length, " %")] == '\0' &&
                       number_parse(digits, (uint64_t)setting->least, (uint64_t)setting->count - 1,
                                    &number, &ignored);
    *value = (int)number;
    return valid;
}

static void lower(char *text)
{
    for (; *text != '\0'; text++) {
        *text = (char)tolower((unsigned char)*text);
    }
}

void settings_list_names(const struct setting *setting, const char *separator,
                         const char *last_separator, struct buffer *out)
{
    const size_t start = out->size;
    buffer_resize(out, start);
    for (int i = 0; i < setting->count; i++) {
        const char *before = i + 1 < setting->count ? separator : last_separator;
        buffer_printf(out, "%s%s", i > 0 ? before : "", setting->names[i]);
    }
    lower(out->data + start);
}

bool settings_parse(const struct setting *setting, const char *text, int *value)
{
    return setting->names != NULL ? parse_name(setting, text, value)
                                  : parse_number(setting, text, value);
}

void settings_describe_values(const struct setting *setting, struct buffer *out)
{
    if (setting->names == NULL) {
        buffer_printf(out, "a whole number from %d to %d", setting->least, setting->count - 1);
    } else {
        settings_list_names(setting, ", ", " or ", out);
    }
}

static void reject_choice(struct store *store, const struct setting *setting)
{
    struct buffer expected = {0};
    settings_describe_values(setting, &expected);
    settings_reject(store, setting, buffer_text(&expected));
    buffer_free(&expected);
}

int settings_get(struct store *store, const struct setting *setting)
{
    const struct ini_entry *entry = find(store, setting);
    int value = 0;
    if (entry == NULL || setting->count == 0) {
        return setting->fallback;
    }
    const struct ini_word word = ini_text_word(entry);
    if (settings_parse(setting, word.text, &value)) {
        return value;
    }
    reject_choice(store, setting);
    return setting->fallback;
}

void settings_set(struct store *store, const struct setting *setting, int value)
{
    char text[INI_TEXT_VALUE_SIZE];
    if (setting->names != NULL) {
        snprintf(text, sizeof text, "%s", setting->names[value]);
    } else {
        snprintf(text, sizeof text, "%d", value);
    }
    lower(text);
    edit(store, setting, EDIT_SET_WORD, text);
}

void settings_cycle(struct store *store, const struct setting *setting, int step)
{
    store_begin(store);
    const int place = settings_get(store, setting) - setting->least + step;
    settings_set(store, setting, setting->least + int_wrap(place, setting->count - setting->least));
    store_commit_or_hold(store);
}

const char *settings_text(struct store *store, const struct setting *setting)
{
    const struct ini_entry *entry = find(store, setting);
    return entry != NULL ? entry->value : "";
}

void settings_set_text(struct store *store, const struct setting *setting, const char *text)
{
    edit(store, setting, EDIT_SET_TEXT, text);
}

bool settings_lists(struct store *store, const struct setting *setting, const char *word)
{
    return ini_text_lists(settings_text(store, setting), word);
}

void settings_add_word(struct store *store, const struct setting *setting, const char *word)
{
    edit(store, setting, EDIT_ADD_WORD, word);
}

void settings_expect(struct store *store, const struct setting *setting)
{
    transaction_expect(store, store->files[STORE_SETTINGS], setting->section, setting->key);
}

void settings_reject(struct store *store, const struct setting *setting, const char *expected)
{
    struct error complaint;
    error_format(&complaint, "expected %s; using the default", expected);
    ini_file_warn(store->files[STORE_SETTINGS], find(store, setting), complaint.message);
}

void settings_report_unknown(struct store *store, const char *except)
{
    const struct ini_text *ini = &store->files[STORE_SETTINGS]->ini;
    size_t unknown = 0;
    for (size_t i = 0; i < ini->count; i++) {
        const struct ini_entry *entry = &ini->entries[i];
        if (entry->key[0] != '\0' && !entry->asked_for &&
            !ascii_has_prefix_fold(entry->section, except) && ++unknown <= INI_FILE_MOST_WARNINGS) {
            struct error complaint;
            error_format(&complaint, "there is no such setting under [%s]", entry->section);
            ini_file_warn(store->files[STORE_SETTINGS], entry, complaint.message);
        }
    }
    ini_file_warn_of_rest(store->files[STORE_SETTINGS], unknown, "name no setting");
}
