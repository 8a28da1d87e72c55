#include "core/sim/trace.h"

#include "core/sim/variants.h"

/* A replay of format 1 has the columns that it had when it was made. */
static bool is_traced(const struct sim_field *field, const struct recording *recording,
                      uint16_t variants)
{
    return field->seat < recording->setup.seat_count && variants_have_field(variants, field) &&
           (!recording->format_1 || field->since <= 1);
}

void trace_header(const struct sim *sim, const struct recording *recording, struct buffer *out)
{
    const uint16_t variants = variants_on(sim, &recording->setup);
    buffer_printf(out, "tick");
    for (int seat = 0; seat < recording->setup.seat_count; seat++) {
        buffer_printf(out, "\tinput%d", seat + 1);
    }
    for (size_t i = 0; i < sim->field_count; i++) {
        if (is_traced(&sim->fields[i], recording, variants)) {
            buffer_printf(out, "\t%s", sim->fields[i].name);
        }
    }
    buffer_printf(out, "\n");
}

/* With a tab after it. A trace is nearly all numbers, and printf would be most of its cost. */
static void append_number(struct buffer *out, int64_t number)
{
    char text[sizeof "-2147483648\t"];
    char *first = text + sizeof text;
    *--first = '\t';
    int64_t rest = number < 0 ? -number : number;
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0) {
        *--first = '-';
    }
    buffer_append(out, first, (size_t)(text + sizeof text - first));
}

void trace_row(const struct sim *sim, const struct recording *recording, uint32_t tick,
               const void *state, struct buffer *out)
{
    const uint16_t variants = variants_on(sim, &recording->setup);
    append_number(out, tick);
    for (int seat = 0; seat < recording->setup.seat_count; seat++) {
        append_number(out, recording_input(recording, tick, seat));
    }
    for (size_t i = 0; i < sim->field_count; i++) {
        if (is_traced(&sim->fields[i], recording, variants)) {
            append_number(out, sim_field_value(&sim->fields[i], state));
        }
    }
    out->data[out->size - 1] = '\n';
}
