/* What the hall of fame keeps. Each finished cup or tournament is a file in `fame/`, with the names
 * as they were that day. Whatever is a player's own is in players.ini, so it follows a rename. */
#ifndef CORE_STORE_FAME_H
#define CORE_STORE_FAME_H

#include "core/store/players.h"
#include "core/store/replay_file.h"

enum { FAME_MAX_ENTRANTS = 16, FAME_MAX_REPLAYS = 128, FAME_ID_SIZE = 64 };

enum fame_kind { FAME_CUP, FAME_TOURNAMENT, FAME_KINDS };

struct fame_entrant {
    struct player_name name;
    int player; /* Or PLAYERS_GUEST. */
    int place;  /* From 1. Partners share one, as do those who tied. */
};

struct fame_event {
    enum fame_kind kind;
    char game[FAME_ID_SIZE];                         /* A tournament's. */
    int64_t date;                                    /* Seconds since 1970. Adding it sets this. */
    struct fame_entrant entrants[FAME_MAX_ENTRANTS]; /* The best first. */
    int entrant_count;
    struct replay_file *replays; /* In the order of play. One with no name is passed over. */
    int replay_count;
};

struct fame_id {
    char text[FAME_ID_SIZE];
};

/* These two belong in the transaction that ends the event, or takes its end back. */
struct fame_id fame_add(struct store *store, const struct fame_event *event);
void fame_remove(struct store *store, const char *id);

struct fame_list {
    struct fame_event *events; /* The newest first. */
    size_t count;
};

/* A file that cannot be read draws a warning. Release the result with fame_list_free. */
struct fame_list fame_list(struct store *store);
void fame_list_free(struct fame_list *list);

/* A player's bests, in each game. */
enum fame_measure { FAME_RALLY, FAME_COMEBACK, FAME_RUN, FAME_SCORE, FAME_MEASURES };

struct fame_best {
    int32_t value; /* 0 if there is none. */
    struct replay_file replay;
};

struct fame_best fame_best(struct store *store, int player, const char *game,
                           enum fame_measure measure);

/* Keeps it if it is better, and returns whether it is. */
bool fame_submit(struct store *store, int player, const char *game, enum fame_measure measure,
                 const struct fame_best *best);

/* The replay of one player's latest win over another. Its name is empty if there is none. */
struct replay_file fame_last_win(struct store *store, const char *game, int winner, int loser);
void fame_set_last_win(struct store *store, const char *game, int winner, int loser,
                       const struct replay_file *replay);

#endif
