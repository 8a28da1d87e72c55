#include "games/joust/analysis/reasons.h"

#include "core/base/translate.h"

#include <assert.h>
#include <string.h>

/* The charge at that place in a group, from 0, by margin and then in order. */
static int charge_at_rank(const struct reason *reason, const struct ending *endings, int rank)
{
    int sorted[JOUST_MAX_CHARGES] = {0};
    int count = 0;
    for (int charge = 0; charge < JOUST_MAX_CHARGES; charge++) {
        if ((reason->charges & reasons_bit(charge)) != 0) {
            int at = count++;
            for (; at > 0 && endings[sorted[at - 1]].margin > endings[charge].margin; at--) {
                sorted[at] = sorted[at - 1];
            }
            sorted[at] = charge;
        }
    }
    return sorted[rank];
}

/* Keeps the largest first, and among equals the one that got there first. */
static void add_charge(struct reasons *reasons, struct ending ending, int charge)
{
    struct reason *items = reasons->items;
    int at = 0;
    while (at < reasons->count &&
           (items[at].winner != ending.winner || items[at].cause != ending.cause)) {
        at++;
    }
    if (at == reasons->count) {
        items[reasons->count++] = (struct reason){.winner = ending.winner, .cause = ending.cause};
    }
    struct reason reason = items[at];
    reason.charges |= reasons_bit(charge);
    reason.count++;
    for (; at > 0 && items[at - 1].count < reason.count; at--) {
        items[at] = items[at - 1];
    }
    items[at] = reason;
}

static void highlight(struct reasons *reasons, int charge)
{
    if (reasons->chosen_count < REASONS_HIGHLIGHTS &&
        (reasons->highlights & reasons_bit(charge)) == 0) {
        reasons->highlights |= reasons_bit(charge);
        reasons->chosen[reasons->chosen_count++] = charge;
    }
}

static void choose_highlights(struct reasons *reasons, const struct ending *endings)
{
    bool shown[] = {[JOUST_LEFT] = false, [JOUST_RIGHT] = false, [JOUST_NEITHER] = true};
    for (int i = 0; i < reasons->count; i++) {
        if (!shown[reasons->items[i].winner]) {
            shown[reasons->items[i].winner] = true;
            highlight(reasons, reasons->items[i].example);
        }
    }
    for (int i = 0; i < reasons->count; i++) {
        highlight(reasons, reasons->items[i].example);
    }
    const struct reason *largest = &reasons->items[0];
    highlight(reasons, charge_at_rank(largest, endings, 0));
    highlight(reasons, charge_at_rank(largest, endings, largest->count - 1));
}

void reasons_find(struct reasons *reasons, const struct ending *endings, int count)
{
    assert(count > 0);
    *reasons = (struct reasons){0};
    for (int charge = 0; charge < count; charge++) {
        add_charge(reasons, endings[charge], charge);
    }
    for (int i = 0; i < reasons->count; i++) {
        struct reason *reason = &reasons->items[i];
        reason->least_margin = endings[charge_at_rank(reason, endings, 0)].margin;
        reason->most_margin = endings[charge_at_rank(reason, endings, reason->count - 1)].margin;
        reason->example = charge_at_rank(reason, endings, reason->count / 2);
    }
    choose_highlights(reasons, endings);
}

uint64_t reasons_best(const struct reasons *reasons, int count)
{
    uint64_t charges = 0;
    for (int i = 0; i < int_min(count, reasons->chosen_count); i++) {
        charges |= reasons_bit(reasons->chosen[i]);
    }
    return charges;
}

const struct reason *reasons_of_charge(const struct reasons *reasons, int charge)
{
    const struct reason *reason = reasons->items;
    while ((reason->charges & reasons_bit(charge)) == 0) {
        reason++;
    }
    return reason;
}

enum tape_use { NOT_PLAYED, OUTSIDE, INSIDE };

/* A range runs on over lengths that the match did not play. */
static void list_lengths(const struct joust_plan *plan, uint64_t charges, bool kettle,
                         struct buffer *text)
{
    enum tape_use uses[JOUST_MAX_LENGTH + 2] = {[JOUST_MAX_LENGTH + 1] = OUTSIDE};
    for (int charge = 0; charge < plan->count; charge++) {
        if (plan->charges[charge].kettle == kettle) {
            uses[plan->charges[charge].length] =
                (charges & reasons_bit(charge)) != 0 ? INSIDE : OUTSIDE;
        }
    }
    int first = 0;
    int last = 0;
    for (int length = 1; length < (int)COUNT_OF(uses); length++) {
        if (uses[length] == INSIDE) {
            first = first == 0 ? length : first;
            last = length;
        } else if (uses[length] == OUTSIDE && first != 0) {
            buffer_printf(text, "%s%d", text->size > 0 ? ", " : "", first);
            if (last > first) {
                buffer_printf(text, "-%d", last);
            }
            first = 0;
        }
    }
}

void reasons_describe_tapes(const struct joust_plan *plan, uint64_t charges, struct buffer *text)
{
    struct buffer sieve = {0};
    struct buffer kettle = {0};
    list_lengths(plan, charges, false, &sieve);
    list_lengths(plan, charges, true, &kettle);
    if (!plan->charges[plan->count - 1].kettle) {
        /* Translators: %s is a list of lengths, such as "10-14, 17". */
        buffer_printf(text, _("on %s cells"), buffer_text(&sieve));
    } else if (strcmp(buffer_text(&sieve), buffer_text(&kettle)) == 0) {
        buffer_printf(text, _("sieve and kettle on %s cells"), buffer_text(&sieve));
    } else if (kettle.size == 0) {
        buffer_printf(text, _("only sieve on %s cells"), buffer_text(&sieve));
    } else if (sieve.size == 0) {
        buffer_printf(text, _("only kettle on %s cells"), buffer_text(&kettle));
    } else {
        buffer_printf(text, _("sieve on %s cells; kettle on %s"), sieve.data, kettle.data);
    }
    buffer_free(&sieve);
    buffer_free(&kettle);
}
