/* What a folder says of the things in it, beyond file.h: their names, their dates, and which are
 * links. It is for carrying files from one system to another. */
#ifndef CORE_OS_FILE_ENTRY_H
#define CORE_OS_FILE_ENTRY_H

#include "core/base/error.h"

/* Whether this system can give a file that name: a relative path, with forward slashes. The error
 * begins with it. */
bool file_entry_check_name(const char *name, struct error *error);

/* The same text for all the names that are one where letter case does not matter. The caller frees
 * it. */
char *file_entry_fold_name(const char *name);

/* It need not lead anywhere. On Windows a junction is one too. */
bool file_entry_is_link(const char *path);

/* Sets when a file was modified, in seconds since 1970, if the system lets it. */
void file_entry_set_date(const char *path, int64_t date);

/* Where a desktop keeps that program's data, as SDL_GetPrefPath says; but this makes no folder.
 * NULL if there is no such place. The caller frees it. */
char *file_entry_data_folder(const char *program);

#endif
