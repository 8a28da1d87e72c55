#include "core/shell/online/firewall.h"

#include "core/scene/dialog.h"
#include "core/shell/online/preferences.h"

bool firewall_is_unexplained(struct services *services)
{
    return services->desktop->asks_about_firewall &&
           settings_get(services->store, &online_firewall_setting) == 0;
}

struct scene *firewall_explain(struct services *services)
{
    if (!firewall_is_unexplained(services)) {
        return NULL;
    }
    settings_set(services->store, &online_firewall_setting, 1);
    return dialog_tell(
        services, _("Windows is about to ask"),
        _("Its firewall will ask whether Ringside may use the network. Allow it on private "
          "networks, so that friends can reach you and nearby games are found.\n\nIf you refuse, "
          "you can still join others, and host through a relay."));
}
