/* The tournament that is under way in a game, as tournaments.ini keeps it. */
#ifndef CORE_SHELL_TOURNAMENT_SAVED_TOURNAMENT_H
#define CORE_SHELL_TOURNAMENT_SAVED_TOURNAMENT_H

#include "core/shell/match/plan.h"
#include "core/shell/tournament/schedule.h"

struct saved_tournament {
    const struct game *game;
    enum schedule_format format;
    struct sim_setup setup; /* Of every match. */
    int entrants;
    int players[SCHEDULE_MOST_ENTRANTS];              /* See players.h. */
    struct player_name names[SCHEDULE_MOST_ENTRANTS]; /* Kept here too, in case one is forgotten. */
    struct schedule_result results[SCHEDULE_MOST_MATCHES];
    int result_count;
};

/* As it now stands on disk, with each player's present name. False if there is none. One that
 * cannot be read is put by in a file of its own, with a warning. */
bool saved_tournament_load(struct store *store, const struct game *game,
                           struct saved_tournament *tournament);

/* Whether they are one tournament, at one stage. */
bool saved_tournament_is_same(const struct saved_tournament *a, const struct saved_tournament *b);

/* Each of these takes the tournament as the user saw it, and changes nothing if another copy of the
 * arcade has got there first: has begun one, played that match, or gone on to a new tournament. */
bool saved_tournament_begin(struct store *store, const struct saved_tournament *tournament);
bool saved_tournament_add_result(struct store *store, const struct saved_tournament *tournament,
                                 struct schedule_result result);
void saved_tournament_end(struct store *store, const struct saved_tournament *tournament);

struct schedule saved_tournament_schedule(const struct saved_tournament *tournament);

extern const struct choice saved_tournament_formats[SCHEDULE_FORMATS];

/* A match with those entrants in the seats. One who has never chosen a character is given one, the
 * same on either side. */
struct match_plan saved_tournament_plan(const struct saved_tournament *tournament,
                                        struct services *services, struct seats seats,
                                        const int entrants[SIM_TEAMS]);

#endif
