/* Who is shown in each seat of a match: their name, character and colour. */
#ifndef CORE_GAME_LINEUP_H
#define CORE_GAME_LINEUP_H

#include "core/game/game.h"
#include "core/party/party.h"
#include "core/sim/recording.h"

/* The place of an id among the choices, or `fallback` if they lack it. Letter case matters only
 * where two ids differ by nothing else. */
int lineup_find(const struct view_choice *choices, int count, const char *id, int fallback);

/* The two parts of a character's label: see colour.h. */
struct lineup_outfit {
    char character[RECORDING_LABEL_SIZE];
    enum colour colour;
};

struct lineup_outfit lineup_outfit(const char *label);

/* The id of the character that a guest has in this game, or NULL. */
const char *lineup_guest_character(const struct view_art *art, const struct person *guest);

/* Gives them one. They keep the one that they have in another game. */
void lineup_dress_guest(const struct view_art *art, struct person *guest, const char *id);

/* With no state, no aids and no options. A character or court that the art lacks gives way to the
 * default, and characters whose colours are alike are told apart. Names point into the labels. */
struct view_context lineup_context(const struct view_art *art, const enum sim_player *players,
                                   int seat_count, const struct recording_labels *labels);

/* Finds the id of a character or court that the labels ask for and the art lacks. */
bool lineup_missing(const struct view_art *art, const struct recording_labels *labels,
                    char id[RECORDING_LABEL_SIZE]);

/* Fills in the user's options, and whether they want calm. */
void lineup_apply_settings(struct view_context *context, const struct services *services,
                           const struct game *game);

/* The player's own name, or else their character's, or else that of their side. */
const char *lineup_name(const struct game *game, const struct view_art *art,
                        const struct view_context *context, int seat);

/* "Pip", or "Pip and Tern". */
void lineup_name_team(const struct game *game, const struct view_art *art,
                      const struct view_context *context, int team, char *text, size_t capacity);

#endif
