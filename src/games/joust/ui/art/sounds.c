#include "games/joust/ui/art/sounds.h"

#include "games/joust/analysis/tape.h"
#include "games/joust/ui/art/assets.h"

enum { BEAT_TICKS = 10, EVENT_TICKS = 24 };

static const char *ending_sound(const struct stepper *end)
{
    if (end->winner == JOUST_NEITHER) {
        return "draw.mml";
    }
    const bool flag_fell = end->sides[tape_enemy(end->winner)].loss == STEPPER_FLAG_FELL;
    return flag_fell ? "flag-down.mml" : "tumble.mml";
}

static const char *event_sound(const struct match_playback *playback, unsigned events)
{
    if (events & 1U << CHARGE_EVENT_END) {
        return ending_sound(playback->now);
    }
    if (events & CHARGE_EVENT_CLOSE_CALLS) {
        return "close-call.mml";
    }
    if (events & CHARGE_EVENT_ATTACKS) {
        return "alarm.mml";
    }
    if (events & 1U << CHARGE_EVENT_MEETING) {
        return "clash.mml";
    }
    return !playback->paused && playback->position == 0 && playback->rest_ticks == 1 ? "bugle.mml"
                                                                                     : NULL;
}

void sounds_tell(struct sounds *sounds, const struct match_playback *playback, unsigned events,
                 struct cues *cues)
{
    static const char *const activity_sounds[ACTIVITY_KIND_COUNT] = {
        [ACTIVITY_RIDE] = "hoof.mml",      [ACTIVITY_RETREAT] = "hoof.mml",
        [ACTIVITY_SWEEP] = "hoof.mml",     [ACTIVITY_BUILD] = "build.mml",
        [ACTIVITY_DISGUISE] = "build.mml", [ACTIVITY_DEFEND] = "build.mml",
        [ACTIVITY_DIG] = "dig.mml",        [ACTIVITY_CHURN] = "dig.mml",
        [ACTIVITY_LOOP] = "dig.mml",       [ACTIVITY_ATTACK] = "haul.mml",
        [ACTIVITY_LOCK] = "build.mml",     [ACTIVITY_LOCKED] = "dig.mml",
        [ACTIVITY_SCOUT] = "hoof.mml",
    };
    const char *sound = event_sound(playback, events);
    sounds->quiet_ticks = sound != NULL ? EVENT_TICKS : int_max(0, sounds->quiet_ticks - 1);
    if (sounds->quiet_ticks == 0 && playback->advanced) {
        /* The knights take turns, so that each can be told from the other. */
        sounds->turn = tape_enemy(sounds->turn);
        sounds->quiet_ticks = BEAT_TICKS;
        sound = activity_sounds[match_playback_activity(playback, sounds->turn)];
    }
    if (sound != NULL) {
        cues_play(cues, asset_get(&joust_assets, sound));
    }
}

void sounds_update(struct sounds *sounds, const struct match_playback *playback, struct cues *cues)
{
    sounds_tell(sounds, playback, playback->events, cues);
}
