#include "support/testing.h"

#include <string.h>

void testing_needs_posix(const char *what)
{
    (void)what;
}

void testing_needs_real_processor(const char *what)
{
    if (strcmp(BUILT_PROGRAMS, RUNNABLE_PROGRAMS) != 0) {
        print_message("Skipped under qemu, for lack of: %s\n", what);
        skip();
    }
}
