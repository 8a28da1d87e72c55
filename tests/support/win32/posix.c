#include "support/win32/posix.h"

#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/os/win32/win32.h"
#include "support/testing.h"

#include <stdio.h>
#include <string.h>

/* Tests spell paths with slashes, which Windows takes too. test_win32.c tries backslashes. */
static char *with_slashes(char *path)
{
    for (char *next = path; (next = strchr(next, '\\')) != NULL;) {
        *next = '/';
    }
    return path;
}

char *mkdtemp(char *pattern)
{
    enum { CHOICES = 1000000 };
    char *digits = pattern + strlen(pattern) - strlen("XXXXXX");
    for (unsigned long number = GetCurrentProcessId() * 100, tries = 0; tries < CHOICES; tries++) {
        snprintf(digits, sizeof "XXXXXX", "%06lu", (number + tries) % CHOICES);
        if (_mkdir(pattern) == 0) {
            return with_slashes(pattern);
        }
    }
    return NULL;
}

char *realpath(const char *path, char *unused)
{
    assert_null(unused);
    return with_slashes(file_absolute_path(path));
}

int setenv(const char *name, const char *value, int overwrite)
{
    if (!overwrite && getenv(name) != NULL) {
        return 0;
    }
    name = strcmp(name, "HOME") == 0 ? "USERPROFILE" : name;
    char *change = memory_printf("%s=%s", name, value);
    wchar_t *wide = win32_widen(change);
    const int result = _wputenv(wide);
    free(wide);
    free(change);
    return result;
}

int unsetenv(const char *name)
{
    return setenv(name, "", 1);
}

void testing_needs_posix(const char *what)
{
    posix_lacking(what);
}

void testing_needs_real_processor(const char *what)
{
    (void)what;
}

int posix_lacking(const char *what, ...)
{
    print_message("Skipped on Windows, for lack of: %s\n", what);
    skip();
    return -1;
}
