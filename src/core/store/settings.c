#include "core/store/settings.h"

#include "core/base/ascii.h"
#include "core/base/number.h"
#include "core/base/translate.h"
#include "core/store/ini_file.h"
#include "core/store/transaction.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const struct choice scalings[] = {{"whole pixels", N_("Whole pixels")}, {"fit", N_("Fit")}};
static const struct choice text_sizes[] = {{"normal", N_("Normal")}, {"large", N_("Large")}};

const struct setting settings_music = {"sound",      "music",        N_("Music"),
                                       .count = 101, .fallback = 60, .percent = true};
const struct setting settings_effects = {"sound",      "effects",      N_("Effects"),
                                         .count = 101, .fallback = 80, .percent = true};
const struct setting settings_rumble = {"pads",        "rumble",   N_("Rumble"),
                                        choice_off_on, .count = 2, .fallback = 1};
const struct setting settings_fit = {"display", "scaling", N_("Scaling"), scalings, .count = 2};
const struct setting settings_text_size = {"display", "text", N_("Text size"), text_sizes,
                                           .count = 2};
const struct setting settings_language = {"display", "language", .count = 0};
const struct setting settings_fullscreen = {"display", "fullscreen", N_("Fullscreen"),
                                            choice_off_on, .count = 2};
const struct setting settings_flashes = {"display",     "flashes",  N_("Flashes and shakes"),
                                         choice_off_on, .count = 2, .fallback = 1};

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

/* "Turbo R", "turbo-r" and "TURBOR" are one id. */
static bool same_id(const char *a, const char *b)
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

static bool parse_choice(const struct setting *setting, const char *text, int *value)
{
    static const char *const other_off_on[] = {"no", "yes", "false", "true", "0", "1"};
    for (*value = 0; *value < setting->count; ++*value) {
        if (same_id(text, setting->choices[*value].id)) {
            return true;
        }
    }
    const bool is_switch = setting->choices == choice_off_on;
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

bool settings_parse(const struct setting *setting, const char *text, int *value)
{
    return setting->choices != NULL ? parse_choice(setting, text, value)
                                    : parse_number(setting, text, value);
}

void settings_describe_values(const struct setting *setting, struct buffer *out)
{
    if (setting->choices == NULL) {
        buffer_printf(out, _("a whole number from %d to %d"), setting->least, setting->count - 1);
        return;
    }
    for (int i = 0; i < setting->count; i++) {
        if (i > 0 && i + 1 == setting->count) {
            /* Translators: the end of a list, as in "easy, normal or hard". */
            buffer_printf(out, _(" or %s"), setting->choices[i].id);
        } else {
            buffer_printf(out, "%s%s", i > 0 ? ", " : "", setting->choices[i].id);
        }
    }
}

const char *settings_value_label(const struct setting *setting, int value,
                                 struct settings_digits *digits)
{
    if (setting->choices != NULL) {
        return choice_label(&setting->choices[value]);
    }
    snprintf(digits->text, sizeof digits->text, setting->percent ? "%d%%" : "%d", value);
    return digits->text;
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
    struct settings_digits digits;
    snprintf(digits.text, sizeof digits.text, "%d", value);
    edit(store, setting, EDIT_SET_WORD,
         setting->choices != NULL ? setting->choices[value].id : digits.text);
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

void settings_complain(struct store *store, const struct setting *setting, const char *complaint)
{
    ini_file_warn(store->files[STORE_SETTINGS], find(store, setting), complaint);
}

void settings_reject(struct store *store, const struct setting *setting, const char *expected)
{
    struct error complaint;
    error_format(&complaint, "expected %s; using the default", expected);
    settings_complain(store, setting, complaint.message);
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
    char summary[ERROR_MESSAGE_SIZE];
    snprintf(summary, sizeof summary,
             P_("%zu line in all names no setting", "%zu lines in all name no setting", unknown),
             unknown);
    ini_file_warn_of_rest(store->files[STORE_SETTINGS], unknown, summary);
}
