/* Sprite sheets and courts such as people download, for tests. */
#ifndef TESTS_GAMES_VOLLEYRING_PACKS_DRAWING_H
#define TESTS_GAMES_VOLLEYRING_PACKS_DRAWING_H

#include "games/volleyring/packs/picture.h"
#include "support/scratch.h"

enum { DRAWING_COAT = 0xE8582C, DRAWING_NOSE = 0xFFC94A, DRAWING_SKY = 0x58A8F0 };

/* A bird of 12x14 pixels in each cell. It faces right, and its badge tells which cell it is in. */
enum { DRAWING_WIDTH = 12, DRAWING_HEIGHT = 14 };

struct drawing {
    struct volley_size cell;
    int columns; /* 0 means 1, for these three. */
    int rows;
    int scale;
    int raised; /* How far its feet are above the bottom of the cell. */
    int first;  /* The number on the first cell's badge. */
    bool faces_left;
};

uint32_t drawing_badge(int number);

/* Release these with canvas_free. The court's quarters have the badges of 0 to 3 in their corners.
 */
struct canvas drawing_sheet(struct drawing drawing);
struct canvas drawing_court(int width, int height);

/* Frees the picture, and returns the file's path. */
const char *drawing_save(struct scratch *scratch, const char *name, struct canvas picture);

/* Zips the files of those names, which end with NULL, from that folder of the scratch one. */
const char *drawing_zip(struct scratch *scratch, const char *name, const char *folder,
                        const char *const *files);

/* "download.zip": two characters with a file for each animation, a court, and litter. */
const char *drawing_download(struct scratch *scratch);

#endif
