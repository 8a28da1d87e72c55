/* Knows a file that holds what bfjoust printed: a table in any of its forms, whole or cut short.
 * Every line has to be one that it prints, or to have no command that moves, adds or loops. So a
 * warrior that quotes a table is still a warrior. */
#ifndef GAMES_JOUST_HILL_PRINTOUT_H
#define GAMES_JOUST_HILL_PRINTOUT_H

#include "core/os/file.h"

enum printout {
    PRINTOUT_BLANK, /* Nothing but space. */
    PRINTOUT_WORDS, /* No table, and no code so far. */
    PRINTOUT_TABLE,
    PRINTOUT_OTHER,
};

/* The file may have any encoding that a warrior may. Only a table is read past its first few KB. */
enum printout printout_judge(const char *path, const struct file_info *info);

/* The same for what is not in a file yet. */
bool printout_is_table(const struct buffer *bytes);

#endif
