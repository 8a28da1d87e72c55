/* Gives the bytes to every parser of what comes over a network. Then, as a peer who has been let in
 * could, it gives them as exchanges to a match and to a watcher, whose replays must still play. */
#include "core/base/memory.h"
#include "core/net/code.h"
#include "core/online/remote.h"
#include "core/online/spectator.h"
#include "core/sim/playback.h"
#include "games/registry.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_FOR_EACH_MESSAGE = 8 };

static void require(bool condition)
{
    if (!condition) {
        abort();
    }
}

static void read_packet(const uint8_t *data, size_t size)
{
    struct packet packet;
    if (!packet_decode(data, size, &packet) || packet.protocol != PACKET_PROTOCOL) {
        return;
    }
    struct datagram again;
    packet_encode(&packet, &again);
    require(again.size == size && memcmp(again.bytes, data, size) == 0);
}

static void read_code(const uint8_t *data, size_t size)
{
    char *text = memory_copy(data, size);
    struct code code;
    struct error error;
    if (code_parse(text, &code, &error)) {
        require(code_parse(code_format(&code).text, &code, &error));
    }
    free(text);
}

/* Each message has a byte of length before it. */
static void play(struct round *round, const uint8_t *data, size_t size)
{
    static struct message message;
    static const uint8_t held[SIM_MAX_SEATS] = {SIM_LEFT};
    for (size_t at = 0; at < size && at + data[at] < size; at += data[at] + 1U) {
        if (!message_decode(data + at + 1, data[at], &message)) {
            continue;
        }
        if (message.has_exchange) {
            message.exchange.round = round->number;
            round_receive(round, &message.exchange);
        }
        if (message.has_status && message.status.ending != ONLINE_UNDER_WAY) {
            round->type->hear_ending(round, message.status.ending, message.status.final_ticks);
        }
        for (int i = 0; i < STEPS_FOR_EACH_MESSAGE; i++) {
            runner_advance(&round->runner, held);
        }
        round_fill(round, &message.exchange);
    }
    const struct runner *runner = &round->runner;
    struct replay replay = recording_encode(runner->recording, runner->sim, runner->confirmed, "");
    struct error error;
    struct playback *playback = playback_open(runner->sim, &replay, &error);
    require(playback != NULL);
    playback_free(playback);
    replay_free(&replay);
    runner_free(&round->runner);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct message message;
    const struct game *game = registry_games.items[0];
    const struct sim *sim = game->action->sim;
    const struct sim_setup setup = sim_default_setup(sim, 1);
    const struct online_terms own = terms_make(game->id, sim, &setup);
    struct error error;
    read_packet(data, size);
    read_code(data, size);
    if (message_decode(data, size, &message) && message.status.role == STATUS_HOST &&
        terms_check(&message.status.terms, sim, &error)) {
        play(remote_new(terms_new_match(&message.status.terms, sim), 1, 1, 0), data, size);
    }
    /* A match is dear to set up, so only for bytes that begin with a message. */
    if (size > 0 && data[0] < size && message_decode(data + 1, data[0], &message)) {
        play(remote_new(terms_new_match(&own, sim), 1, 0, 2), data, size);
        play(spectator_new(terms_new_match(&own, sim), 1), data, size);
    }
    return 0;
}
