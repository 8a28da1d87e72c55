#include "core/scene/share.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/os/path.h"

#include <stdlib.h>

const struct setting share_page_setting = {"links", .key = "page"};

bool share_is_offered(const struct services *services)
{
    return services->desktop->sharing != NULL;
}

void share_link(struct services *services, const struct replay *replay, struct replay_moment moment)
{
    struct error error;
    char *fragment = replay_link_encode(replay, moment, &error);
    if (fragment == NULL) {
        services_notify(services, "%s", error.message);
        return;
    }
    if (share_is_offered(services)) {
        services->desktop->sharing->copy_link(fragment);
    } else {
        char *link =
            memory_printf("%s#%s", settings_text(services->store, &share_page_setting), fragment);
        services->desktop->copy(link);
        share_link_was_copied(services);
        free(link);
    }
    free(fragment);
}

void share_link_was_copied(struct services *services)
{
    services_notify(services, _("Link copied. It holds the whole match, and opens for anyone."));
}

bool share_file(struct services *services, const char *path)
{
    const bool sent = share_is_offered(services) && services->desktop->sharing->download(path);
    if (sent) {
        services_notify(services, _("%s is in your downloads."), path_name(path));
    }
    return sent;
}

void share_choose_files(const struct services *services)
{
    if (share_is_offered(services)) {
        services->desktop->sharing->choose_files();
    }
}

void share_show_files(const struct services *services)
{
    if (share_is_offered(services)) {
        services->desktop->sharing->show_files();
    }
}

bool share_files_are_at_risk(const struct services *services)
{
    const struct desktop_sharing *sharing = services->desktop->sharing;
    return sharing != NULL && sharing->files_are_at_risk != NULL && sharing->files_are_at_risk();
}
