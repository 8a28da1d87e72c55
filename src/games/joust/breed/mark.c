#include "games/joust/breed/mark.h"

#include "core/base/hash.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define MARK_WORDS "\nbfjoust breed may replace this file until it is edited: mark 1 "

enum { MARK_SIZE = sizeof(MARK_WORDS "4294967295\n") - 1 };

struct mark {
    char text[MARK_SIZE + 1];
};

static struct mark mark_of(const void *bytes, size_t size)
{
    struct mark mark;
    snprintf(mark.text, sizeof mark.text, MARK_WORDS "%010" PRIu32 "\n",
             hash_bytes(HASH_START, bytes, size));
    return mark;
}

void mark_append(struct buffer *file)
{
    const struct mark mark = mark_of(file->data, file->size);
    buffer_append(file, mark.text, MARK_SIZE);
}

bool mark_holds(const void *bytes, size_t size)
{
    if (size < MARK_SIZE) {
        return false;
    }
    const struct mark mark = mark_of(bytes, size - MARK_SIZE);
    return memcmp((const char *)bytes + size - MARK_SIZE, mark.text, MARK_SIZE) == 0;
}

void mark_renew(struct buffer *file)
{
    assert(file->size >= MARK_SIZE);
    buffer_resize(file, file->size - MARK_SIZE);
    mark_append(file);
}
