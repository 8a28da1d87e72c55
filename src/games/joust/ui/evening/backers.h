/* The people who guess the evening's winners. Each is known by their device, and has the name and
 * colour that the party gives that. A zeroed one has nobody. */
#ifndef GAMES_JOUST_UI_EVENING_BACKERS_H
#define GAMES_JOUST_UI_EVENING_BACKERS_H

#include "core/party/party.h"
#include "core/ui/ui.h"
#include "games/joust/engine/rules.h"

struct backer {
    bool keen;   /* They had a guess at the last match. */
    bool picked; /* They have one at this, which is `side`. */
    enum joust_side side;
    int guesses; /* Of those that have been settled. */
    int right;
};

struct backers {
    struct backer of[DEVICE_COUNT];
    bool settled;
    enum joust_side winner; /* Once it is. */
};

/* The command to pick a side. A pad that does so joins the party, and is heard even by a page that
 * is deaf to it. */
void backers_offer_picks(struct backers *backers, struct ui *ui, struct party *party);

/* Whether someone who guessed last time is there, and has yet to pick. */
bool backers_are_awaited(const struct backers *backers, const struct party *party);

/* Scores the picks, once; and clears them for the next match. */
void backers_settle(struct backers *backers, enum joust_side winner);
void backers_reopen(struct backers *backers);

/* A card for each, the best first, if there is anyone. Its id is "backers". */
void backers_add(const struct backers *backers, struct ui *ui, const struct party *party);

/* Who has guessed best, or NULL if nobody has guessed. */
const char *backers_verdict(const struct backers *backers, struct ui *ui,
                            const struct party *party);

#endif
