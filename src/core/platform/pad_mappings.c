#include "core/platform/pad_mappings.h"

#include "core/base/ascii.h"
#include "core/base/encoding.h"
#include "core/base/memory.h"
#include "core/os/console.h"
#include "core/os/file.h"
#include "core/os/path.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIZE = 8 * 1024 * 1024, MOST_WARNINGS = 20, GUID_DIGITS = 32 };

static bool is_for_this_system(const char *line)
{
    static const char field[] = "platform:";
    const char *name = strstr(line, field);
    if (name == NULL) {
        return true;
    }
    name += strlen(field);
    return strcspn(name, ",") == strlen(SDL_GetPlatform()) &&
           ascii_has_prefix_fold(name, SDL_GetPlatform());
}

/* SDL would take any text at all for a GUID. */
static bool starts_with_guid(const char *line)
{
    static const char *const special[] = {"xinput,", "hidapi,", "default,"};
    bool valid = strspn(line, "0123456789abcdefABCDEF") == GUID_DIGITS && line[GUID_DIGITS] == ',';
    for (size_t i = 0; i < COUNT_OF(special); i++) {
        valid = valid || ascii_has_prefix_fold(line, special[i]);
    }
    return valid;
}

static bool take_line(const char *line)
{
    line += strspn(line, " \t");
    return line[0] == '\0' || line[0] == '#' || !is_for_this_system(line) ||
           (starts_with_guid(line) && SDL_GameControllerAddMapping(line) >= 0);
}

static void warn(struct error *warning)
{
    error_prefix(warning, "ringside");
    console_report(warning->message);
}

void pad_mappings_load(const char *path)
{
    struct buffer bytes = {0};
    struct buffer text = {0};
    struct error warning;
    if (file_inspect(path).kind != FILE_MISSING && !file_read(path, MAX_SIZE, &bytes, &warning)) {
        warn(&warning);
    }
    encoding_decode(&text, bytes.data, bytes.size);
    int warnings = 0;
    const char *rest = buffer_text(&text);
    for (int number = 1; *rest != '\0'; number++) {
        char *line = memory_copy(rest, strcspn(rest, "\r\n"));
        rest += strlen(line);
        rest += (rest[0] != '\0') + (rest[0] == '\r' && rest[1] == '\n');
        if (!take_line(line) && ++warnings <= MOST_WARNINGS) {
            error_format(&warning,
                         "%s:%d: this line is not \"GUID,name,controls\", and is passed over",
                         path_name(path), number);
            warn(&warning);
        }
        free(line);
    }
    buffer_free(&bytes);
    buffer_free(&text);
}
