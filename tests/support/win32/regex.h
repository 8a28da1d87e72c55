/* See support/win32/posix.h. */
#ifndef TESTS_SUPPORT_WIN32_REGEX_H
#define TESTS_SUPPORT_WIN32_REGEX_H

typedef int regex_t;

#define regcomp(regex, pattern, flags) posix_lacking("regular expressions", regex, pattern)
#define regexec(...) posix_lacking("regular expressions", __VA_ARGS__)
#define regfree(regex) posix_lacking("regular expressions", regex)

#endif
