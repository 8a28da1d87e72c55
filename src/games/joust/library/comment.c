#include "games/joust/library/comment.h"

#include <string.h>

void comment_append(struct buffer *text, const char *words)
{
    for (; *words != '\0'; words++) {
        if (strchr("+-<>[].,(){}*%", *words) == NULL) {
            buffer_append(text, words, 1);
        }
    }
    buffer_printf(text, "\n");
}
