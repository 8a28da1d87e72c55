/* The two warriors that Start sends into the theatre. Each rule set remembers its own pair.
 *
 * A choice is kept as a key: a bundled warrior's name, "warriors/FILE" for one of the user's, or
 * else an absolute path. */
#ifndef GAMES_JOUST_LIBRARY_PAIRING_H
#define GAMES_JOUST_LIBRARY_PAIRING_H

#include "core/store/settings.h"
#include "games/joust/hill/roster.h"

enum { PAIRING_SETTING_COUNT = 2 * JOUST_RULE_SET_COUNT, PAIRING_FEATURED = 3 };

extern const struct setting pairing_settings[PAIRING_SETTING_COUNT];

/* A zeroed pairing is ready for pairing_load. Release it with pairing_free. */
struct pairing {
    const struct joust_rules *rules;
    char *keys[2];
    struct warrior *warriors[2];
};

/* The house hill and then the lessons, all compiled for those rules. Release with roster_free. */
struct roster pairing_bundled(const struct joust_rules *rules);

/* Two bundled warriors that make a good match: the default pair for 0, and others in turn. */
struct pairing pairing_featured(const struct joust_rules *rules, unsigned turn);

/* The same, and moves the turn on. It passes over the user's own pair, whose result may be news. */
struct pairing pairing_next_featured(struct store *store, const struct joust_rules *rules,
                                     unsigned *turn);

/* Takes up the user's rules and choices, and reads their files afresh. A choice that cannot be
 * loaded gives way to the default, and then it returns false. */
bool pairing_load(struct pairing *pairing, struct store *store, struct error *error);

struct pairing_choice {
    struct warrior *warrior;
    const char *path; /* NULL for a bundled one. */
    bool own;         /* It is in the user's own folder. */
};

/* Chooses a warrior, and remembers it. Its rules become the user's, and if they are other
 * than the pairing's it must be loaded again. */
void pairing_choose(struct pairing *pairing, struct store *store, enum joust_side side,
                    struct pairing_choice choice);

/* Whether that is the side's present choice. */
bool pairing_has(const struct pairing *pairing, enum joust_side side, struct pairing_choice choice);

/* "Next: mason v hare", as remembered, without reading any file. */
void pairing_describe(struct store *store, char *text, size_t capacity);

void pairing_free(struct pairing *pairing);

#endif
