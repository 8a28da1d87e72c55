#include "games/volleyring/view/sound.h"

#include "games/volleyring/packs/pack.h"
#include "games/volleyring/view/specials.h"

enum { MIDDLE = VOLLEY_WIDTH / 2, WIDEST_PAN = 65 };

void volley_sound_play(struct cues *cues, const char *name, int x)
{
    cues_play_at(cues, asset_get(&volleyring_assets, name), WIDEST_PAN * (x - MIDDLE) / MIDDLE);
}

/* Each strike of a fast rally rings a note, which climbs the scale with the pace. */
static void play_pace(struct cues *cues, int pace, int x)
{
    static const char *const notes[] = {
        "pace/1.mml", "pace/2.mml", "pace/3.mml", "pace/4.mml", "pace/5.mml",
        "pace/6.mml", "pace/7.mml", "pace/8.mml", "pace/9.mml", "pace/10.mml",
    };
    if (pace > 0) {
        volley_sound_play(cues, notes[int_min(pace, (int)COUNT_OF(notes)) - 1], x);
    }
}

static void play_strike(struct cues *cues, const struct sim_event *event,
                        const struct volley_state *state)
{
    static const char *const shots[VOLLEY_SHOT_COUNT] = {
        [VOLLEY_RETURN] = "return.mml", [VOLLEY_SET] = "set.mml",   [VOLLEY_LOB] = "lob.mml",
        [VOLLEY_SPIKE] = "spike.mml",   [VOLLEY_DROP] = "drop.mml", [VOLLEY_BLOCK] = "block.mml",
        [VOLLEY_DIG] = "dig.mml",
    };
    if (state->ring.special != VOLLEY_NO_SPECIAL) {
        volley_sound_play(cues, "special.mml", event->x);
        return;
    }
    const bool mishit = !volley_is_clean(state->quality);
    volley_sound_play(cues, mishit ? "mishit.mml" : shots[event->detail], event->x);
    if (state->quality == VOLLEY_PERFECT) {
        volley_sound_play(cues, "perfect.mml", event->x);
    }
    play_pace(cues, state->ring.pace, event->x);
}

static void play_fault(struct cues *cues, const struct sim_event *event,
                       const struct volley_state *confirmed)
{
    volley_sound_play(cues, event->detail == VOLLEY_GROUNDED ? "ground.mml" : "foul.mml", event->x);
    if (confirmed->phase == VOLLEY_OVER) {
        volley_sound_play(cues, "victory.mml", MIDDLE);
    } else if (scoring_set_winner(&confirmed->scoring, confirmed->score) >= 0) {
        volley_sound_play(cues, "set-won.mml", MIDDLE);
    }
}

void volley_sound_event(struct cues *cues, const struct sim_event *event,
                        const struct volley_state *state, const struct volley_state *confirmed)
{
    switch ((enum volley_event)event->kind) {
    case VOLLEY_EVENT_JUMP:
        volley_sound_play(cues, event->detail == VOLLEY_DIVING ? "dive.mml" : "jump.mml", event->x);
        break;
    case VOLLEY_EVENT_LAND:
        if (event->detail == VOLLEY_DIVING) {
            volley_sound_play(cues, "slide.mml", event->x);
        }
        break;
    case VOLLEY_EVENT_STRIKE:
        play_strike(cues, event, state);
        break;
    case VOLLEY_EVENT_BOUNCE:
        volley_sound_play(cues, "bounce.mml", event->x);
        break;
    case VOLLEY_EVENT_FAULT:
        play_fault(cues, event, confirmed);
        break;
    case VOLLEY_EVENT_CHARGE:
        volley_sound_play(cues, "charge.mml", event->x);
        break;
    case VOLLEY_EVENT_ARM:
        volley_sound_play(cues, "arm.mml", event->x);
        break;
    case VOLLEY_EVENT_SWOOP:
        volley_sound_play(cues, volley_specials_sound(event->detail), event->x);
        break;
    case VOLLEY_EVENT_SERVE:
        if (state->variants.wind) {
            volley_sound_play(cues, "gust.mml", state->ring.conditions.wind > 0 ? 0 : VOLLEY_WIDTH);
        }
        volley_sound_play(cues,
                          scoring_most_at_stake(&confirmed->scoring, confirmed->score) ==
                                  SCORING_POINT
                              ? "serve.mml"
                              : "match-point.mml",
                          event->x);
        break;
    }
}

const struct asset *volley_sound_music(const void *state)
{
    const struct volley_state *match = state;
    if (match->phase == VOLLEY_OVER) {
        return NULL;
    }
    const bool lifts = scoring_most_at_stake(&match->scoring, match->score) == SCORING_MATCH;
    return asset_get(&volleyring_assets, lifts ? "match-lift.mml" : "match.mml");
}
