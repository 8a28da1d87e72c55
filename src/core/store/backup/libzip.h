/* The functions of libzip, less their prefix. On Linux it brings a library of cryptography with it,
 * and 1.6 MiB of memory, so there it is not loaded until a zip is wanted. */
#ifndef CORE_STORE_BACKUP_LIBZIP_H
#define CORE_STORE_BACKUP_LIBZIP_H

#include "core/base/error.h"

#include <zip.h>

#define LIBZIP_FUNCTIONS(EACH)         \
    EACH(close)                        \
    EACH(discard)                      \
    EACH(error_code_zip)               \
    EACH(error_fini)                   \
    EACH(error_init)                   \
    EACH(error_strerror)               \
    EACH(fclose)                       \
    EACH(file_add)                     \
    EACH(file_extra_field_get_by_id)   \
    EACH(file_extra_field_set)         \
    EACH(file_get_error)               \
    EACH(file_get_external_attributes) \
    EACH(file_set_external_attributes) \
    EACH(file_set_mtime)               \
    EACH(file_strerror)                \
    EACH(fopen_index)                  \
    EACH(fread)                        \
    EACH(get_name)                     \
    EACH(get_num_entries)              \
    EACH(open_from_source)             \
    EACH(set_archive_comment)          \
    EACH(set_file_compression)         \
    EACH(source_buffer)                \
    EACH(source_buffer_create)         \
    EACH(source_close)                 \
    EACH(source_error)                 \
    EACH(source_free)                  \
    EACH(source_function)              \
    EACH(source_keep)                  \
    EACH(source_open)                  \
    EACH(source_read)                  \
    EACH(source_stat)                  \
    EACH(stat_index)                   \
    EACH(strerror)

#define LIBZIP_MEMBER(name) __typeof__(zip_##name) *(name);

struct libzip {
    LIBZIP_FUNCTIONS(LIBZIP_MEMBER)
};

/* Empty until libzip_load has succeeded. Both are for one thread at a time. */
extern struct libzip libzip;
bool libzip_load(struct error *error);

#endif
