#include "games/volleyring/rules/anticipation.h"

#include "games/volleyring/rules/ring.h"

#include <stdlib.h>

/* The weight of a recollection. */
enum {
    FULL_WEIGHT = 100,
    UNLIKE_PLACE = 150, /* Pixels apart at which two situations have nothing in common. */
    UNLIKE_PACE = 10,   /* The same in steps of the pace, */
    MOST_PACE_GAP = 6,  /* of which no more than this many count. */
    FADE_PERCENT = 8,   /* For each like situation since. */
    SCORED_PERCENT = 150,
    PATTERN = 2,        /* Shots in the same order as before, */
    PATTERN_WEIGHT = 5, /* after which it expects what came next this many times as much. */
    SAME_PLACE = 20,    /* Pixels apart, of shots that count as the same. */
    MOST_RECALLED = 16,
    FAR_BACK = 64, /* A low net allows spikes from beyond this, where people play otherwise. */
};

/* The shots that it allows for, though it may not have seen them. */
enum {
    GUESSES = 4,
    GUESS_WEIGHT = 15,
    GUESS_LEAD = 8,    /* Of a long one, and of a short. */
    HIGH_PERCENT = 70, /* Of its way, at which a soft one is within reach of a jump. */
    USUAL_SPIKE_Y = 80,
};

enum {
    PLACE_STEP = 6,
    CLEAR_OF_NET = 44, /* Unless it will block a set, it waits at least this far back. */
    IDLE_BLOCK = 10,   /* The trouble that a block adds, if they keep the ring. */
    BLOCK_GAIN = 8,    /* Percent more blocks, for each of trouble that one would save. */
};

struct hunch {
    struct volley_recollection shot;
    int weight;
};

/* What may come next. */
struct hunches {
    struct hunch items[MOST_RECALLED + GUESSES];
    int count;
};

static struct volley_recollection *latest(struct volley_anticipation *anticipation)
{
    return &anticipation->past[(anticipation->count - 1) % VOLLEY_RECOLLECTIONS];
}

void volley_anticipation_observe(struct volley_anticipation *anticipation,
                                 const struct volley_state *seen, int seat)
{
    const bool theirs = seen->striker != sim_team(seat);
    const bool struck = seen->phase == VOLLEY_RALLY && seen->rally > 0;
    const int beyond_net = volley_depth(seat, seen->mark_x);
    if (anticipation->unanswered && seen->phase == VOLLEY_PAUSE) {
        latest(anticipation)->scored = seen->server != sim_team(seat);
    }
    anticipation->unanswered = anticipation->unanswered && struck && seen->quality == VOLLEY_FUMBLE;
    if (anticipation->waiting && struck && theirs) {
        const struct volley_player *self = &seen->players[seat];
        struct volley_recollection *shot = &anticipation->next;
        shot->guard =
            (struct volley_guard){-volley_depth(seat, self->x), self->stance == VOLLEY_BLOCKING};
        shot->height = seen->ring.y;
        shot->threat = volley_threat_struck(seen);
        anticipation->unanswered = shot->threat.down.place > 0;
        anticipation->count++;
        *latest(anticipation) = *shot;
    }
    anticipation->waiting = beyond_net >= 0 && seen->phase != VOLLEY_PAUSE;
    const struct volley_ring ring =
        struck ? volley_threat_falling_to(seen->ring, USUAL_SPIKE_Y, volley_tuning_of(seen))
               : seen->ring;
    anticipation->next = (struct volley_recollection){
        .touch = volley_touch_of(seen, volley_opponent(seat)),
        .from = volley_depth(seat, ring.x),
        .spikeable = seen->rally > 1 && volley_shot_can_spike(&ring, volley_opponent(seat)),
        .pace = seen->ring.pace,
    };
}

/* In percent. */
static int likeness(const struct volley_recollection *a, const struct volley_recollection *b)
{
    const int place = int_max(0, UNLIKE_PLACE - abs(a->from - b->from));
    const int pace = UNLIKE_PACE - int_min(abs(a->pace - b->pace), MOST_PACE_GAP);
    const bool as_far = !a->spikeable || (a->from > FAR_BACK) == (b->from > FAR_BACK);
    return a->touch == b->touch && a->spikeable == b->spikeable && as_far
               ? 100 * place * pace / (UNLIKE_PLACE * UNLIKE_PACE)
               : 0;
}

static bool is_same_shot(const struct volley_recollection *a, const struct volley_recollection *b)
{
    return a->threat.shot == b->threat.shot &&
           abs(a->threat.down.place - b->threat.down.place) <= SAME_PLACE;
}

/* Whether the shots before that one were the same as those that have just been played. */
static bool follows_pattern(const struct hunches *hunches, int index)
{
    bool same = index + PATTERN < hunches->count;
    for (int i = 0; same && i < PATTERN; i++) {
        same = is_same_shot(&hunches->items[i].shot, &hunches->items[index + 1 + i].shot);
    }
    return same;
}

/* The latest first. */
static void recall(struct hunches *hunches, const struct volley_anticipation *anticipation,
                   const struct volley_style *style)
{
    int freshness = FULL_WEIGHT * style->wit;
    const int oldest = int_max(0, anticipation->count - VOLLEY_RECOLLECTIONS);
    for (int i = anticipation->count - 1; i >= oldest && hunches->count < MOST_RECALLED; i--) {
        const struct volley_recollection *shot = &anticipation->past[i % VOLLEY_RECOLLECTIONS];
        const int percent = likeness(shot, &anticipation->next);
        if (percent > 0) {
            const int weight = freshness * percent / 100 * (shot->scored ? SCORED_PERCENT : 100);
            hunches->items[hunches->count++] = (struct hunch){*shot, weight / (100 * 100)};
            freshness -= freshness * percent / 100 * (FADE_PERCENT + style->rashness) / 100;
        }
    }
    for (int i = 0; i < hunches->count; i++) {
        hunches->items[i].weight *= follows_pattern(hunches, i) ? PATTERN_WEIGHT : 1;
    }
}

static void guess(struct hunches *hunches, const struct volley_tuning *tuning,
                  enum volley_shot shot, int lead)
{
    const struct volley_path *path = &tuning->shots->paths[shot][VOLLEY_PERFECT];
    const int percent = shot == VOLLEY_SPIKE ? tuning->spike_percent : tuning->ring_percent;
    const struct volley_passing down = {path->depth + lead * path->sway / 100,
                                        path->time * 100 / percent};
    const int early = shot == VOLLEY_SPIKE ? 0 : HIGH_PERCENT;
    const struct volley_threat threat = {
        shot, path->force, .high = {down.place * early / 100, down.time * early / 100},
        .down = down};
    hunches->items[hunches->count++] =
        (struct hunch){{.height = USUAL_SPIKE_Y, .threat = threat}, GUESS_WEIGHT};
}

/* Each would be as fast as the rally is now. */
static void hurry(struct hunches *hunches, int pace, const struct volley_tuning *tuning)
{
    for (int i = 0; i < hunches->count; i++) {
        struct volley_threat *threat = &hunches->items[i].shot.threat;
        const int then = 100 + threat->pace * tuning->pace_percent;
        const int now = 100 + pace * tuning->pace_percent;
        threat->high.time = threat->high.time * then / now;
        threat->down.time = threat->down.time * then / now;
        threat->pace = pace;
    }
}

/* What has beaten a guard once is expected to again, whatever the reckoning says. */
static int trouble_of(const struct volley_recollection *shot, const struct volley_state *seen,
                      struct volley_guard guard, int reaction)
{
    if (shot->threat.down.place == 0) {
        return guard.blocks ? IDLE_BLOCK : 0;
    }
    const int trouble = volley_threat_trouble(&shot->threat, guard, reaction, seen);
    if (!shot->scored || shot->guard.blocks != guard.blocks) {
        return trouble;
    }
    return int_max(trouble, VOLLEY_BEATEN - abs(guard.place - shot->guard.place));
}

/* In hundredths. */
static int mean_trouble(const struct hunches *hunches, const struct volley_state *seen,
                        struct volley_guard guard, int reaction)
{
    int sum = 0;
    int weight = 0;
    for (int i = 0; i < hunches->count; i++) {
        const struct hunch *hunch = &hunches->items[i];
        sum += hunch->weight * trouble_of(&hunch->shot, seen, guard, reaction);
        weight += hunch->weight;
    }
    return 100 * sum / int_max(1, weight);
}

static int mean_spike_y(const struct hunches *hunches)
{
    int sum = USUAL_SPIKE_Y;
    int weight = 1;
    for (int i = 0; i < hunches->count; i++) {
        const struct hunch *hunch = &hunches->items[i];
        if (hunch->shot.threat.shot == VOLLEY_SPIKE) {
            sum += hunch->weight * hunch->shot.height;
            weight += hunch->weight;
        }
    }
    return sum / weight;
}

static int drop_percent(const struct hunches *hunches)
{
    int drops = 0;
    int weight = FULL_WEIGHT;
    for (int i = 0; i < hunches->count; i++) {
        const struct hunch *hunch = &hunches->items[i];
        drops += hunch->shot.threat.shot == VOLLEY_DROP ? hunch->weight : 0;
        weight += hunch->weight;
    }
    return 100 * drops / weight;
}

/* Returns the trouble that it expects there. */
static int best_place(const struct hunches *hunches, const struct volley_state *seen,
                      const struct volley_style *style, bool set_up, int *best)
{
    const struct volley_tuning *tuning = volley_tuning_of(seen);
    const int home = set_up ? style->guard : style->home;
    int least = mean_trouble(hunches, seen, (struct volley_guard){.place = home}, style->reaction);
    *best = home;
    for (int place = set_up ? CLEAR_OF_NET : tuning->nearest;
         style->wit > 0 && place <= tuning->furthest; place += PLACE_STEP) {
        const int trouble =
            mean_trouble(hunches, seen, (struct volley_guard){.place = place}, style->reaction) +
            abs(place - home) * style->stubbornness;
        if (trouble < least) {
            *best = place;
            least = trouble;
        }
    }
    return least;
}

struct volley_expectation volley_anticipate(const struct volley_anticipation *anticipation,
                                            const struct volley_state *seen, struct sim_bot *bot,
                                            const struct volley_style *style)
{
    const struct volley_tuning *tuning = volley_tuning_of(seen);
    const struct volley_recollection *next = &anticipation->next;
    const bool set_up = next->spikeable && next->touch == VOLLEY_SECOND_TOUCH;
    struct hunches hunches = {.count = 0};
    recall(&hunches, anticipation, style);
    guess(&hunches, tuning, set_up ? VOLLEY_SPIKE : VOLLEY_RETURN, GUESS_LEAD);
    guess(&hunches, tuning, set_up ? VOLLEY_SPIKE : VOLLEY_RETURN, -GUESS_LEAD);
    guess(&hunches, tuning, set_up ? VOLLEY_DROP : VOLLEY_LOB, 0);
    guess(&hunches, tuning, VOLLEY_DROP, 0);
    hurry(&hunches, seen->ring.pace + (seen->rally > 2), tuning);

    struct volley_guard best;
    const int least = best_place(&hunches, seen, style, set_up, &best.place);
    const struct volley_guard block = {tuning->nearest, .blocks = true};
    const int gain = (least - mean_trouble(&hunches, seen, block, style->reaction)) / 100;
    const int percent = (set_up ? style->block_percent : 0) + gain * BLOCK_GAIN * style->wit / 100;
    best.blocks = style->block_percent > 0 && rng_chance(&bot->rng, percent);
    return (struct volley_expectation){best, mean_spike_y(&hunches), drop_percent(&hunches)};
}
