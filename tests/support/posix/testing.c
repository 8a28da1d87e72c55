#include "support/testing.h"

void testing_needs_posix(const char *what)
{
    (void)what;
}
