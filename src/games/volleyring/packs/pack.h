/* A pack: a folder with a character, a court or both, and perhaps a ring. Those that come with the
 * game are packs like any other, but compiled in. */
#ifndef GAMES_VOLLEYRING_PACKS_PACK_H
#define GAMES_VOLLEYRING_PACKS_PACK_H

#include "games/volleyring/packs/folder.h"
#include "games/volleyring/packs/manifest.h"
#include "games/volleyring/packs/sheet.h"

/* The files of assets/volleyring. */
extern const struct asset_pack volleyring_assets;

enum { VOLLEY_ID_SIZE = 64, VOLLEY_BUNDLED_PACKS = 7 };

struct volley_pack {
    char id[VOLLEY_ID_SIZE]; /* The folder's name. */
    struct volley_manifest manifest;
    struct volley_sheet *sheet; /* NULL if it has no character. */
    struct volley_planes *ring; /* NULL if it has none. */
    struct buffer court;        /* A PNG that is known to be good, or empty. */
};

/* Release a pack with volley_pack_free. */
struct volley_pack volley_pack_bundled(int index);

/* Every error begins with the path of the file or folder at fault. The first adds to the folder's
 * warnings. The second reads the folder too, and gives none. */
bool volley_pack_make(struct volley_pack *pack, struct volley_folder *folder, struct error *error);
bool volley_pack_load(struct volley_pack *pack, const char *path, struct error *error);
void volley_pack_free(struct volley_pack *pack);

/* The id that a pack in that folder has, unless the folder's name cannot be one. */
bool volley_pack_id(const char *folder, char id[VOLLEY_ID_SIZE], struct error *error);

/* Unpacks at least so many of the middle rows of the court's picture, or with 0 all of them. The
 * caller releases it with canvas_free. */
struct canvas volley_pack_court(const struct volley_pack *pack, int rows);

#endif
