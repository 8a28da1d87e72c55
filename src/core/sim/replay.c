#include "core/sim/replay.h"

#include "core/base/wire.h"

#include <assert.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

/* The preamble (signature, format version, file size, checksum of those) is the same in every
 * format version. Its own checksum is what tells a newer or a cut file from a damaged one. */
static const char signature[REPLAY_SIGNATURE_SIZE] = {'R', 'I', 'N', 'G', 'S', 'I', 'D', 'E'};
enum { CHECKSUM_SIZE = 4, PREAMBLE_SIZE = sizeof signature + 2 + 4 + CHECKSUM_SIZE };

/* Deflate cannot shrink data further than this, so a claim of more is not worth allocating for. */
enum { MAX_PACKING_RATIO = 1032 };

struct packed_body {
    const void *bytes;
    size_t size;
    size_t unpacked_size;
};

void replay_free(struct replay *replay)
{
    buffer_free(&replay->body);
}

static uint32_t checksum(const void *bytes, size_t size)
{
    return (uint32_t)crc32(0, bytes, (uInt)size);
}

static int name_count(const struct replay *replay)
{
    return replay->format_1 ? 2 : REPLAY_MAX_PLAYERS;
}

static void put_summary(struct buffer *out, const struct replay *replay)
{
    const struct replay_summary *summary = &replay->summary;
    wire_put_string(out, summary->game);
    wire_put_u16(out, summary->rules_version);
    wire_put_u64(out, (uint64_t)summary->date);
    wire_put_u64(out, summary->seed);
    for (int seat = 0; seat < name_count(replay); seat++) {
        wire_put_string(out, summary->players[seat]);
    }
    wire_put_u32(out, summary->ticks);
    wire_put_u32(out, summary->score[0]);
    wire_put_u32(out, summary->score[1]);
    wire_put_u8(out, summary->winner);
    wire_put_u32(out, summary->hash);
}

static void get_summary(struct wire *in, struct replay *replay)
{
    struct replay_summary *summary = &replay->summary;
    wire_get_string(in, summary->game, sizeof summary->game);
    summary->rules_version = wire_get_u16(in);
    summary->date = (int64_t)wire_get_u64(in);
    summary->seed = wire_get_u64(in);
    for (int seat = 0; seat < name_count(replay); seat++) {
        wire_get_string(in, summary->players[seat], sizeof summary->players[seat]);
    }
    summary->ticks = wire_get_u32(in);
    summary->score[0] = wire_get_u32(in);
    summary->score[1] = wire_get_u32(in);
    summary->winner = wire_get_u8(in);
    summary->hash = wire_get_u32(in);
}

static void put_body(struct buffer *out, const struct buffer *body)
{
    struct buffer packed = {0};
    uLongf size = compressBound((uLong)body->size);
    buffer_resize(&packed, size);
    const int status =
        compress((Bytef *)packed.data, &size, (const Bytef *)buffer_text(body), (uLong)body->size);
    assert(status == Z_OK);
    (void)status;
    wire_put_u32(out, (uint32_t)body->size);
    wire_put_block(out, packed.data, size);
    buffer_free(&packed);
}

void replay_encode(const struct replay *replay, struct buffer *out)
{
    assert(replay->body.size <= REPLAY_MAX_SIZE);
    struct buffer contents = {0};
    put_summary(&contents, replay);
    put_body(&contents, &replay->body);

    const size_t start = out->size;
    buffer_append(out, signature, sizeof signature);
    wire_put_u16(out, replay->format_1 ? 1 : REPLAY_FORMAT_VERSION);
    wire_put_u32(out, (uint32_t)(PREAMBLE_SIZE + contents.size + CHECKSUM_SIZE));
    wire_put_u32(out, checksum(out->data + start, out->size - start));
    buffer_append(out, contents.data, contents.size);
    wire_put_u32(out, checksum(contents.data, contents.size));
    buffer_free(&contents);
}

bool replay_has_signature(const void *bytes, size_t size)
{
    return size > 0 &&
           memcmp(bytes, signature, size < sizeof signature ? size : sizeof signature) == 0;
}

/* Whether the last four bytes are the checksum of those before them. */
static bool sums_up(const uint8_t *bytes, size_t size)
{
    if (size < CHECKSUM_SIZE) {
        return false;
    }
    struct wire in = wire_read(bytes + size - CHECKSUM_SIZE, CHECKSUM_SIZE);
    return wire_get_u32(&in) == checksum(bytes, size - CHECKSUM_SIZE);
}

static bool check_preamble(const uint8_t *bytes, size_t size, bool *format_1, struct error *error)
{
    if (size == 0) {
        return ERROR_FAIL(error, "the file is empty");
    }
    if (!replay_has_signature(bytes, size)) {
        return ERROR_FAIL(error, "not a Ringside replay, or damaged at its start");
    }
    if (size < PREAMBLE_SIZE) {
        return ERROR_FAIL(error, "the replay is cut short, within its header");
    }
    struct wire in = wire_read(bytes + sizeof signature, PREAMBLE_SIZE - sizeof signature);
    const unsigned version = wire_get_u16(&in);
    const size_t whole_size = wire_get_u32(&in);
    *format_1 = version == 1;
    const bool intact = sums_up(bytes, PREAMBLE_SIZE);
    if (version > REPLAY_FORMAT_VERSION) {
        return ERROR_FAIL(error,
                          intact ? "the replay is from a newer Ringside: its format version is %u, "
                                   "and this one reads up to %d"
                                 : "the replay is damaged, or from a newer Ringside: its format "
                                   "version is %u, and this one reads up to %d",
                          version, REPLAY_FORMAT_VERSION);
    }
    if (!intact || version == 0) {
        return ERROR_FAIL(error, "the replay is damaged: its header's checksum does not match");
    }
    if (size < whole_size) {
        return ERROR_FAIL(error, "the replay is cut short: %zu of its %zu bytes are here", size,
                          whole_size);
    }
    if (size > whole_size) {
        return ERROR_FAIL(error, "the replay is damaged: it should end after %zu of its %zu bytes",
                          whole_size, size);
    }
    return true;
}

static bool open_container(const uint8_t *bytes, size_t size, struct replay *replay,
                           struct packed_body *body, struct error *error)
{
    *replay = (struct replay){0};
    if (!check_preamble(bytes, size, &replay->format_1, error)) {
        return false;
    }
    if (!sums_up(bytes + PREAMBLE_SIZE, size - PREAMBLE_SIZE)) {
        return ERROR_FAIL(error, "the replay is damaged: its checksum does not match");
    }
    struct wire in = wire_read(bytes + PREAMBLE_SIZE, size - PREAMBLE_SIZE - CHECKSUM_SIZE);
    get_summary(&in, replay);
    body->unpacked_size = wire_get_u32(&in);
    body->bytes = wire_get_block(&in, &body->size);
    if (!wire_done(&in) || replay->summary.winner > 2 ||
        body->unpacked_size / MAX_PACKING_RATIO > body->size) {
        return ERROR_FAIL(error, "the replay is damaged: its summary cannot be read");
    }
    if (body->unpacked_size > REPLAY_MAX_SIZE) {
        return ERROR_FAIL(error, "the replay unpacks to more than the limit of %d MiB",
                          REPLAY_MAX_SIZE >> 20);
    }
    return true;
}

bool replay_decode_summary(const void *bytes, size_t size, struct replay_summary *summary,
                           struct error *error)
{
    struct packed_body body;
    struct replay replay;
    const bool opened = open_container(bytes, size, &replay, &body, error);
    *summary = replay.summary;
    return opened;
}

bool replay_decode(const void *bytes, size_t size, struct replay *replay, struct error *error)
{
    struct packed_body body;
    if (!open_container(bytes, size, replay, &body, error)) {
        return false;
    }
    uLongf unpacked = (uLongf)body.unpacked_size;
    buffer_resize(&replay->body, unpacked);
    if (uncompress((Bytef *)replay->body.data, &unpacked, body.bytes, (uLong)body.size) != Z_OK ||
        unpacked != body.unpacked_size) {
        replay_free(replay);
        return ERROR_FAIL(error, "the replay is damaged: its body cannot be unpacked");
    }
    return true;
}

bool replay_check_rules(const struct replay_summary *summary, uint16_t newest, struct error *error)
{
    if (summary->rules_version > newest) {
        return ERROR_FAIL(error,
                          "the replay is from a newer Ringside: its rules version is %u, and this "
                          "one has up to %u",
                          summary->rules_version, newest);
    }
    return summary->rules_version > 0 ||
           ERROR_FAIL(error, "the replay is damaged: it names no rules version");
}

bool replay_check_result(const struct replay_summary *stored, const struct replay_summary *played,
                         struct error *error)
{
    return (stored->ticks == played->ticks && stored->score[0] == played->score[0] &&
            stored->score[1] == played->score[1] && stored->winner == played->winner &&
            stored->hash == played->hash) ||
           ERROR_FAIL(error, "the replay is damaged: it does not play to the result it states");
}

bool replay_is_sound(const void *bytes, size_t size)
{
    struct replay_summary summary;
    struct error ignored;
    return replay_decode_summary(bytes, size, &summary, &ignored);
}
