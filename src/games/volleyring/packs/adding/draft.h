/* A pack in the making: one find, and what the user has said of it. */
#ifndef GAMES_VOLLEYRING_PACKS_ADDING_DRAFT_H
#define GAMES_VOLLEYRING_PACKS_ADDING_DRAFT_H

#include "core/job/job.h"
#include "games/volleyring/packs/adding/collage.h"
#include "games/volleyring/packs/pack.h"

/* A sheet's cells, and which of them make each pose. */
struct volley_cutting {
    struct volley_size cell;
    struct volley_cells poses[VOLLEY_POSE_COUNT];
    bool in_order; /* So pack.ini need name no pose. */
};

struct volley_draft {
    const struct volley_find *find;
    /* The files that it would have. A picture is both sheet and court until it is saved. */
    const struct haul_file *parts[VOLLEY_PART_COUNT];
    struct buffer warnings;
    bool broken; /* It can never be saved, and only `fault` and `warnings` say anything. */
    struct error fault;

    struct volley_manifest given;    /* By its pack.ini. */
    struct volley_manifest manifest; /* As it is to be. */
    bool has_character;
    bool has_court;
    bool renamed;

    struct canvas picture; /* The sheet's. */
    struct volley_grid grid;
    struct volley_size likely; /* The cell that was guessed. */
    struct volley_cutting cutting;
    struct volley_cutting own;  /* The last that was no guess, to come back to with its cell. */
    bool guessed;               /* Nobody has yet agreed to the cell or the poses. */
    struct volley_sheet *sheet; /* NULL, with a fault, if it cannot be cut so. */

    struct canvas scenery; /* The court's picture, as a backdrop that covers keeps it. */

    /* For loading. */
    bool begun;
    struct volley_reader *reader;
    enum volley_part reading;
    struct volley_collage *collage;
    struct haul_file pasted; /* The collage's sheet. */
};

/* It borrows the find. Release it with volley_draft_free. */
struct volley_draft *volley_draft_new(const struct volley_find *find);
void volley_draft_free(struct volley_draft *draft); /* Accepts NULL. */

/* A job's step, for a draft, which reads what that still lacks. Run it at first, and after a change
 * of kind. */
bool volley_draft_load(struct job *job, void *context);

/* Of a picture that could be either. */
bool volley_draft_can_be_either(const struct volley_draft *draft);
void volley_draft_change_kind(struct volley_draft *draft);

/* The character's, or else the court's. */
char *volley_draft_name(struct volley_draft *draft);

/* Whether `fit` makes a difference that is worth asking about, and what it comes to. */
bool volley_draft_has_plain_part(const struct volley_draft *draft);
bool volley_draft_is_fitted(const struct volley_draft *draft);

/* The next width, or height, that the sheet divides into. It is the present one if there is none.
 */
struct volley_size volley_draft_next_cell(const struct volley_draft *draft, bool down, int step);

/* False, with no change, if the sheet cannot be cut so. */
bool volley_draft_set_cell(struct volley_draft *draft, struct volley_size cell);
void volley_draft_set_pose(struct volley_draft *draft, enum volley_pose pose,
                           const struct volley_cells *cells);

/* After any other change to the manifest. */
void volley_draft_cut(struct volley_draft *draft);

#endif
