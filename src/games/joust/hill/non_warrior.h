/* What else turns up in a folder of warriors. Nearly any file parses as a warrior, so it has to be
 * told by its name or its contents. A reason completes "it is ...", and NULL means none. */
#ifndef GAMES_JOUST_HILL_NON_WARRIOR_H
#define GAMES_JOUST_HILL_NON_WARRIOR_H

#include "core/os/file.h"

/* README, readme.txt and README.fr.md, but not readmetwice.bf. */
bool non_warrior_is_readme(const char *name);

const char *non_warrior_by_name(const char *name, enum file_kind kind);
const char *non_warrior_by_contents(const struct buffer *bytes);

#endif
