#include "support/spell.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PAGES = 12 };

static void choose(struct driver *driver, int pad, const char *prefix, const char *key)
{
    char *id = memory_printf("%s%s", prefix, key);
    driver_choose(driver, pad, id);
    free(id);
}

static bool find_key(struct driver *driver, int pad, const char *prefix, const char *id)
{
    for (int flips = 0; flips < 2; flips++) {
        for (int turns = 0; turns < MOST_PAGES; turns++) {
            if (driver_has(driver, id)) {
                return true;
            }
            if (prefix[0] != '\0') {
                choose(driver, pad, prefix, "pages");
            } else {
                driver_step(driver, pad, "pages", 1);
            }
        }
        choose(driver, pad, prefix, "case");
    }
    return false;
}

void spell_on(struct driver *driver, int pad, const char *prefix, const char *text)
{
    for (size_t at = 0, size = strlen(text); at < size;) {
        const size_t start = at;
        char *id = utf8_next(text, size, &at) == ' '
                       ? memory_printf("%sspace", prefix)
                       : memory_printf("%skey-%.*s", prefix, (int)(at - start), text + start);
        if (!find_key(driver, pad, prefix, id)) {
            fail_msg("the board has no \"%s\"", id);
        }
        driver_choose(driver, pad, id);
        free(id);
    }
}

void spell(struct driver *driver, int pad, const char *text)
{
    if (pad >= 0) {
        driver_tap(driver, pad, "leftstick"); /* The keys take the focus once a pad is in use. */
    }
    spell_on(driver, pad, "", text);
}
