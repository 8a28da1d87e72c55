#include "games/joust/ui/contest/sounds.h"

#include "games/joust/ui/contest/tape.h"
#include "games/joust/ui/parts/assets.h"

enum { BEAT_TICKS = 10, EVENT_TICKS = 24 };

static const char *ending_sound(const struct stepper *end)
{
    if (end->winner == JOUST_NEITHER) {
        return "draw.mml";
    }
    const bool flag_fell = end->sides[tape_enemy(end->winner)].loss == STEPPER_FLAG_FELL;
    return flag_fell ? "flag-down.mml" : "tumble.mml";
}

static const char *event_sound(const struct contest *contest)
{
    if (contest->events & 1U << STORY_END) {
        return ending_sound(contest->now);
    }
    if (contest->events & STORY_ATTACKS) {
        return "alarm.mml";
    }
    if (contest->events & 1U << STORY_MEETING) {
        return "clash.mml";
    }
    return !contest->paused && contest->position == 0 && contest->rest_ticks == 1 ? "bugle.mml"
                                                                                  : NULL;
}

void sounds_update(struct sounds *sounds, const struct contest *contest, struct cues *cues)
{
    static const char *const deed_sounds[DEED_KIND_COUNT] = {
        [DEED_RIDE] = "hoof.mml",   [DEED_RETREAT] = "hoof.mml",   [DEED_SWEEP] = "hoof.mml",
        [DEED_BUILD] = "build.mml", [DEED_DISGUISE] = "build.mml", [DEED_DEFEND] = "build.mml",
        [DEED_DIG] = "dig.mml",     [DEED_CHURN] = "dig.mml",      [DEED_ATTACK] = "haul.mml",
        [DEED_LOCK] = "build.mml",  [DEED_LOCKED] = "dig.mml",
    };
    const char *sound = event_sound(contest);
    sounds->quiet_ticks = sound != NULL ? EVENT_TICKS : int_max(0, sounds->quiet_ticks - 1);
    if (sounds->quiet_ticks == 0 && contest->advanced) {
        /* The knights take turns, so that each can be told from the other. */
        sounds->turn = tape_enemy(sounds->turn);
        sounds->quiet_ticks = BEAT_TICKS;
        sound = deed_sounds[contest_deed(contest, sounds->turn).kind];
    }
    if (sound != NULL) {
        cues_play(cues, asset_get(&joust_assets, sound));
    }
}
