/* Words of ours within a warrior's text. */
#ifndef GAMES_JOUST_LIBRARY_COMMENT_H
#define GAMES_JOUST_LIBRARY_COMMENT_H

#include "core/base/buffer.h"

/* Appends the words and a line end. Whatever would be code is left out, so that
 * no translation can change what a warrior does. */
void comment_append(struct buffer *text, const char *words);

#endif
