#include "games/joust/analysis/phrase.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A name goes into a sentence between two of its side's brackets, so that it can be found wherever
 * a translation puts it. Names are printable, and so hold none of these. */
static const char brackets[] = {[JOUST_LEFT] = '\1', [JOUST_RIGHT] = '\2', '\0'};

struct phrase phrase_name(const struct match_playback *playback, enum joust_side side)
{
    struct phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%c%s%c", brackets[side], playback->names[side],
             brackets[side]);
    return phrase;
}

struct phrase phrase_of(const char *format, ...)
{
    struct phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

struct caption phrase_caption(struct phrase phrase)
{
    struct caption caption = {0};
    struct caption_name *open = NULL;
    size_t size = 0;
    for (const char *at = phrase.text; *at != '\0'; at++) {
        const char *bracket = strchr(brackets, *at);
        if (bracket == NULL) {
            caption.text[size++] = *at;
        } else if (open != NULL) {
            open->end = size;
            open = NULL;
        } else if (caption.name_count < CAPTION_MAX_NAMES) {
            open = &caption.names[caption.name_count++];
            *open = (struct caption_name){(enum joust_side)(bracket - brackets), size, size};
        }
    }
    return caption;
}
