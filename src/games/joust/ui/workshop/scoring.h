/* Keeps a score in step with the workshop's text, and knows the hill that it is scored on. */
#ifndef GAMES_JOUST_UI_WORKSHOP_SCORING_H
#define GAMES_JOUST_UI_WORKSHOP_SCORING_H

#include "games/joust/analysis/scorer.h"
#include "games/joust/library/difference.h"
#include "games/joust/library/document.h"
#include "games/joust/library/hill_list.h"
#include "games/joust/ui/scores/match_list.h"

/* What a lesson asks of the user. */
struct scoring_goal {
    const char *lesson;              /* The id to mark as beaten. Borrowed; NULL for no goal. */
    const struct joust_rules *rules; /* The lesson's. */
    int wins;                        /* To beat. */
    struct warrior *opponent;        /* Borrowed; NULL for the house hill. */
    const char *advice;              /* Borrowed. Shown beside a single opponent. */
};

/* Set the first two, and restart it. Release it with scoring_free. */
struct scoring {
    struct services *services;
    struct scoring_goal goal; /* While there is one, it takes the chosen hill's place. */
    struct hill_list hills;
    const struct joust_rules *rules;
    struct scorer *scorer;
    struct match_list matches; /* The strongest opponent first. */
    struct difference since;   /* From the text that was scored to the editor's. */
    int busy_ticks;

    /* What the scorer has been given, if it has been given anything: */
    bool submitted;
    uint64_t revision;
    uint32_t name_hash;
    uint32_t base_hash;
};

void scoring_free(struct scoring *scoring);

/* Starts again, against the goal's opponents or else the chosen hill. */
void scoring_restart(struct scoring *scoring, const struct document *document);

/* These two give up any goal, and restart. A folder keeps its rules, so the second leaves it for
 * the house hill. */
void scoring_follow_chosen_hill(struct scoring *scoring, const struct document *document);
void scoring_switch_rules(struct scoring *scoring, const struct document *document);

/* Once a tick. True if the score has been renewed. */
bool scoring_update(struct scoring *scoring, const struct document *document);

/* Whether the score is of the text as it stands. */
bool scoring_is_current(const struct scoring *scoring, const struct document *document);

/* "house hill", "hill-2024" and so on: of one in the list, and of the one that is being played. */
const char *scoring_name_of_hill(const struct scoring *scoring, int index);
const char *scoring_hill_name(const struct scoring *scoring);

/* The error, or else the warning nearest after the cursor, or NULL; and its place in the text. */
const struct diagnostic *scoring_problem(const struct scoring *scoring, size_t cursor,
                                         size_t *offset);

#endif
