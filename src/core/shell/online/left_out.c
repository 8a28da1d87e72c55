/* In place of menu.c, in a build with no online play. */
#include "core/scene/dialog.h"
#include "core/shell/online/menu.h"

const char online_menu_about[] = N_("Online play is not in this build.");

struct scene *online_menu_new(struct services *services)
{
    return dialog_tell(services, _("No online play here"), _(online_menu_about));
}

struct scene *online_open_link(struct services *services, const char *link)
{
    (void)services;
    (void)link;
    return NULL;
}
