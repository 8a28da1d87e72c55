#include "core/scene/share.h"

#include "core/os/path.h"

#include <stdlib.h>

bool share_is_offered(const struct host *host)
{
    return host->desktop->sharing != NULL;
}

void share_link(struct host *host, const struct replay *replay, struct replay_moment moment)
{
    if (!share_is_offered(host)) {
        return;
    }
    struct error error;
    char *fragment = replay_link_encode(replay, moment, &error);
    if (fragment == NULL) {
        host_notify(host, "%s", error.message);
        return;
    }
    host->desktop->sharing->copy_link(fragment);
    free(fragment);
}

void share_link_was_copied(struct host *host)
{
    host_notify(host, "Link copied. It holds the whole match, and opens for anyone.");
}

bool share_file(struct host *host, const char *path)
{
    const bool sent = share_is_offered(host) && host->desktop->sharing->download(path);
    if (sent) {
        host_notify(host, "%s is in your downloads.", path_name(path));
    }
    return sent;
}

void share_choose_files(const struct host *host)
{
    if (share_is_offered(host)) {
        host->desktop->sharing->choose_files();
    }
}
