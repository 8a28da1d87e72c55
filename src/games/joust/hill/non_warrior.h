/* What else turns up in a folder of warriors. Nearly any file parses as a warrior, so it has to be
 * told by its name or its contents. A reason completes "it is ...", and NULL means none.
 * The window shows it through _(). */
#ifndef GAMES_JOUST_HILL_NON_WARRIOR_H
#define GAMES_JOUST_HILL_NON_WARRIOR_H

#include "core/os/file.h"

/* README, readme.txt and README.fr.md, but not readmetwice.bf. */
bool non_warrior_is_readme(const char *name);

const char *non_warrior_by_name(const char *name, enum file_kind kind);
const char *non_warrior_by_contents(const struct buffer *bytes);

/* Whether the shell has sent this program's output or errors to that file. */
const char *non_warrior_by_use(const struct file_info *info);

/* A table that bfjoust printed, or an empty file with a table's extension, such as `tee` has made
 * before the first table. An empty program is a warrior too, so a .txt is spared among others. */
const char *non_warrior_as_table(const char *path, const struct file_info *info,
                                 bool among_txt_warriors);

/* Whether any of those files of the folder is a .txt that holds a warrior. */
bool non_warrior_spares_txt(const char *folder, const struct file_list *list);

#endif
