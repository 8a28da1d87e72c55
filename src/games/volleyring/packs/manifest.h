/* A pack's text file, pack.ini. */
#ifndef GAMES_VOLLEYRING_PACKS_MANIFEST_H
#define GAMES_VOLLEYRING_PACKS_MANIFEST_H

#include "core/base/error.h"
#include "core/base/utf8.h"
#include "core/sim/variants.h"
#include "games/volleyring/packs/picture.h"
#include "games/volleyring/packs/pose.h"

enum { VOLLEY_NAME_LENGTH = 24, VOLLEY_NAME_SIZE = VOLLEY_NAME_LENGTH * UTF8_MAX_BYTES + 1 };
enum { VOLLEY_MAX_COLOURS = 4 };

/* What moves over a court's picture. */
enum volley_motion {
    VOLLEY_MOTION_NONE,
    VOLLEY_MOTION_SEA,
    VOLLEY_MOTION_BREEZE,
    VOLLEY_MOTION_SNOW,
    VOLLEY_MOTION_GULLS,
    VOLLEY_MOTION_PETALS,
    VOLLEY_MOTION_STARS,
    VOLLEY_MOTION_LIGHTS,
    VOLLEY_MOTION_STORM,
    VOLLEY_MOTION_COUNT,
};

/* How a character comes on. */
enum volley_entrance {
    VOLLEY_ENTRANCE_WALK,
    VOLLEY_ENTRANCE_TRIP,
    VOLLEY_ENTRANCE_DASH,
    VOLLEY_ENTRANCE_SLIDE,
    VOLLEY_ENTRANCE_HOP,
    VOLLEY_ENTRANCE_LEAP,
    VOLLEY_ENTRANCE_DROP,
    VOLLEY_ENTRANCE_BOUNCE,
    VOLLEY_ENTRANCE_FLUTTER,
    VOLLEY_ENTRANCE_GLIDE,
    VOLLEY_ENTRANCE_SWOOP,
    VOLLEY_ENTRANCE_SURFACE,
    VOLLEY_ENTRANCE_BREACH,
    VOLLEY_ENTRANCE_COUNT,
};

/* Whether a pack's pictures are scaled and placed by what is drawn in them. */
enum volley_fit { VOLLEY_FIT_UNSAID, VOLLEY_FIT_NO, VOLLEY_FIT_YES };

/* How a sheet is to be read. A zeroed one says nothing. */
struct volley_layout {
    struct volley_size cell;
    bool faces_left;
    struct volley_cells poses[VOLLEY_POSE_COUNT];
};

bool volley_layout_names_poses(const struct volley_layout *layout);

struct volley_manifest {
    char name[VOLLEY_NAME_SIZE];
    char court[VOLLEY_NAME_SIZE]; /* The court's name. */
    /* The character's colour, and its shades. They are dyed for a player of another colour. */
    uint32_t colours[VOLLEY_MAX_COLOURS];
    int colour_count;
    enum volley_entrance entrance;
    uint32_t walls;
    enum volley_motion motion;
    struct variants_text variants; /* Those that the court suggests. */
    enum volley_fit fit;
    struct volley_layout layout;
};

/* Changes only what the file gives a value for. Each line that it passes over adds one to the
 * warnings, which begins with the path. */
bool volley_manifest_read(struct volley_manifest *manifest, const char *path, const void *bytes,
                          size_t size, struct buffer *warnings, struct error *error);

/* Changes a file's bytes, which say what `was` does, to give the names, fit and layout of `now`.
 * All else in them stays. */
void volley_manifest_rewrite(struct buffer *file, const struct volley_manifest *was,
                             const struct volley_manifest *now);

/* Checks a name, and copies it. */
bool volley_manifest_read_name(const char *text, char name[VOLLEY_NAME_SIZE], struct error *error);

/* Fills in the names that it lacks. */
void volley_manifest_name_after(struct volley_manifest *manifest, const char *id);

#endif
