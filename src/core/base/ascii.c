#include "core/base/ascii.h"

#include <string.h>

static int fold(char character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

bool ascii_has_prefix_fold(const char *text, const char *prefix)
{
    while (*prefix != '\0' && fold(*text) == fold(*prefix)) {
        text++;
        prefix++;
    }
    return *prefix == '\0';
}

bool ascii_equal_fold(const char *a, const char *b)
{
    return ascii_has_prefix_fold(a, b) && a[strlen(b)] == '\0';
}
