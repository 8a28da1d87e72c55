/* The files in a pack's folder: those that are its parts, in any letter case, and the others. */
#ifndef GAMES_VOLLEYRING_PACKS_FOLDER_H
#define GAMES_VOLLEYRING_PACKS_FOLDER_H

#include "core/os/file.h"

#define VOLLEY_MANIFEST_FILE "pack.ini"
#define VOLLEY_SHEET_FILE "player.png"
#define VOLLEY_COURT_FILE "court.png"
#define VOLLEY_RING_FILE "ring.png"

/* In bytes. The second holds the largest court, even if it is noise. */
enum { VOLLEY_TEXT_LIMIT = 64 * 1024, VOLLEY_PICTURE_LIMIT = 40 * 1024 * 1024 };

enum volley_part {
    VOLLEY_PART_MANIFEST,
    VOLLEY_PART_SHEET,
    VOLLEY_PART_COURT,
    VOLLEY_PART_RING,
    VOLLEY_PART_COUNT,
};

extern const char *const volley_part_files[VOLLEY_PART_COUNT];

/* The part that a file of that name is, or VOLLEY_PART_COUNT. */
enum volley_part volley_part_named(const char *name);

struct volley_folder {
    const char *path;                    /* Borrowed. */
    char *part_paths[VOLLEY_PART_COUNT]; /* NULL for a part that it lacks. */
    struct buffer parts[VOLLEY_PART_COUNT];
    struct buffer warnings; /* A line for each thing that is passed over, beginning with a path. */
};

/* Release the folder with volley_folder_free, even if this fails. */
bool volley_folder_read(struct volley_folder *folder, const char *path, struct error *error);
void volley_folder_free(struct volley_folder *folder);

/* The first half of reading: finds the parts' paths among the folder's names, which are in byte
 * order, and warns of the others. */
void volley_folder_sort_out(struct volley_folder *folder, const struct file_list *list);

/* Whether a file or a folder looks meant for a pack, good or bad. */
bool volley_folder_suggests_pack(const char *path);

#endif
