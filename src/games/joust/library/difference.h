/* Where two versions of a text differ: all that lies between their common start and end. */
#ifndef GAMES_JOUST_LIBRARY_DIFFERENCE_H
#define GAMES_JOUST_LIBRARY_DIFFERENCE_H

#include "core/base/common.h"

/* In bytes, so it may begin or end inside a character. */
struct difference {
    size_t start;
    size_t old_end;
    size_t new_end;
};

struct difference difference_find(const char *old_text, size_t old_size, const char *new_text,
                                  size_t new_size);

/* Where an offset of the old text is in the new. One inside the difference goes to its start. */
size_t difference_follow(struct difference difference, size_t offset);

#endif
