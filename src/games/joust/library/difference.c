#include "games/joust/library/difference.h"

struct difference difference_find(const char *old_text, size_t old_size, const char *new_text,
                                  size_t new_size)
{
    size_t start = 0;
    while (start < old_size && start < new_size && old_text[start] == new_text[start]) {
        start++;
    }
    while (start < old_size && start < new_size &&
           old_text[old_size - 1] == new_text[new_size - 1]) {
        old_size--;
        new_size--;
    }
    return (struct difference){start, old_size, new_size};
}

size_t difference_follow(struct difference difference, size_t offset)
{
    if (offset >= difference.old_end) {
        return offset - difference.old_end + difference.new_end;
    }
    return offset < difference.start ? offset : difference.start;
}
