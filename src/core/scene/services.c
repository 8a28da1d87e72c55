#include "core/scene/services.h"

#include "core/scene/scene.h"
#include "core/store/settings.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

extern const struct asset_pack scene_assets;

enum { NOTICE_TICKS = 2 * SCENE_TICK_RATE, NOTICE_TICKS_A_BYTE = 3 };

void services_play(struct services *services, enum ui_sound sound)
{
    static const char *const names[] = {
        [UI_SOUND_MOVE] = "move.mml",
        [UI_SOUND_CHOOSE] = "choose.mml",
        [UI_SOUND_BACK] = "back.mml",
        [UI_SOUND_REFUSE] = "refuse.mml",
    };
    if (sound != UI_SOUND_NONE) {
        cues_play(&services->cues, asset_get(&scene_assets, names[sound]));
    }
}

uint64_t services_take_seed(struct services *services)
{
    return services->next_seed++;
}

void services_notify(struct services *services, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(services->notice, sizeof services->notice, format, arguments);
    va_end(arguments);
    services->notice_ticks = NOTICE_TICKS + NOTICE_TICKS_A_BYTE * (int)strlen(services->notice);
}

void services_refuse(struct services *services, const char *why)
{
    services_play(services, UI_SOUND_REFUSE);
    services_notify(services, "%s", why);
}

bool services_is_calm(const struct services *services)
{
    return settings_get(services->store, &settings_flashes) == 0;
}
