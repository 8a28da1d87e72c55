/* The name of a file in the replay folder, which also holds the title that a player gave it, so
 * that there is no index to lose. The arcade's own are GAME-DATE-TIME-NANOSECONDS.replay, and with
 * a title GAME-DATE-TIME-NANOSECONDS.TITLE.replay. Any other file has its name as its title. */
#ifndef CORE_STORE_REPLAY_FILE_H
#define CORE_STORE_REPLAY_FILE_H

#include "core/base/common.h"

enum {
    REPLAY_FILE_NAME_SIZE = 3 * 255 + 1, /* Windows allows 255 units of UTF-16. */
    REPLAY_FILE_TITLE_LENGTH = 40,       /* In characters, so that the name fits on every system. */
};

struct replay_file {
    char name[REPLAY_FILE_NAME_SIZE];
};

struct replay_title {
    char text[REPLAY_FILE_NAME_SIZE];
};

/* Whether a file of that name belongs in the list. */
bool replay_file_has_extension(const char *name);

/* With no title. The date is in nanoseconds since 1970. */
struct replay_file replay_file_make(const char *game, int64_t date);

/* Whether the arcade made the name. */
bool replay_file_is_dated(const char *name);

/* From a file that users can edit: with no name, unless the arcade may have made that one. */
struct replay_file replay_file_stored(const char *name);

/* Whether the arcade made both names, and they differ in nothing but their titles. */
bool replay_file_same_date(const char *a, const char *b);

/* Printable, and empty if it has none. */
struct replay_title replay_file_title(const struct replay_file *file);

/* A dated name with another title, of at most the length above, or with none if that is empty. It
 * is a legal name on every system, whatever the title. */
struct replay_file replay_file_with_title(const struct replay_file *dated, const char *title);

#endif
