#include "games/volleyring/trials/table.h"

#include "games/volleyring/rules/special.h"
#include "games/volleyring/training/coach.h"

struct volley_spot volley_trial_spot(const struct volley_trial_state *state)
{
    static const struct volley_spot spots[VOLLEY_SHOT_COUNT] = {
        [VOLLEY_DROP] = {VOLLEY_DROP, 136, 162},
        [VOLLEY_RETURN] = {VOLLEY_RETURN, 166, 200},
        [VOLLEY_LOB] = {VOLLEY_LOB, 210, 240},
    };
    const struct volley_trial *trial = &volley_trial_table[state->trial];
    const int tried = state->drill.tries - (state->drill.stage == TRAINING_VERDICT);
    return trial->shot_count > 0 ? spots[trial->shots[tried % trial->shot_count]]
                                 : (struct volley_spot){0};
}

static enum training_verdict hit(const struct volley_state *court)
{
    return court->quality == VOLLEY_PERFECT ? TRAINING_PERFECT_HIT : TRAINING_HIT;
}

static bool goes_over(const struct volley_state *court)
{
    return volley_depth(TRAINING_LEARNER, court->mark_x) >= VOLLEY_RING_SIZE;
}

static enum training_verdict judge_spot(const struct training_state *state,
                                        const struct volley_player *before)
{
    const struct volley_state *court = &state->court;
    const struct volley_spot spot = volley_trial_spot((const struct volley_trial_state *)state);
    if (court->contacts == 1 && court->shot == VOLLEY_SET) {
        return TRAINING_UNDECIDED;
    }
    if (court->shot == VOLLEY_DIG) {
        return TRAINING_JUMP_INSTEAD;
    }
    if (!volley_is_clean(court->quality)) {
        return training_explain_mishit(state, before);
    }
    if (court->mark_x >= spot.from && court->mark_x <= spot.to) {
        return hit(court);
    }
    if (court->shot == (int32_t)spot.shot) {
        return TRAINING_OFF_TARGET;
    }
    if (spot.shot == VOLLEY_DROP) {
        return court->contacts == 1 ? TRAINING_SET_FIRST : TRAINING_HOLD_AWAY;
    }
    return spot.shot == VOLLEY_LOB ? TRAINING_HOLD_TOWARD : TRAINING_HOLD_NOTHING;
}

static enum training_verdict judge_perfect(const struct training_state *state,
                                           const struct volley_player *before)
{
    if (state->court.shot == VOLLEY_DIG) {
        return TRAINING_JUMP_INSTEAD;
    }
    return state->court.quality == VOLLEY_PERFECT ? TRAINING_PERFECT_HIT
                                                  : training_explain_mishit(state, before);
}

static enum training_verdict judge_cushion(const struct training_state *state,
                                           const struct volley_player *before)
{
    const struct volley_state *court = &state->court;
    if (court->shot != VOLLEY_SET) {
        return court->shot == VOLLEY_DIG ? TRAINING_JUMP_INSTEAD : TRAINING_HOLD_AWAY;
    }
    return court->quality == VOLLEY_FUMBLE ? training_explain_mishit(state, before) : hit(court);
}

/* By any means, in one touch or two, so long as the last is a clean one from a jump. */
static enum training_verdict judge_over(const struct training_state *state,
                                        const struct volley_player *before)
{
    const struct volley_state *court = &state->court;
    if (!goes_over(court) && court->contacts < volley_most_contacts(court)) {
        return TRAINING_UNDECIDED;
    }
    if (court->shot == VOLLEY_DIG) {
        return TRAINING_JUMP_INSTEAD;
    }
    if (!volley_is_clean(court->quality)) {
        return training_explain_mishit(state, before);
    }
    return goes_over(court) ? hit(court) : TRAINING_NETTED;
}

static enum training_verdict judge_rescue(const struct training_state *state,
                                          const struct volley_player *before)
{
    if (state->court.contacts > 1) {
        return judge_over(state, before);
    }
    return state->court.shot == VOLLEY_DIG ? TRAINING_UNDECIDED : TRAINING_DIVE_INSTEAD;
}

static enum training_verdict judge_special(const struct training_state *state,
                                           const struct volley_player *before)
{
    static const enum training_verdict answers[VOLLEY_SPECIAL_END] = {
        [VOLLEY_COMET] = TRAINING_HOLD_AWAY,
        [VOLLEY_ANCHOR] = TRAINING_DIVE_INSTEAD,
        [VOLLEY_BOOMERANG] = TRAINING_HOLD_NOTHING};
    (void)before;
    return state->court.quality == VOLLEY_FUMBLE
               ? answers[volley_special_picked(training_coach_call(state))]
               : hit(&state->court);
}

const struct volley_trial volley_trial_table[VOLLEY_TRIAL_COUNT] = {
    {{"sweet",
      N_("Sweet spot"),
      N_("Meet each ring perfectly: at the top of your jump, and just in front of you."),
      N_("Perfect touches"),
      {3, 5, 8},
      3,
      .court = "meadow"},
     .judge = judge_perfect},
    {{"bullseye",
      N_("Bullseye"),
      N_("Hit the marked spot. Lob for a deep one, and set and then drop for a short one."),
      N_("Spots hit"),
      {3, 5, 8},
      3,
      .court = "tour/fair"},
     .judge = judge_spot,
     .shots = {VOLLEY_RETURN, VOLLEY_LOB, VOLLEY_DROP, VOLLEY_LOB, VOLLEY_DROP},
     5},
    {{"rally",
      N_("Keep it up"),
      N_("The coach sends everything back, and the ring gets livelier each time."),
      N_("Returns"),
      {7, 11, 15},
      2,
      .court = "tour/orchard"},
     .kind = VOLLEY_TRIAL_RALLY},
    {{"hammer",
      N_("Hammer"),
      N_("Set it, run to the net, and spike it from the top of a jump."),
      N_("Spikes"),
      {2, 4, 7},
      3,
      .court = "tour/seawall"},
     .judge = training_judge_touch,
     TRAINING_SPIKE},
    {{"cushion",
      N_("Soft hands"),
      N_("Cushion five spikes. Stand well back, jump to meet each one, and hold away from the "
         "net."),
      N_("Spikes cushioned"),
      {2, 3, 5},
      3,
      .court = "tour/rockpool"},
     .judge = judge_cushion,
     TRAINING_SET,
     TRAINING_SPIKE_FEED},
    {{"wall",
      N_("The wall"),
      N_("Stand right at the net, and jump just as the spiker does."),
      N_("Blocks"),
      {3, 5, 8},
      3,
      .court = "tour/seawall"},
     .judge = training_judge_touch,
     TRAINING_BLOCK,
     TRAINING_SPIKE_FEED},
    {{"lifeguard",
      N_("Lifeguard"),
      N_("Dive to save a ring that is out of reach. Then get up, and send it cleanly over."),
      N_("Rescues"),
      {3, 5, 7},
      3,
      .court = "pier"},
     .judge = judge_rescue,
     TRAINING_DIVE,
     TRAINING_FAR_FEED},
    {{"skates",
      N_("Thin ice"),
      N_("Skate from end to end, and send each ring cleanly over. Hold the other way to stop."),
      N_("Returns"),
      {3, 6, 9},
      3,
      "floor=ice",
      "floe"},
     .judge = judge_over,
     .feed = TRAINING_WIDE_FEED},
    {{"crosswind",
      N_("Crosswind"),
      N_("Hit the marked spot, in a wind that turns after every ring."),
      N_("Spots hit"),
      {3, 4, 6},
      3,
      "wind=on",
      "pier"},
     .judge = judge_spot,
     .shots = {VOLLEY_LOB, VOLLEY_RETURN, VOLLEY_LOB, VOLLEY_DROP},
     4},
    {{"moonshot",
      N_("Moonshot"),
      N_("Set and spike in low gravity, over a net that rises and sinks."),
      N_("Spikes"),
      {2, 4, 6},
      3,
      "gravity=low net=moving",
      "tour/observatory"},
     .judge = training_judge_touch,
     TRAINING_SPIKE},
    {{"juggler",
      N_("Juggler"),
      N_("Keep two rings in the air with the coach. Go for whichever will land first."),
      N_("Returns"),
      {10, 17, 24},
      2,
      "rings=2",
      "tour/fair"},
     .kind = VOLLEY_TRIAL_RALLY},
    {{"showstopper",
      N_("Showstopper"),
      N_("Answer each special: hold away for the Comet, dive for the Anchor, and jump for the "
         "Boomerang."),
      N_("Specials stopped"),
      {3, 4, 6},
      3,
      "specials=on",
      "tour/flagship"},
     .judge = judge_special,
     .feed = TRAINING_SPIKE_FEED},
    {{"comeback",
      N_("Comeback"),
      N_("Win from 0-4, in a match to 7. The coach never dives, and is slow to see a spike."),
      N_("Points"),
      {3, 5, 7},
      3,
      .court = "tour/flagship"},
     .kind = VOLLEY_TRIAL_MATCH},
};
