#include "support/testing.h"

#include <string.h>

void testing_contains(const char *text, const char *part, bool expected, const char *file, int line)
{
    if ((strstr(text, part) != NULL) != expected) {
        print_error("expected %s\"%s\" in:\n%s\n", expected ? "" : "no ", part, text);
        _fail(file, line);
    }
}
