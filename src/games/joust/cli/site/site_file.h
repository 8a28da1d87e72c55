/* The files of a site. Each ends with a mark made from its name and its contents, so that a file
 * that someone has edited, copied or written is told from the site's own, and left alone.
 * A name is a path within the site's folder, with forward slashes. */
#ifndef GAMES_JOUST_CLI_SITE_SITE_FILE_H
#define GAMES_JOUST_CLI_SITE_SITE_FILE_H

#include "core/os/file.h"

/* Whether a file may be written there: the name is free, or has an empty file or the site's own. */
bool site_file_check(const char *folder, const char *name, bool force, struct error *error);

/* Adds the mark to the text, which must end a line. A file that would not change is not touched. */
bool site_file_write(const char *folder, const char *name, struct buffer *text,
                     struct error *error);

/* Deletes the site's own files in a folder within it, but for those named. It sorts those. */
bool site_file_prune(const char *folder, const char *inner, struct file_list *kept,
                     struct error *error);

#endif
