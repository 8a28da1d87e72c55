/* Brings a challenger to a club's hill, as the work of a job. It plays the warriors that the folder
 * holds now, however they came there, and nothing changes until its last slice. */
#ifndef GAMES_JOUST_HILL_CLUB_SUBMISSION_H
#define GAMES_JOUST_HILL_CLUB_SUBMISSION_H

#include "games/joust/hill/club/charter.h"
#include "games/joust/hill/club/folder.h"
#include "games/joust/hill/roster.h"
#include "games/joust/hill/tournament.h"

enum { SUBMISSION_USUAL_SIZE = 40 };

/* All of it is borrowed. */
struct submission_request {
    const char *folder; /* It is made if it is missing. */
    const char *name;
    const char *extension; /* Of the challenger's own file. */
    const struct buffer *bytes;
    /* What a new hill records, and an old one must have. A size of 0 asks for the usual one, or
     * for whichever the hill has. */
    struct charter terms;
    bool test; /* It changes nothing. */
};

/* Set the request, and zero the rest. Release it with submission_free. */
struct submission {
    struct submission_request request;

    /* Read these once the work has finished: */
    bool ok;
    struct error error;   /* Unless it is ok. */
    struct roster roster; /* What the folder held. */
    struct charter charter;
    bool founds; /* The hill is new. */
    struct club_entry entry;

    /* The work's own: */
    struct club_hold hold;
    struct roster_loader *loader;
    struct tournament *tournament;
};

/* A job_step, whose context is the submission. The job's progress counts matches. */
bool submission_step(struct job *job, void *context);

void submission_free(struct submission *submission);

#endif
