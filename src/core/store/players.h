/* The named players in players.ini, and whatever is remembered of each. A player is known by a
 * number that is never used again, so a name can change. Each change is saved at once. */
#ifndef CORE_STORE_PLAYERS_H
#define CORE_STORE_PLAYERS_H

#include "core/store/store.h"

enum {
    PLAYERS_GUEST = 0, /* Whoever plays with no name. Things can be remembered of them too. */
    PLAYERS_MAX = 64,
    PLAYERS_NAME_LENGTH = 15, /* In characters, of any script. */
    PLAYERS_NAME_SIZE = 64,
};

struct player_name {
    char text[PLAYERS_NAME_SIZE];
};

/* In the order that they were added. */
struct player_list {
    int ids[PLAYERS_MAX];
    int count;
};

struct player_list players_list(struct store *store);

/* Empty for the guest, and for a number that nobody has. */
struct player_name players_name(struct store *store, int id);

/* The first who has that name, in any letter case. Otherwise the guest. */
int players_find(struct store *store, const char *name);

/* Renames the player `*id`, or adds one and sets it if it is PLAYERS_GUEST. It refuses a name that
 * is blank, too long, someone else's, or a replay's word for a kind of player. */
bool players_set_name(struct store *store, int *id, const char *name, struct error *error);

void players_forget(struct store *store, int id);

/* A value is named by a topic, such as a game's id, and a key. Text is "" if unset, and is valid
 * until the next transaction or change. */
const char *players_text(struct store *store, int id, const char *topic, const char *key);
void players_set_text(struct store *store, int id, const char *topic, const char *key,
                      const char *text);

/* For a text that is a list of words: see ini_text_lists. */
void players_add_word(struct store *store, int id, const char *topic, const char *key,
                      const char *word);

/* Warns, once, that a text makes no sense. One that is unset draws no warning. */
void players_reject(struct store *store, int id, const char *topic, const char *key,
                    const char *expected);

/* Numbers only rise, so that no copy of the arcade undoes another's. */
int32_t players_number(struct store *store, int id, const char *topic, const char *key);

/* Returns the number as it then stands. */
int32_t players_raise_number(struct store *store, int id, const char *topic, const char *key,
                             int32_t least);

int32_t players_wins(struct store *store, const char *game, int winner, int loser);
void players_add_win(struct store *store, const char *game, int winner, int loser);
void players_take_win(struct store *store, const char *game, int winner, int loser);

struct players_rivalry {
    int other;
    int64_t won;
    int64_t lost;
};

/* Those whom the player has met, the most played first. Returns how many there are. */
size_t players_rivalries(struct store *store, const char *game, int player,
                         struct players_rivalry rivalries[PLAYERS_MAX]);

#endif
