#include "core/base/number.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

bool number_parse(const char *text, uint64_t low, uint64_t high, uint64_t *value,
                  struct error *error)
{
    /* strtoumax alone would also take signs, spaces and trailing words. */
    const bool digits = text[0] != '\0' && text[strspn(text, "0123456789")] == '\0';
    errno = 0;
    const uintmax_t parsed = strtoumax(text, NULL, 10);
    if (!digits || errno != 0 || parsed < low || parsed > high) {
        return ERROR_FAIL(error, "'%.80s' is not a whole number from %llu to %llu", text,
                          (unsigned long long)low, (unsigned long long)high);
    }
    *value = (uint64_t)parsed;
    return true;
}
