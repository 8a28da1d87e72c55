#include "core/text/language.h"

#include "core/base/ascii.h"
#include "core/base/buffer.h"
#include "core/base/catalogue.h"

extern const struct catalogue language_catalogues[]; /* The last has no file. */

static const struct catalogue *find(const char *code)
{
    for (const struct catalogue *each = language_catalogues; each->file != NULL; each++) {
        if (ascii_equal_fold(code, each->file->name)) {
            return each;
        }
    }
    return NULL;
}

static bool is_known(const char *code)
{
    return find(code) != NULL || ascii_equal_fold(code, LANGUAGE_ENGLISH);
}

bool language_check(const char *code, struct error *error)
{
    if (is_known(code)) {
        return true;
    }
    struct buffer codes = {0};
    buffer_printf(&codes, "%s", LANGUAGE_ENGLISH);
    for (const struct catalogue *each = language_catalogues; each->file != NULL; each++) {
        buffer_printf(&codes, ", %s", each->file->name);
    }
    error_format(error, "there is no language '%.40s'; the codes are %s", code, codes.data);
    buffer_free(&codes);
    return false;
}

bool language_choose(const char *code)
{
    if (!is_known(code)) {
        return false;
    }
    catalogue_use(find(code));
    return true;
}
