#include "core/os/server.h"

#include "core/base/memory.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

/* Closes the folder. It looks first, since merely opening a device or a FIFO has effects; and again
 * afterwards, since the name may have changed hands. */
static int step_into(int folder, const char *name, mode_t kind)
{
    struct stat status;
    int opened = -1;
    if (name[0] != '.' && fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
        (status.st_mode & S_IFMT) == kind) {
        opened = openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    }
    close(folder);
    if (opened >= 0 && (fstat(opened, &status) != 0 || (status.st_mode & S_IFMT) != kind)) {
        close(opened);
        return -1;
    }
    return opened;
}

FILE *server_open_file(const char *folder, const char *name)
{
    char *parts = memory_string(name);
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    for (char *rest = parts; rest != NULL && descriptor >= 0;) {
        const char *part = strsep(&rest, "/");
        descriptor = step_into(descriptor, part, rest != NULL ? S_IFDIR : S_IFREG);
    }
    free(parts);
    return descriptor >= 0 ? fdopen(descriptor, "rb") : NULL;
}

size_t server_reserve_descriptors(size_t wanted)
{
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
    return (size_t)limit.rlim_cur;
}

int server_copy_descriptor(int descriptor)
{
    return fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
}

void server_limit_unsent(int descriptor, int bytes)
{
    setsockopt(descriptor, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &bytes, sizeof bytes);
}
