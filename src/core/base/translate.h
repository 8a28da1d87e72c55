/* Marks the text that a player reads, in gettext's way. Until a language is chosen, which only the
 * window does, every text is itself: so nothing that a program reads is ever translated. */
#ifndef CORE_BASE_TRANSLATE_H
#define CORE_BASE_TRANSLATE_H

#include "core/base/common.h"

#ifdef __GNUC__
#define FORMAT_LIKE(argument) __attribute__((format_arg(argument)))
#else
#define FORMAT_LIKE(argument)
#endif

/* What these return lasts for as long as the program. */
const char *translate(const char *english) FORMAT_LIKE(1);
const char *translate_plural(const char *one, const char *many, int64_t count) FORMAT_LIKE(1)
    FORMAT_LIKE(2);

/* A whole sentence or label, in the player's language. */
#define _(english) translate(english)

/* The form that suits the count: `P_("%d win", "%d wins", wins)`. */
#define P_(one, many, count) translate_plural(one, many, (int64_t)(count))

/* For a table. It only marks the text, which goes through _() where it is shown. */
#define N_(english) english

/* Where one English text has two meanings: `C_("verb", "Score")`. NC_ is the same for a table, and
 * what it gives is fit only for _(). */
#define C_(context, english) translate(NC_(context, english))
#define NC_(context, english) context "\004" english

#endif
