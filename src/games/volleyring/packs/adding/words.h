/* What the names of downloaded files say: whose picture it is, doing what, in cells of what size.
 */
#ifndef GAMES_VOLLEYRING_PACKS_ADDING_WORDS_H
#define GAMES_VOLLEYRING_PACKS_ADDING_WORDS_H

#include "games/volleyring/packs/manifest.h"

/* Of a name such as "frog/Run (32x32).png", "knight_walk_3.png" or "knight/walk/3.png". */
struct volley_doing {
    size_t subject;        /* How much of the name comes before what is done, or before a number. */
    size_t animation;      /* How much of it all the frames of one animation have in common. */
    bool known;            /* It has a word for something that characters do... */
    enum volley_pose pose; /* ...which shows this, unless that is VOLLEY_POSE_COUNT. */
    int rank;              /* Of the animations for one pose, the least suits best. */
};

struct volley_doing volley_words_doing(const char *name);

/* Whether it has a word such as "background". */
bool volley_words_name_court(const char *name);

/* The "32x32" in its last part, or 0x0. */
struct volley_size volley_words_cell(const char *name);

/* Whether the last part of so much of the name could be in any download, as "sprites" could. */
bool volley_words_are_vague(const char *name, size_t length);

/* What to call the subject of so much of the name: "Ninja Frog". */
void volley_words_title(const char *name, size_t length, char title[VOLLEY_NAME_SIZE]);

/* As strcmp, but "walk2" comes before "walk10". */
int volley_words_compare(const char *a, const char *b);

#endif
