/* Every test on Windows starts by including this, so that tests are written once, with POSIX's
 * calls. What Windows can do is given here. A test that reaches anything else is skipped at that
 * point, and says what it needed. */
#ifndef TESTS_SUPPORT_WIN32_POSIX_H
#define TESTS_SUPPORT_WIN32_POSIX_H

#include <direct.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

char *mkdtemp(char *pattern);
char *realpath(const char *path, char *unused);
int setenv(const char *name, const char *value, int overwrite);
int unsetenv(const char *name);

#define mkdir(path, mode) _mkdir(path)

/* It does not return, but is declared as if it did, to stand for any call. */
int posix_lacking(const char *what, ...);

#define alarm(seconds) posix_lacking("signals", seconds)
#define open_memstream(...) (posix_lacking("streams in memory", __VA_ARGS__) ? stdout : stderr)
#define fork() posix_lacking("fork")
#define geteuid() posix_lacking("user ids")
#define getuid() posix_lacking("user ids")
#define seteuid(...) posix_lacking("user ids", __VA_ARGS__)
#define setuid(...) posix_lacking("user ids", __VA_ARGS__)
#define chown(...) posix_lacking("user ids", __VA_ARGS__)
#define kill(...) posix_lacking("signals", __VA_ARGS__)
#define link(...) posix_lacking("links", __VA_ARGS__)
#define symlink(...) posix_lacking("links", __VA_ARGS__)
#define mkfifo(...) posix_lacking("named pipes in folders", __VA_ARGS__)
#define pipe(...) posix_lacking("pipes by descriptor", __VA_ARGS__)
#define posix_openpt(...) posix_lacking("pseudo-terminals", __VA_ARGS__)
#define grantpt(...) posix_lacking("pseudo-terminals", __VA_ARGS__)
#define unlockpt(...) posix_lacking("pseudo-terminals", __VA_ARGS__)
#define ptsname(...) (posix_lacking("pseudo-terminals", __VA_ARGS__) ? "" : "?")

enum { O_NOCTTY, SIGHUP = 1, SIGKILL = 9, SIGUSR1 = 10, SIGPIPE = 13, SIGXFSZ = 25 };

#endif
