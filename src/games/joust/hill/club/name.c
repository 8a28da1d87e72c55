#include "games/joust/hill/club/name.h"

#include "core/base/ascii.h"
#include "core/base/utf8.h"
#include "games/joust/hill/non_warrior.h"

#include <string.h>

/* Windows takes these for devices, whatever follows a dot. The last two come with a digit. */
static const char *const devices[] = {"con", "conin$", "conout$", "prn",
                                      "aux", "nul",    "com",     "lpt"};
enum { FIRST_NUMBERED_DEVICE = COUNT_OF(devices) - 2 };

static bool is_device(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        if (!ascii_has_prefix_fold(name, devices[i])) {
            continue;
        }
        const char *rest = name + strlen(devices[i]);
        const size_t digits = strspn(rest, "0123456789¹²³");
        const char next = rest[digits + strspn(rest + digits, " ")];
        if (utf8_length(rest, digits) == (i >= FIRST_NUMBERED_DEVICE) &&
            (next == '\0' || next == '.')) {
            return true;
        }
    }
    return false;
}

static bool is_printable(const char *name, size_t size)
{
    bool printable = utf8_is_valid(name, size);
    for (size_t at = 0; printable && at < size;) {
        const uint32_t character = utf8_next(name, size, &at);
        printable = character >= ' ' && !utf8_is_control(character);
    }
    return printable;
}

bool club_name_check(const char *name, struct error *error)
{
    const size_t size = strlen(name);
    const char *mark = strpbrk(name, "/\\:*?\"<>|");
    if (size == 0 || size > CLUB_NAME_MAX_SIZE) {
        return ERROR_FAIL(error, "a name has from 1 to %d bytes", CLUB_NAME_MAX_SIZE);
    }
    if (mark != NULL) {
        return ERROR_FAIL(error, "a name cannot have %c in it", *mark);
    }
    if (!is_printable(name, size)) {
        return ERROR_FAIL(error, "a name must be printable text");
    }
    if (strchr(". ", name[0]) != NULL || strchr(". ", name[size - 1]) != NULL) {
        return ERROR_FAIL(error, "a name cannot begin or end with a dot or a space");
    }
    if (is_device(name)) {
        return ERROR_FAIL(error, "Windows keeps the name %s for a device", name);
    }
    return !non_warrior_is_readme(name) ||
           ERROR_FAIL(error, "a file called %s would be taken for a document", name);
}
