/* Paths as strings, in the form that the system spells them. Nothing here touches the disk. */
#ifndef CORE_OS_PATH_H
#define CORE_OS_PATH_H

#include "core/base/common.h"

/* The length of what a path starts from: "/", and on Windows "C:\", "C:" or "\\server\share\". */
size_t path_root_length(const char *path);

/* The caller frees the result. On Windows it uses a backslash if the folder does. */
char *path_join(const char *folder, const char *name);

/* What follows the last separator. Points into `path`. */
const char *path_name(const char *path);

/* The name's last extension, with its dot, or the empty end of `path` if it has none. */
const char *path_extension(const char *path);

/* The name without its last extension. The caller frees the result. */
char *path_stem(const char *path);

/* The folder that holds `path`: "." for a bare name, and a root for itself.
 * The caller frees the result. */
char *path_folder(const char *path);

/* Whether, on any system, a name that is meant to be within a folder would be outside it. */
bool path_leads_out(const char *name);

#endif
