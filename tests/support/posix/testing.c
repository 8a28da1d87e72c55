#include "support/testing.h"

void testing_needs_posix(const char *what)
{
    (void)what;
}

void testing_needs_real_processor(const char *what)
{
    static const char *const emulator[] = {EMULATOR NULL};
    if (emulator[0] != NULL) {
        print_message("Skipped under %s, for lack of: %s\n", emulator[0], what);
        skip();
    }
}
