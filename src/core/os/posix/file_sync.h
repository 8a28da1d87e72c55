/* A file's name belongs to its folder, and is on the disk only once the folder is. */
#ifndef CORE_OS_POSIX_FILE_SYNC_H
#define CORE_OS_POSIX_FILE_SYNC_H

/* For after a name has been made or removed. It cannot fail: the change has been made, and some
 * file systems do not sync folders. */
void file_sync_folder_of(const char *path);

#endif
