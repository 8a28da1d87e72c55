/* What the shared part of file.h and each system's own part ask of one another. */
#ifndef CORE_OS_FILE_SYSTEM_H
#define CORE_OS_FILE_SYSTEM_H

#include "core/os/file.h"

/* For reading bytes. */
FILE *file_system_open(const char *path, struct error *error);

/* A path that goes on naming the same file after that has been replaced. The caller frees it. */
char *file_system_follow_links(const char *path);

/* The part of file_check_write that asks the system. */
bool file_system_try_write(const char *path, struct error *error);

/* Returns whether to go on. */
typedef bool file_visitor(void *context, const char *name);

/* Gives every name in the folder, those that begin with a dot too. */
bool file_system_visit(const char *folder, file_visitor *visit, void *context, struct error *error);

/* Whether it is certain that no process has that id. */
bool file_system_has_ended(long process);

/* The path at which a process writes what will replace `target`, for the caller to free. It clears
 * what killed writers of the same file have left, as far as a short search finds it. */
char *file_temporary_beside(const char *target, long process);

#endif
