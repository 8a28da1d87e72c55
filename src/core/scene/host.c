#include "core/scene/host.h"

#include "core/scene/scene.h"
#include "core/store/settings.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

extern const struct asset_pack scene_assets;

enum { NOTICE_TICKS = 2 * SCENE_TICK_RATE, NOTICE_TICKS_A_BYTE = 3 };

void host_play(struct host *host, enum host_sound sound)
{
    static const char *const names[] = {
        [HOST_SOUND_MOVE] = "move.mml",
        [HOST_SOUND_CHOOSE] = "choose.mml",
        [HOST_SOUND_BACK] = "back.mml",
        [HOST_SOUND_REFUSE] = "refuse.mml",
    };
    cues_play(&host->cues, asset_get(&scene_assets, names[sound]));
}

uint64_t host_take_seed(struct host *host)
{
    return host->next_seed++;
}

void host_notify(struct host *host, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(host->notice, sizeof host->notice, format, arguments);
    va_end(arguments);
    host->notice_ticks = NOTICE_TICKS + NOTICE_TICKS_A_BYTE * (int)strlen(host->notice);
}

bool host_is_calm(const struct host *host)
{
    return settings_get(host->store, &settings_flashes) == 0;
}
