/* A pack: a folder with a character, a court or both, and perhaps a ring. Those that come with the
 * game are packs like any other, but compiled in. */
#ifndef GAMES_VOLLEYRING_PACKS_PACK_H
#define GAMES_VOLLEYRING_PACKS_PACK_H

#include "games/volleyring/packs/backdrop.h"
#include "games/volleyring/packs/folder.h"
#include "games/volleyring/packs/sheet.h"

/* The files of assets/volleyring. */
extern const struct asset_pack volleyring_assets;

/* Begins the id of each bundled pack that the tour brings. No folder's name can. */
#define VOLLEY_TOUR_PREFIX "tour/"

enum { VOLLEY_ID_SIZE = 64, VOLLEY_BUNDLED_PACKS = 22 };

struct volley_character {
    const struct asset *file;   /* Of a bundled one, which stays packed until it is shown. */
    struct volley_sheet *sheet; /* Read it with volley_pack_sheet. */
};

struct volley_pack {
    char id[VOLLEY_ID_SIZE]; /* The folder's name. */
    struct volley_manifest manifest;
    bool colour_guessed; /* pack.ini gave none, so the manifest has the character's boldest. */
    /* Each is NULL if it has none. */
    struct volley_character *character;
    struct volley_backdrop *court;
    struct volley_planes *ring;
};

/* Release a pack with volley_pack_free. */
struct volley_pack volley_pack_bundled(int index);

/* Every error begins with the path of the file or folder at fault. The first adds to the folder's
 * warnings; `thorough` is as for volley_backdrop_check. The second is not, reads the folder too,
 * and gives no warnings. */
bool volley_pack_make(struct volley_pack *pack, struct volley_folder *folder, bool thorough,
                      struct error *error);
bool volley_pack_load(struct volley_pack *pack, const char *path, struct error *error);
void volley_pack_free(struct volley_pack *pack);

/* Whether a user's pack can have that id. */
bool volley_pack_check_id(const char *id, struct error *error);

/* The id that a pack in that folder has, unless the folder's name cannot be one. */
bool volley_pack_id(const char *folder, char id[VOLLEY_ID_SIZE], struct error *error);

/* Of a pack that has a character. The pack owns it. */
const struct volley_sheet *volley_pack_sheet(const struct volley_pack *pack);

#endif
