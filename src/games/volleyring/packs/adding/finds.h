/* What a pack could be made of, among the files of a drop. */
#ifndef GAMES_VOLLEYRING_PACKS_ADDING_FINDS_H
#define GAMES_VOLLEYRING_PACKS_ADDING_FINDS_H

#include "core/import/haul.h"
#include "games/volleyring/packs/adding/words.h"

/* The likeliest first. */
enum volley_find_kind {
    VOLLEY_FIND_PACK,       /* A folder with player.png or court.png, and all its other files. */
    VOLLEY_FIND_ANIMATIONS, /* Pictures of one character, named for what it does in them. */
    VOLLEY_FIND_FRAMES,     /* Pictures of one size, with one name and a number. */
    VOLLEY_FIND_PICTURE,
    VOLLEY_FIND_NUMBERED, /* Pictures of one size with only numbers, which may be unrelated. */
};

struct volley_member {
    const struct haul_file *file;
    struct volley_doing doing;
};

struct volley_find {
    enum volley_find_kind kind;
    char *label; /* Its path, or what its files' paths begin with. */
    struct volley_member *members;
    size_t count;
    int promise; /* How like a character's its name is. */
};

/* They point into the haul. Release them with volley_finds_free. */
struct volley_finds {
    struct volley_find *items;
    size_t count;
    size_t capacity;
};

struct volley_finds volley_finds_in(const struct haul *haul);
void volley_finds_free(struct volley_finds *finds);

#endif
