/* A court's picture. It is large, so it stays packed until it is played on. */
#ifndef GAMES_VOLLEYRING_PACKS_BACKDROP_H
#define GAMES_VOLLEYRING_PACKS_BACKDROP_H

#include "core/job/job.h"
#include "games/volleyring/packs/manifest.h"

struct volley_backdrop {
    struct volley_size size;
    bool covers;           /* It is scaled to cover the stage. Or else its middle is shown. */
    struct buffer file;    /* Empty if it is too large to keep, and then read again */
    char *path;            /* from here. */
    struct canvas picture; /* Of one that covers, once it has been shown: no larger than need be. */
    struct job *job;       /* That makes the picture. Until it is done, it has the file too. */
    struct volley_reader *reader;
};

/* From 256x192 to 1024x512, which is all that the first packs could have. */
bool volley_backdrop_is_plain(struct volley_size size);

/* How a picture of that size is read, to become the `picture` of one that covers. */
struct volley_picture_rule volley_backdrop_rule(struct volley_size size);

/* Unless it is `thorough`, it looks no further into a large picture than its checksums. */
bool volley_backdrop_check(const void *bytes, size_t size, bool thorough, struct error *error);

/* From a file that has been checked. Release it with volley_backdrop_free. */
struct volley_backdrop *volley_backdrop_new(const void *bytes, size_t size, const char *path,
                                            enum volley_fit fit);
void volley_backdrop_free(struct volley_backdrop *backdrop);

/* Whether volley_backdrop_for would be quick. If not, a job is making it so. */
bool volley_backdrop_prepare(struct volley_backdrop *backdrop);

/* As much as a stage of that size shows, or more, to go in its middle. The caller releases it with
 * canvas_free. It is all clear if the file has since gone bad. */
struct canvas volley_backdrop_for(struct volley_backdrop *backdrop, struct volley_size stage);

/* Scales a picture until it just covers that size, and cuts off the rest evenly. */
struct canvas volley_backdrop_cover(const struct canvas *picture, struct volley_size stage);

#endif
