/* See support/win32/posix.h. */
#ifndef TESTS_SUPPORT_WIN32_SYS_RESOURCE_H
#define TESTS_SUPPORT_WIN32_SYS_RESOURCE_H

typedef unsigned long long rlim_t;

struct rlimit {
    rlim_t rlim_cur;
    rlim_t rlim_max;
};

#define getrlimit(resource, limit) posix_lacking("resource limits", limit)
#define setrlimit(resource, ...) posix_lacking("resource limits", __VA_ARGS__)

#endif
