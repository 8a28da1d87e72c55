/* Command-line options, in the GNU manner: they may stand anywhere, a value follows as the next
 * argument or after '=', a name may be cut short while it stays unique, and "--" ends them.
 * Nothing is allocated: every string points into the arguments. */
#ifndef CORE_BASE_FLAGS_H
#define CORE_BASE_FLAGS_H

#include "core/base/error.h"

enum { FLAGS_MAX = 32 };

enum flag_kind { FLAG_SWITCH, FLAG_VALUE };

struct flag {
    const char *name; /* Without its dashes. */
    enum flag_kind kind;
    char letter; /* A switch may also be given as -LETTER. */
};

/* A flag's id is its index in the table. */
struct flags {
    const struct flag *table;
    size_t count;
    const char *values[FLAGS_MAX]; /* The last one given, "" for a switch, or NULL if absent. */
    char **options;                /* The arguments that are flags or their values. */
    size_t option_count;
    char **words; /* The other arguments, in order. */
    size_t word_count;
};

/* Reorders argv, so that the words come last. */
bool flags_parse(struct flags *flags, const struct flag *table, size_t count, int argc, char **argv,
                 struct error *error);

/* For a flag that may be repeated: its value at that index, from 0, or NULL after the last. */
const char *flags_nth(const struct flags *flags, size_t id, size_t index);

/* Reads a flag's value as number_parse does. Leaves the number as it is if the flag is absent. */
bool flags_number(const struct flags *flags, size_t id, uint64_t low, uint64_t high,
                  uint64_t *number, struct error *error);

#endif
