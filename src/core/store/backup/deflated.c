#include "core/store/backup/deflated.h"

#include "core/base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* What zlib puts round a deflated stream, and a zip does not (RFC 1950). */
enum { ZLIB_HEADER = 2, ZLIB_TRAILER = 4 };

struct source {
    const struct buffer *bytes;
    size_t plain_size;
    uint32_t checksum;
    size_t given;
};

uint32_t deflated_make(struct buffer *bytes)
{
    const Bytef *plain = (const Bytef *)bytes->data;
    const uint32_t checksum = (uint32_t)crc32(0, plain, (uInt)bytes->size);
    uLongf size = compressBound((uLong)bytes->size);
    Bytef *stream = memory_new(size, 1);
    if (compress2(stream, &size, plain, (uLong)bytes->size, DEFLATED_LEVEL) != Z_OK) {
        abort(); /* With that much room, only memory can run out. */
    }
    buffer_free(bytes);
    buffer_append(bytes, stream + ZLIB_HEADER, size - ZLIB_HEADER - ZLIB_TRAILER);
    free(stream);
    return checksum;
}

static zip_int64_t describe(const struct source *source, zip_stat_t *status)
{
    status->size = source->plain_size;
    status->comp_size = source->bytes->size;
    status->comp_method = ZIP_CM_DEFLATE;
    status->crc = source->checksum;
    status->valid |= ZIP_STAT_SIZE | ZIP_STAT_COMP_SIZE | ZIP_STAT_COMP_METHOD | ZIP_STAT_CRC;
    return sizeof *status;
}

static zip_int64_t give(struct source *source, void *out, zip_uint64_t room)
{
    const size_t left = source->bytes->size - source->given;
    const size_t size = room < left ? (size_t)room : left;
    memcpy(out, source->bytes->data + source->given, size);
    source->given += size;
    return (zip_int64_t)size;
}

static zip_int64_t answer(void *context, void *data, zip_uint64_t size, zip_source_cmd_t command)
{
    struct source *source = context;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_READABLE;
    case ZIP_SOURCE_STAT:
        return describe(source, data);
    case ZIP_SOURCE_OPEN:
    case ZIP_SOURCE_CLOSE:
        source->given = 0;
        return 0;
    case ZIP_SOURCE_READ:
        return give(source, data, size);
    case ZIP_SOURCE_FREE:
        free(source);
        return 0;
    default:
        return -1;
    }
}

zip_source_t *deflated_source(zip_t *zip, const struct buffer *bytes, size_t plain_size,
                              uint32_t checksum)
{
    struct source *source = memory_new(1, sizeof *source);
    *source = (struct source){bytes, plain_size, .checksum = checksum};
    return libzip.source_function(zip, answer, source);
}
