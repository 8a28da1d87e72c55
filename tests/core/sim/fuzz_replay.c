/* Fuzzes the reading of replays. Checksums would stop nearly every mutation at the door, so the
 * input is tried three ways: as it is, with its checksums mended, and as the body of each game. */
#include "core/base/utf8.h"
#include "core/base/wire.h"
#include "games/registry.h"
#include "support/testing.h"

#include <zlib.h>

/* Longer matches find nothing new, and slow the search. */
enum { MAX_TICKS = 4096 };

static void play(const struct replay *replay)
{
    struct error error;
    const struct game *game = game_of_replay(&registry_games, replay, &error);
    if (game != NULL) {
        game_verify(game, replay, NULL, &error);
    }
}

static void as_file(const void *bytes, size_t size)
{
    struct replay replay;
    struct error error;
    if (replay_decode(bytes, size, &replay, &error)) {
        play(&replay);
        replay_free(&replay);
    }
}

static void as_contents(const uint8_t *data, size_t size)
{
    enum { FRAME_SIZE = 22 };
    struct buffer file = {0};
    buffer_printf(&file, "RINGSIDE");
    wire_put_u16(&file, (uint16_t)(1 + size % REPLAY_FORMAT_VERSION));
    wire_put_u32(&file, (uint32_t)size + FRAME_SIZE);
    wire_put_u32(&file, (uint32_t)crc32(0, (const Bytef *)file.data, (uInt)file.size));
    buffer_append(&file, data, size);
    wire_put_u32(&file, (uint32_t)crc32(0, data, (uInt)size));
    as_file(file.data, file.size);
    buffer_free(&file);
}

static void as_body(const uint8_t *data, size_t size)
{
    struct wire in = wire_read(data, size);
    struct replay replay = {0};
    const struct game *game = registry_games.items[wire_get_u8(&in) % registry_games.count];
    utf8_copy(replay.summary.game, sizeof replay.summary.game, game->id);
    replay.format_1 = wire_get_u8(&in) % 2 == 1;
    replay.summary.rules_version = 1 + wire_get_u8(&in) % 2;
    replay.summary.seed = wire_get_u8(&in);
    replay.summary.ticks = wire_get_u16(&in) % MAX_TICKS;
    buffer_append(&replay.body, in.next, in.left);
    play(&replay);
    replay_free(&replay);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    as_file(data, size);
    as_contents(data, size);
    as_body(data, size);
    return 0;
}
