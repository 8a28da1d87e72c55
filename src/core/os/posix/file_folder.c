/* The part of file.h that is about folders. */
#include "core/os/file_system.h"

#include "core/base/memory.h"
#include "core/os/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FOLDER_MODE = 0777 };

void file_sync_folder_of(const char *path)
{
    /* This way, a path may end with a separator. */
    char *absolute = file_absolute_path(path);
    char *folder = path_folder(absolute);
    const int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    free(folder);
    free(absolute);
}

/* Leaves the cause of a failure in errno. */
static bool make_one(const char *path, mode_t mode)
{
    const bool made = mkdir(path, mode) == 0;
    if (made) {
        file_sync_folder_of(path);
    }
    return made;
}

bool file_make_folder(const char *path, struct error *error)
{
    char *partial = memory_string(path);
    for (char *slash = strchr(partial, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        make_one(partial, FOLDER_MODE); /* If this matters, the last one fails too. */
        *slash = '/';
    }
    free(partial);
    if (make_one(path, FOLDER_MODE)) {
        return true;
    }
    const int cause = errno;
    const bool exists = file_inspect(path).kind == FILE_FOLDER;
    errno = cause;
    return exists || ERROR_FAIL_ERRNO(error, path, "cannot make the folder");
}

char *file_temporary_path(const char *name)
{
    const char *folder = getenv("TMPDIR");
    return memory_printf("%s/%s-%lu", folder != NULL && *folder != '\0' ? folder : "/tmp", name,
                         (unsigned long)geteuid());
}

bool file_is_private_folder(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid() &&
           (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
}

bool file_make_private_folder(const char *path, struct error *error)
{
    char *parent = path_folder(path);
    const bool made = file_make_folder(parent, error) &&
                      (make_one(path, S_IRWXU) || errno == EEXIST ||
                       ERROR_FAIL_ERRNO(error, path, "cannot make the folder"));
    free(parent);
    if (made && !file_is_private_folder(path)) {
        error_format(error, "not a private folder");
        error_prefix(error, path);
        return false;
    }
    return made;
}

bool file_system_visit(const char *folder, file_visitor *visit, void *context, struct error *error)
{
    DIR *directory = opendir(folder);
    if (directory == NULL) {
        return ERROR_FAIL_ERRNO(error, folder, "cannot open the folder");
    }
    const struct dirent *entry = NULL;
    while ((entry = readdir(directory)) != NULL && visit(context, entry->d_name)) {
    }
    closedir(directory);
    return true;
}

char *file_home_folder(void)
{
    const char *home = getenv("HOME");
    return home != NULL && home[0] != '\0' ? file_absolute_path(home) : NULL;
}

/* The folder above. If `folder` is a link, that is the one above where it leads. */
static char *parent_of(const char *folder)
{
    struct stat status;
    const bool link = lstat(folder, &status) == 0 && S_ISLNK(status.st_mode);
    char *target = link ? realpath(folder, NULL) : NULL;
    char *parent = path_folder(target != NULL ? target : folder);
    free(target);
    return parent;
}

char *file_absolute_path(const char *path)
{
    char *absolute = path[0] == '/' ? memory_string("/") : realpath(".", NULL);
    if (absolute == NULL) {
        return memory_string(path); /* The working folder has been deleted. */
    }
    for (path += strspn(path, "/"); *path != '\0'; path += strspn(path, "/")) {
        char *name = memory_copy(path, strcspn(path, "/"));
        path += strlen(name);
        if (strcmp(name, ".") != 0) {
            char *next = strcmp(name, "..") == 0 ? parent_of(absolute) : path_join(absolute, name);
            free(absolute);
            absolute = next;
        }
        free(name);
    }
    return absolute;
}

void file_ignore_bad_data_home(void)
{
    const char *folder = getenv("XDG_DATA_HOME");
    if (folder != NULL && folder[0] != '/') {
        unsetenv("XDG_DATA_HOME");
    }
}
