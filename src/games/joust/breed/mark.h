/* The last line of a bred warrior's file, by which it is known that nobody has edited the rest. It
 * holds a checksum, and no command. docs/players/bfjoust.md gives its form, which must never
 * change. */
#ifndef GAMES_JOUST_BREED_MARK_H
#define GAMES_JOUST_BREED_MARK_H

#include "core/base/buffer.h"

void mark_append(struct buffer *file);

/* Whether the file ends with a mark that fits all that comes before it. */
bool mark_holds(const void *bytes, size_t size);

/* Makes the mark that a file ends with fit again. Only its digits change. */
void mark_renew(struct buffer *file);

#endif
