#include "core/shell/match/player_controls.h"

#include "core/input/binding_text.h"
#include "core/scene/controllers.h"

#include <string.h>

static const char topic[] = "controls";

static const char *kind_of(const struct host *host, enum device device)
{
    if (!device_is_pad(device)) {
        return "keys";
    }
    return controllers_identity(host, device)->mapped ? "pad" : "joystick";
}

/* Bindings equal to the device's own are saved as empty, which means "use the device's". */
void player_controls_save(struct host *host, int player, enum device device,
                          const struct bindings *bindings)
{
    struct buffer text = {0};
    struct buffer own = {0};
    bindings_format(host->desktop, device, bindings, &text);
    bindings_format(host->desktop, device, controllers_own_bindings(host, device), &own);
    players_set_text(host->store, player, topic, kind_of(host, device),
                     strcmp(buffer_text(&text), buffer_text(&own)) != 0 ? text.data : "");
    buffer_free(&text);
    buffer_free(&own);
}

static bool load(const struct host *host, int player, enum device device, struct bindings *bindings)
{
    const char *text = players_text(host->store, player, topic, kind_of(host, device));
    *bindings = *controllers_own_bindings(host, device);
    const bool loaded = text[0] != '\0' && bindings_parse(host->desktop, device, text, bindings);
    if (!loaded) {
        players_reject(host->store, player, topic, kind_of(host, device),
                       "controls in double quotes, such as \"left: Left; jump: Y\"");
    }
    return loaded;
}

void player_controls_apply(struct host *host, const struct match_plan *plan)
{
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        const int seat = plan != NULL ? seats_find(plan->seats, device) : -1;
        struct bindings bindings;
        const bool has_own = seat >= 0 && plan->players[seat] != PLAYERS_GUEST &&
                             controllers_connected(host, device) &&
                             load(host, plan->players[seat], device, &bindings);
        controllers_borrow(host, device, has_own ? &bindings : NULL);
    }
}
