#include "core/store/replay_file.h"

#include "core/base/ascii.h"
#include "core/base/utf8.h"
#include "core/os/clock.h"
#include "core/os/path.h"

#include <assert.h>
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { LONGEST_GAME = 31, ESCAPE_LENGTH = 3 };

/* In universal time, so that names sort by age and two copies never choose the same one. */
static const char date_shape[] = "-00000000-000000-000000000";
static const char extension[] = ".replay";
static const char game_characters[] = "abcdefghijklmnopqrstuvwxyz0123456789-_";

/* What Windows allows in no name, and the sign that stands for them: ':' is written "%3A". Its
 * other rules are about how a name begins and ends, and a title is in the middle. */
static const char escaped[] = "<>:\"/\\|?*%";

bool replay_file_has_extension(const char *name)
{
    return ascii_equal_fold(path_extension(name), extension);
}

struct replay_file replay_file_make(const char *game, int64_t date)
{
    /* The game may be whatever a stranger's file says. */
    const size_t plain = strspn(game, game_characters);
    const bool usable = plain > 0 && plain <= LONGEST_GAME && game[plain] == '\0';
    const time_t seconds = (time_t)(date / CLOCK_SECOND);
    struct tm universal;
    char day_and_time[sizeof date_shape];
    strftime(day_and_time, sizeof day_and_time, "%Y%m%d-%H%M%S", gmtime_r(&seconds, &universal));
    struct replay_file file;
    snprintf(file.name, sizeof file.name, "%s-%s-%09" PRId64 "%s", usable ? game : "replay",
             day_and_time, date % CLOCK_SECOND, extension);
    return file;
}

/* The length of the game and the date that a name begins with, or 0. */
static size_t dated_length(const char *name)
{
    const size_t length = strspn(name, game_characters);
    const size_t shape = strlen(date_shape);
    if (name[length] != '.' || length <= shape || length > LONGEST_GAME + shape ||
        !replay_file_has_extension(name)) {
        return 0;
    }
    for (size_t i = 0; i < shape; i++) {
        const char found = name[length - shape + i];
        if (date_shape[i] == '0' ? !isdigit((unsigned char)found) : found != date_shape[i]) {
            return 0;
        }
    }
    return length;
}

bool replay_file_is_dated(const char *name)
{
    return dated_length(name) > 0;
}

struct replay_file replay_file_stored(const char *name)
{
    struct replay_file file = {""};
    if (replay_file_is_dated(name) && strpbrk(name, "/\\") == NULL) {
        utf8_copy(file.name, sizeof file.name, name);
    }
    return file;
}

bool replay_file_same_date(const char *a, const char *b)
{
    const size_t length = dated_length(a);
    return length > 0 && strncmp(a, b, length) == 0 && dated_length(b) == length;
}

struct escape {
    char text[ESCAPE_LENGTH + 1];
};

static struct escape escape_of(char character)
{
    struct escape escape;
    snprintf(escape.text, sizeof escape.text, "%%%02X", (unsigned char)character);
    return escape;
}

/* Only what replay_file_with_title writes is an escape, so a '%' that someone typed stays. */
static void unescape(const char *text, const char *end, struct buffer *out)
{
    while (text < end) {
        const char *meant = text[0] == '%' ? escaped : "";
        while (*meant != '\0' && !ascii_has_prefix_fold(text, escape_of(*meant).text)) {
            meant++;
        }
        buffer_append(out, *meant != '\0' ? meant : text, 1);
        text += *meant != '\0' ? ESCAPE_LENGTH : 1;
    }
}

struct replay_title replay_file_title(const struct replay_file *file)
{
    const size_t dated = dated_length(file->name);
    const char *end = path_extension(file->name);
    struct buffer text = {0};
    struct buffer printable = {0};
    if (dated > 0) {
        unescape(file->name + dated + 1, end, &text);
    } else {
        buffer_append(&text, file->name, (size_t)(end - file->name));
    }
    utf8_append_printable(&printable, buffer_text(&text), text.size);
    struct replay_title title;
    utf8_copy(title.text, sizeof title.text, buffer_text(&printable));
    buffer_free(&printable);
    buffer_free(&text);
    return title;
}

struct replay_file replay_file_with_title(const struct replay_file *dated, const char *title)
{
    assert(replay_file_is_dated(dated->name));
    struct buffer printable = {0};
    struct buffer name = {0};
    utf8_append_printable(&printable, title, strlen(title));
    buffer_printf(&name, "%.*s%s", (int)dated_length(dated->name), dated->name,
                  title[0] != '\0' ? "." : "");
    for (const char *at = buffer_text(&printable); *at != '\0'; at++) {
        if (strchr(escaped, *at) != NULL) {
            buffer_printf(&name, "%s", escape_of(*at).text);
        } else {
            buffer_append(&name, at, 1);
        }
    }
    buffer_printf(&name, "%s", extension);
    struct replay_file file;
    utf8_copy(file.name, sizeof file.name, name.data);
    buffer_free(&name);
    buffer_free(&printable);
    return file;
}
