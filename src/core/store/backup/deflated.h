/* libzip would deflate all of a zip's files in the one call that closes it, and that is no slice.
 * So each is deflated beforehand, and libzip is told to copy it as it is. */
#ifndef CORE_STORE_BACKUP_DEFLATED_H
#define CORE_STORE_BACKUP_DEFLATED_H

#include "core/base/buffer.h"
#include "core/store/backup/libzip.h"

enum { DEFLATED_LEVEL = 6 };

/* Deflates the bytes in place, and returns the CRC-32 of what they were. */
uint32_t deflated_make(struct buffer *bytes);

/* It borrows the bytes. */
zip_source_t *deflated_source(zip_t *zip, const struct buffer *bytes, size_t plain_size,
                              uint32_t checksum);

#endif
