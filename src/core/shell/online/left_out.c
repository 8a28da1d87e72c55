/* In place of menu.c, in a build with no online play. */
#include "core/scene/dialog.h"
#include "core/shell/online/menu.h"

const char online_menu_about[] =
    N_("Online play is not in this build. It is in those for Linux and Windows, since a browser "
       "cannot send the packets that it needs.");

struct scene *online_menu_new(struct services *services)
{
    return dialog_tell(services, _("No online play here"), _(online_menu_about));
}
