#include "games/volleyring/figures.h"

#include "core/base/translate.h"
#include "games/volleyring/rules/rings.h"
#include "games/volleyring/rules/tuning.h"

#include <string.h>

static const struct figure_kind kinds[VOLLEY_FIGURE_KINDS] = {
    [VOLLEY_RETURN_WINNERS] = {N_("Return winners"), N_("Plain sailing"), N_("Most return winners"),
                               .listed = true},
    [VOLLEY_LOB_WINNERS] = {N_("Lob winners"), N_("Sky high"), N_("Most lob winners"),
                            .listed = true},
    [VOLLEY_SPIKE_WINNERS] = {N_("Spike winners"), N_("The hammer"), N_("Most spike winners"),
                              .listed = true},
    [VOLLEY_DROP_WINNERS] = {N_("Drop winners"), N_("Feather touch"), N_("Most drop winners"),
                             .listed = true},
    [VOLLEY_BLOCK_WINNERS] = {N_("Block winners"), N_("The sea wall"), N_("Most block winners"),
                              .listed = true},
    [VOLLEY_SPECIAL_WINNERS] = {N_("Special winners"), N_("Star turn"), N_("Most special winners"),
                                .listed = true},
    [VOLLEY_FAULTS] = {N_("Faults"), .listed = true},
    [VOLLEY_SAVES] = {N_("Saves"), N_("Lifeguard"), .most = N_("Most saves")},
    [VOLLEY_PERFECT_TOUCHES] = {N_("Perfect touches"), N_("Sweet spot"),
                                .most = N_("Most perfect touches")},
    [VOLLEY_SETS] = {N_("Rings set"), N_("Playmaker"), N_("Most rings set"), .common = true},
    [VOLLEY_TOUCHES] = {N_("Touches"), N_("All hands"), N_("Most touches"), .common = true},
    [VOLLEY_JUMPS] = {N_("Jumps"), N_("Spring heels"), N_("Most jumps"), .common = true},
};

/* For each ring, and from 1: the seat that last struck it for each team, the team whose spike it
 * is, and the team whose last touch was a special. */
enum { NOTE_STRIKERS, NOTE_SPIKED = SIM_TEAMS, NOTE_SPECIAL, NOTES_OF_A_RING };

_Static_assert(VOLLEY_MAX_RINGS *NOTES_OF_A_RING <= (int)FIGURES_NOTES, "there is room for them");

static void count_strike(const struct volley_state *state, int32_t *notes, struct figures *figures)
{
    const int seat = state->striker_seat;
    const bool spiked_at = notes[NOTE_SPIKED] == volley_opponent(seat) + 1;
    const bool saves = state->shot == VOLLEY_DIG || (spiked_at && state->shot != VOLLEY_BLOCK);
    notes[NOTE_STRIKERS + sim_team(seat)] = seat + 1;
    notes[NOTE_SPIKED] = state->shot == VOLLEY_SPIKE ? sim_team(seat) + 1 : 0;
    if (state->ring.special != VOLLEY_NO_SPECIAL) {
        notes[NOTE_SPECIAL] = sim_team(seat) + 1;
    } else if (notes[NOTE_SPECIAL] == sim_team(seat) + 1) {
        notes[NOTE_SPECIAL] = 0;
    }
    if (state->contacts <= volley_most_contacts(state)) {
        figures->counts[VOLLEY_TOUCHES][seat]++;
        figures->counts[VOLLEY_SAVES][seat] += saves && state->quality != VOLLEY_FUMBLE;
        figures->counts[VOLLEY_PERFECT_TOUCHES][seat] += state->quality == VOLLEY_PERFECT;
        figures->counts[VOLLEY_SETS][seat] += state->shot == VOLLEY_SET;
    }
}

static bool is_winner(const struct volley_state *state, int loser)
{
    const bool untouched = state->striker != loser;
    const bool fumbled = state->contacts == 1 && state->quality == VOLLEY_FUMBLE;
    return state->fault == VOLLEY_GROUNDED && (untouched || fumbled);
}

static void count_fault(const struct volley_state *state, int loser, const int32_t *notes,
                        struct figures *figures)
{
    /* Any other shot that crosses the net counts as a return. */
    static const enum volley_figure_kind winners[VOLLEY_SHOT_COUNT] = {
        [VOLLEY_LOB] = VOLLEY_LOB_WINNERS,
        [VOLLEY_SPIKE] = VOLLEY_SPIKE_WINNERS,
        [VOLLEY_DROP] = VOLLEY_DROP_WINNERS,
        [VOLLEY_BLOCK] = VOLLEY_BLOCK_WINNERS,
    };
    static const enum volley_figure_kind faults[] = {[VOLLEY_GROUNDED] = VOLLEY_SHORT_FAULTS,
                                                     [VOLLEY_NETTED] = VOLLEY_NET_FAULTS,
                                                     [VOLLEY_THIRD_CONTACT] = VOLLEY_TOUCH_FAULTS};
    /* A second ring is served by nobody. */
    const int sender = notes[NOTE_STRIKERS + volley_opponent(loser)] - 1;
    if (sender >= 0 && is_winner(state, loser)) {
        const bool special = notes[NOTE_SPECIAL] == sim_team(sender) + 1;
        figures->counts[special ? VOLLEY_SPECIAL_WINNERS : winners[state->attack]][sender]++;
    } else {
        const int seat = state->striker == loser ? state->striker_seat : loser;
        figures->counts[VOLLEY_FAULTS][seat]++;
        figures->counts[faults[state->fault]][seat]++;
    }
}

static void count(const void *memory, const struct sim_events *events, struct figures *figures)
{
    const struct volley_state *state = memory;
    for (size_t i = 0; i < events->count; i++) {
        const struct sim_event *event = &events->items[i];
        const struct volley_state seen = volley_rings_at_event(state, event);
        int32_t *notes =
            &figures->notes[NOTES_OF_A_RING * (size_t)volley_ring_of_event(state, event)];
        if (event->kind == VOLLEY_EVENT_JUMP) {
            figures->counts[VOLLEY_JUMPS][event->seat] += event->detail != VOLLEY_DIVING;
        } else if (event->kind == VOLLEY_EVENT_STRIKE) {
            count_strike(&seen, notes, figures);
        } else if (event->kind == VOLLEY_EVENT_FAULT) {
            count_fault(&seen, event->seat, notes, figures);
            memset(figures->notes, 0, sizeof figures->notes);
            const bool wins_set = scoring_set_winner(&state->scoring, state->score) >= 0;
            figures_add_point(figures, (struct figures_point){volley_opponent(event->seat),
                                                              volley_rings_rally(state),
                                                              state->score, wins_set});
        }
    }
}

/* Each way of losing a point. Where the usual advice would be wrong, there is another. */
static const struct loss {
    enum volley_figure_kind kind;
    const char *fact;
    const char *advice;
    const char *if_relaxed;
    const char *if_one_touch;
    const char *if_two_rings;
} losses[] = {
    {VOLLEY_SPIKE_WINNERS, N_("Points lost to spikes"),
     N_("When they set, jump at the net to block. Or stay back, and hold away to cushion it."),
     .if_relaxed = N_("Stand in the middle of your half, and jump as they do."),
     .if_one_touch = N_("Keep the ring away from the net with lobs, or jump there to block.")},
    {VOLLEY_DROP_WINNERS, N_("Points lost to drops"),
     .advice = N_("Wait nearer the net, stay on the ground, and dive if it falls short.")},
    {VOLLEY_LOB_WINNERS, N_("Points lost to lobs"),
     .advice = N_("Step back from the net once your own shot is over.")},
    {VOLLEY_BLOCK_WINNERS, N_("Points lost to blocks"),
     .advice = N_("When they stand at the net, drop or lob in place of the spike.")},
    {VOLLEY_SPECIAL_WINNERS, N_("Points lost to specials"),
     .advice =
         N_("Each has one answer, which it shows while it hangs. Any other touch spills it.")},
    {VOLLEY_RETURN_WINNERS, N_("Points lost to plain returns"),
     N_("Get to where it will land first. Then jump, so as to meet it at the top."),
     .if_two_rings = N_("Watch both marks, and go first to the ring that will land first.")},
    {VOLLEY_NET_FAULTS, N_("Points lost in the net"),
     .advice = N_("Attack only a high ring that is in front of you. Otherwise hold nothing.")},
    {VOLLEY_TOUCH_FAULTS, N_("Points lost by a touch too many"),
     N_("A side has two touches. Send the second one over."),
     .if_one_touch = N_("Here a side has one touch. Leave the ring alone after it.")},
    {VOLLEY_SHORT_FAULTS, N_("Rings that you let fall"),
     N_("Jump into a serve before it falls. If a touch stays on your side, follow it and jump "
        "again."),
     .if_two_rings =
         N_("The server gets the second ring too. Set only when the two are out of step."),
     .if_one_touch = N_("Jump into a serve before it falls, and meet each ring high.")},
};

static const char *advice_on(const struct loss *loss, const struct volley_state *state)
{
    if (volley_is_relaxed(state) && loss->if_relaxed != NULL) {
        return loss->if_relaxed;
    }
    if (state->variants.one_touch && loss->if_one_touch != NULL) {
        return loss->if_one_touch;
    }
    return state->variants.two_rings && loss->if_two_rings != NULL ? loss->if_two_rings
                                                                   : loss->advice;
}

static struct figures_tip tip(const void *state, const struct figures *figures, int team)
{
    struct figures_tip tip = {.total = figures->teams[volley_opponent(team)].points};
    for (size_t i = 0; i < COUNT_OF(losses); i++) {
        const struct loss *loss = &losses[i];
        const int counted = loss->kind < VOLLEY_FAULTS ? volley_opponent(team) : team;
        const int32_t lost = figures_of_team(figures, (int)loss->kind, counted);
        if (lost > tip.count) {
            tip = (struct figures_tip){loss->fact, lost, tip.total, advice_on(loss, state)};
        }
    }
    return tip;
}

const struct figure_keeper volley_figures = {kinds, VOLLEY_FIGURE_KINDS, count, tip};
