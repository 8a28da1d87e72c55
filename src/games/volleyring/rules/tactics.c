#include "games/volleyring/rules/tactics.h"

#include "games/volleyring/rules/ring.h"

#include <stdlib.h>

enum {
    THEIR_REACTION = 15, /* As it supposes. */
    FORESIGHT = 8,       /* Steps for which it expects a runner to run on. */
    AIMS = 3,            /* Short, plain and long, */
    AIM_LEAD = 4,        /* this far apart. Any more would spoil a perfect contact. */
    CAUTION = 6,  /* A drop must clear the net from this much lower than it means to strike. */
    THOUGHTS = 8, /* Of each stroke, with one touch. */
    BEST_ODDS = 1024,
    MOST_HALVINGS = 10,
};

/* The weight of an earlier attempt. */
enum {
    FULL_WEIGHT = 100,
    UNLIKE_PLACE = 30,  /* Pixels apart at which two stances have nothing in common. */
    FADE_PERCENT = 5,   /* For each like attempt since. */
    SEEN_WEIGHT = 30,   /* That of their staying where they are, */
    DOUBT_WEIGHT = 120, /* and of its reckoning being right. */
};

static struct volley_opposition opposition_of(const struct volley_state *state, int seat)
{
    const struct volley_tuning *tuning = volley_tuning_of(state);
    struct volley_opposition opposition = {.front.place = VOLLEY_WIDTH};
    for (int other = volley_opponent(seat); other < state->seat_count; other += SIM_TEAMS) {
        const struct volley_player *player = &state->players[other];
        const int x = player->x + player->heading * tuning->run_speed * FORESIGHT;
        const struct volley_guard guard = {
            int_clamp(volley_depth(seat, x), tuning->nearest, tuning->furthest),
            player->stance == VOLLEY_BLOCKING};
        opposition.front = guard.place < opposition.front.place ? guard : opposition.front;
        opposition.back = guard.place > opposition.back.place ? guard : opposition.back;
    }
    return opposition;
}

static int trouble_for(const struct volley_opposition *opposition,
                       const struct volley_threat *threat, const struct volley_state *seen)
{
    return int_min(volley_threat_trouble(threat, opposition->front, THEIR_REACTION, seen),
                   volley_threat_trouble(threat, opposition->back, THEIR_REACTION, seen));
}

/* By what became of a shot. */
static int trouble_shown(const struct volley_state *seen, int seat)
{
    if (seen->phase != VOLLEY_RALLY) {
        return seen->server == sim_team(seat) ? VOLLEY_BEATEN : 0;
    }
    return volley_touch_trouble((enum volley_shot)seen->shot, (enum volley_quality)seen->quality,
                                int_max(0, seen->ring.pace - 1), seen);
}

void volley_tactics_observe(struct volley_tactics *tactics, const struct volley_state *seen,
                            int seat)
{
    struct volley_attempt *attempt = &tactics->next;
    if (tactics->stage == VOLLEY_SENT) {
        attempt->trouble = trouble_shown(seen, seat);
        attempt->met.front.blocks = attempt->met.front.blocks || seen->shot == VOLLEY_BLOCK;
        tactics->past[tactics->count++ % VOLLEY_ATTEMPTS] = *attempt;
    }
    const bool sent = tactics->stage == VOLLEY_CHOSEN && seen->phase == VOLLEY_RALLY &&
                      seen->striker_seat == seat && seen->shot == (int32_t)attempt->stroke.shot;
    tactics->stage = sent ? VOLLEY_SENT : VOLLEY_IDLE;
    if (sent) {
        const struct volley_threat threat = volley_threat_struck(seen);
        attempt->met = opposition_of(seen, seat);
        attempt->forecast = trouble_for(&attempt->met, &threat, seen);
    }
}

/* One look across the net. */
struct survey {
    const struct volley_tactics *tactics;
    const struct volley_state *seen;
    struct sim_bot *bot;
    const struct volley_opening *opening;
    bool can_spike;
    struct volley_opposition opposition;
    int weights[VOLLEY_ATTEMPTS]; /* Of each attempt, by how like this one it was. */
};

static void weigh_attempts(struct survey *survey, enum volley_look look, int wit)
{
    const struct volley_tactics *tactics = survey->tactics;
    int freshness = FULL_WEIGHT * wit / 100;
    for (int i = tactics->count - 1; i >= int_max(0, tactics->count - VOLLEY_ATTEMPTS); i--) {
        const struct volley_attempt *attempt = &tactics->past[i % VOLLEY_ATTEMPTS];
        const int apart = abs(attempt->fronts[look] - tactics->next.fronts[look]);
        if (attempt->touch == tactics->next.touch && apart < UNLIKE_PLACE) {
            const int weight = freshness * (UNLIKE_PLACE - apart) / UNLIKE_PLACE;
            survey->weights[i % VOLLEY_ATTEMPTS] = weight;
            freshness -= weight * FADE_PERCENT / 100;
        }
    }
}

/* It plays the stroke in its head, with luck of its own. */
static struct volley_threat imagine(const struct survey *survey, struct volley_stroke stroke)
{
    const int seat = survey->bot->seat;
    struct volley_state state = *survey->seen;
    state.rng = (struct rng){rng_next(&survey->bot->rng)};
    state.ring = survey->opening->ring;
    volley_ring_place(&state.ring, state.ring.x,
                      state.ring.y + (stroke.shot == VOLLEY_DROP ? CAUTION : 0));
    state.ring.pace = survey->opening->ring.pace;
    state.striker = sim_team(seat);
    state.contacts = survey->tactics->next.touch == VOLLEY_SECOND_TOUCH;
    state.players[seat] = (struct volley_player){
        .x = state.ring.x - (VOLLEY_SWEET_SPOT + stroke.lead) * volley_facing(seat),
        .airtime = survey->opening->airtime,
        .heading = volley_forward_of(stroke.shot) * volley_facing(seat),
        .stance = VOLLEY_JUMPING,
    };
    volley_shot_strike(&state, seat);
    return volley_threat_struck(&state);
}

/* The trouble that it expects a stroke to give: by reckoning, and by how far out that has been. */
static int weigh(const struct survey *survey, struct volley_stroke stroke)
{
    const struct volley_threat threat = imagine(survey, stroke);
    int reckoned = SEEN_WEIGHT * trouble_for(&survey->opposition, &threat, survey->seen);
    int weight = SEEN_WEIGHT;
    int surprise = 0;
    int tried = DOUBT_WEIGHT;
    for (int i = 0; i < VOLLEY_ATTEMPTS; i++) {
        const struct volley_attempt *attempt = &survey->tactics->past[i];
        if (survey->weights[i] == 0) {
            continue;
        }
        reckoned += survey->weights[i] * trouble_for(&attempt->met, &threat, survey->seen);
        weight += survey->weights[i];
        if (attempt->stroke.shot == stroke.shot) {
            const int share = survey->weights[i] / (attempt->stroke.lead == stroke.lead ? 1 : AIMS);
            surprise += share * (attempt->trouble - attempt->forecast);
            tried += share;
        }
    }
    return reckoned / weight + surprise / tried;
}

/* With one touch every shot feels the pace, and one lucky thought would tempt it into a mishit. */
static int worth_of(const struct survey *survey, struct volley_stroke stroke)
{
    const int thoughts = survey->seen->variants.one_touch ? THOUGHTS : 1;
    int sum = 0;
    for (int i = 0; i < thoughts; i++) {
        sum += weigh(survey, stroke);
    }
    return sum / thoughts;
}

/* The buttons of a lob would spike a ring that can be spiked. */
static int liking_for(enum volley_shot shot, const struct volley_repertoire *repertoire,
                      const struct survey *survey)
{
    const bool would_set =
        survey->tactics->next.touch == VOLLEY_FIRST_TOUCH && volley_most_contacts(survey->seen) > 1;
    switch (shot) {
    case VOLLEY_LOB:
        return survey->can_spike ? 0 : repertoire->lobs;
    case VOLLEY_SPIKE:
        return survey->can_spike ? repertoire->spikes : 0;
    case VOLLEY_DROP:
        return would_set ? 0 : repertoire->drops;
    default:
        return repertoire->returns;
    }
}

struct option {
    struct volley_stroke stroke;
    int odds;
    int worth;
};

/* The odds of each fall by half for each of trouble that it gives less than the best, or more
 * slowly for one who aims less. */
static struct volley_stroke draw(const struct option *options, int count, struct rng *rng,
                                 int aim_percent)
{
    int most = 0;
    for (int i = 0; i < count; i++) {
        most = int_max(most, options[i].worth);
    }
    struct volley_stroke stroke = {.shot = VOLLEY_RETURN};
    for (int i = 0, total = 0; i < count; i++) {
        const int halvings = (most - options[i].worth) * aim_percent / 100;
        const int odds = options[i].odds * (BEST_ODDS >> int_min(halvings, MOST_HALVINGS));
        total += odds;
        stroke = rng_range(rng, 1, total) <= odds ? options[i].stroke : stroke;
    }
    return stroke;
}

struct volley_stroke volley_tactics_pick(struct volley_tactics *tactics,
                                         const struct volley_state *seen, struct sim_bot *bot,
                                         const struct volley_style *style,
                                         const struct volley_opening *opening,
                                         enum volley_look look)
{
    static const enum volley_shot shots[] = {VOLLEY_RETURN, VOLLEY_LOB, VOLLEY_SPIKE, VOLLEY_DROP};
    struct volley_attempt *attempt = &tactics->next;
    struct survey survey = {tactics,
                            seen,
                            bot,
                            opening,
                            .can_spike =
                                seen->rally > 1 && volley_shot_can_spike(&opening->ring, bot->seat),
                            .opposition = opposition_of(seen, bot->seat)};
    attempt->touch = volley_touch_of(seen, bot->seat);
    attempt->fronts[look] = survey.opposition.front.place;
    weigh_attempts(&survey, look, style->wit);

    const bool aims = look == VOLLEY_TO_AIM && style->aim_percent > 0 && opening->may_aim;
    const int lead = look == VOLLEY_TO_SWING ? attempt->stroke.lead : 0;
    struct option options[COUNT_OF(shots) * AIMS];
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(shots); i++) {
        const int odds = liking_for(shots[i], &style->shots, &survey);
        for (int aim = -aims; odds > 0 && aim <= aims; aim++) {
            const struct volley_stroke stroke = {shots[i], lead + aim * AIM_LEAD};
            options[count++] = (struct option){stroke, odds, worth_of(&survey, stroke)};
        }
    }
    attempt->stroke = draw(options, count, &bot->rng, style->aim_percent);
    tactics->stage = VOLLEY_CHOSEN;
    return attempt->stroke;
}
