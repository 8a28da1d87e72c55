/* The values in settings.ini. Each module describes its own settings, as constants. A change is
 * saved at once; a bad value in the file draws one warning and gives way to the fallback. */
#ifndef CORE_STORE_SETTINGS_H
#define CORE_STORE_SETTINGS_H

#include "core/base/buffer.h"
#include "core/base/choice.h"
#include "core/store/store.h"

/* One of a list of choices, a number from `least` to `count` - 1, or, with a count of 0, free text.
 * One with choice_off_on also takes yes, true and 1, and their opposites. */
struct setting {
    const char *section;
    const char *key;
    const char *label; /* For menus, in N_(). */
    const struct choice *choices;
    int count;
    int fallback;
    int least;
    bool percent; /* The number is one. */
};

extern const struct setting settings_music;   /* 0 to 100. */
extern const struct setting settings_effects; /* 0 to 100. */
extern const struct setting settings_rumble;
extern const struct setting settings_fit;
extern const struct setting settings_text_size; /* Normal or large. */
extern const struct setting settings_language;  /* Its code, as text. */
extern const struct setting settings_fullscreen;
extern const struct setting settings_flashes; /* Off also means no shakes. */

/* Takes a value as a person might type it. */
bool settings_parse(const struct setting *setting, const char *text, int *value);

/* Appends what settings_parse takes: "off or on", or "a whole number from 0 to 100". */
void settings_describe_values(const struct setting *setting, struct buffer *out);

struct settings_digits {
    char text[sizeof "-2147483648%"];
};

/* What to show for a value, in the player's language. A number is written in `digits`. */
const char *settings_value_label(const struct setting *setting, int value,
                                 struct settings_digits *digits);

int settings_get(struct store *store, const struct setting *setting);
void settings_set(struct store *store, const struct setting *setting, int value);

/* Moves to the next or the previous value, going round. */
void settings_cycle(struct store *store, const struct setting *setting, int step);

/* "" if unset. The text is valid until the next transaction or change. */
const char *settings_text(struct store *store, const struct setting *setting);

/* Any text reads back as itself. */
void settings_set_text(struct store *store, const struct setting *setting, const char *text);

/* For a text that is a list of words. */
bool settings_lists(struct store *store, const struct setting *setting, const char *word);
void settings_add_word(struct store *store, const struct setting *setting, const char *word);

/* See transaction_expect. */
void settings_expect(struct store *store, const struct setting *setting);

/* Warns of the stored text, once and naming its line. */
void settings_complain(struct store *store, const struct setting *setting, const char *complaint);

/* Complains that it is not what `expected` describes. */
void settings_reject(struct store *store, const struct setting *setting, const char *expected);

/* Warns of each line that nothing has asked for, outside sections that begin with `except`. */
void settings_report_unknown(struct store *store, const char *except);

#endif
