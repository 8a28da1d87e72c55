#include "core/online/message.h"

#include "core/net/codec.h"

#include <assert.h>
#include <string.h>

enum { HAS_ECHO = 1, HAS_STATUS = 2, HAS_EXCHANGE = 4, ALL_SEATS = (1 << SIM_MAX_SEATS) - 1 };

_Static_assert(SIM_MAX_OPTIONS == 16 && SIM_MAX_SEATS == 4 && SIM_PLAYER_COUNT == 6,
               "these are part of the protocol");

static void code_id(struct codec *codec, char id[PACKET_ID_SIZE])
{
    codec_text(codec, id, PACKET_ID_SIZE);
    codec_require(codec, codec->out != NULL || online_is_id(id));
}

static void code_player(struct codec *codec, struct online_player *player)
{
    player->kind = (enum sim_player)codec_up_to(codec, player->kind, SIM_PLAYER_COUNT - 1);
    codec_text(codec, player->name, sizeof player->name);
    code_id(codec, player->character);
}

static void code_terms(struct codec *codec, struct online_terms *terms)
{
    struct sim_setup *setup = &terms->setup;
    code_id(codec, terms->game);
    terms->newest_rules = codec_u16(codec, terms->newest_rules);
    terms->options_hash = codec_u32(codec, terms->options_hash);
    setup->rules_version = codec_u16(codec, setup->rules_version);
    setup->seed = codec_u64(codec, setup->seed);
    setup->versus = codec_bool(codec, setup->versus);
    codec_bytes(codec, setup->options, sizeof setup->options);
    setup->seat_count = codec_up_to(codec, setup->seat_count, SIM_MAX_SEATS);
    for (int seat = 0; seat < setup->seat_count; seat++) {
        code_player(codec, &terms->seats[seat]);
    }
    code_id(codec, terms->court);
}

static void code_status(struct codec *codec, struct status *status)
{
    status->role = (enum status_role)codec_up_to(codec, status->role, STATUS_HOST);
    status->farewell = (enum farewell)codec_up_to(codec, status->farewell, FAREWELL_BUSY);
    if (status->role == STATUS_DOORKEEPER) {
        status->asking = codec_bool(codec, status->asking);
        return;
    }
    status->round = codec_u16(codec, status->round);
    status->ending = (enum online_ending)codec_up_to(codec, status->ending, ONLINE_MISMATCH);
    status->final_ticks = codec_u32(codec, status->final_ticks);
    status->paused = codec_bool(codec, status->paused);
    status->ready_for = codec_u16(codec, status->ready_for);
    if (status->role != STATUS_HOST) {
        status->side.count = codec_up_to(codec, status->side.count, ONLINE_SIDE_SEATS);
        codec_require(codec, status->side.count > 0);
        for (int i = 0; i < status->side.count; i++) {
            code_player(codec, &status->side.players[i]);
        }
        return;
    }
    status->offer = codec_u16(codec, status->offer);
    code_terms(codec, &status->terms);
    status->terms_are_rounds = codec_bool(codec, status->terms_are_rounds);
    status->has_opponent = codec_bool(codec, status->has_opponent);
    status->opponent_ready = codec_bool(codec, status->opponent_ready);
    status->opponent_paused = codec_bool(codec, status->opponent_paused);
    status->watchers = codec_up_to(codec, status->watchers, ONLINE_MAX_WATCHERS);
}

/* A run is a number of ticks, and what each seat holds through all of them. */
static uint8_t code_run(struct codec *codec, uint8_t seats, uint8_t length,
                        uint8_t inputs[SIM_MAX_SEATS])
{
    length = codec_u8(codec, length);
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        if ((seats >> seat & 1) != 0) {
            inputs[seat] = codec_u8(codec, inputs[seat]);
        }
    }
    return length;
}

static void write_runs(struct codec *codec, struct exchange *exchange)
{
    uint32_t at = 0;
    for (int runs = 0; runs < EXCHANGE_MAX_RUNS && at < exchange->count; runs++) {
        uint8_t length = 1;
        while (length < UINT8_MAX && at + length < exchange->count &&
               memcmp(exchange->inputs[at], exchange->inputs[at + length], SIM_MAX_SEATS) == 0) {
            length++;
        }
        at += code_run(codec, exchange->seats, length, exchange->inputs[at]);
    }
}

static void read_runs(struct codec *codec, struct exchange *exchange)
{
    exchange->count = 0;
    while (!codec->failed && codec->at < codec->size) {
        uint8_t inputs[SIM_MAX_SEATS] = {0};
        const uint8_t length = code_run(codec, exchange->seats, 0, inputs);
        codec_require(codec, length > 0 && exchange->count + length <= EXCHANGE_MAX_TICKS);
        for (int i = 0; i < length && !codec->failed; i++) {
            memcpy(exchange->inputs[exchange->count++], inputs, sizeof inputs);
        }
    }
}

static void code_exchange(struct codec *codec, struct exchange *exchange)
{
    exchange->round = codec_u16(codec, exchange->round);
    exchange->received = codec_u32(codec, exchange->received);
    exchange->tick = codec_u32(codec, exchange->tick);
    exchange->lead = (int16_t)codec_u16(codec, (uint16_t)exchange->lead);
    exchange->confirmed = codec_u32(codec, exchange->confirmed);
    exchange->hash = codec_u32(codec, exchange->hash);
    exchange->seats = codec_up_to(codec, exchange->seats, ALL_SEATS);
    exchange->first = codec_u32(codec, exchange->first);
    if (codec->out != NULL) {
        write_runs(codec, exchange);
    } else {
        read_runs(codec, exchange);
    }
}

static void code_message(struct codec *codec, struct message *message)
{
    const uint8_t parts =
        codec_up_to(codec,
                    (message->has_echo ? HAS_ECHO : 0U) | (message->has_status ? HAS_STATUS : 0U) |
                        (message->has_exchange ? HAS_EXCHANGE : 0U),
                    HAS_ECHO | HAS_STATUS | HAS_EXCHANGE);
    message->has_echo = (parts & HAS_ECHO) != 0;
    message->has_status = (parts & HAS_STATUS) != 0;
    message->has_exchange = (parts & HAS_EXCHANGE) != 0;
    message->stamp = codec_u16(codec, message->stamp);
    message->echo = codec_u16(codec, message->echo);
    message->revision_seen = codec_u16(codec, message->revision_seen);
    if (message->has_status) {
        message->revision = codec_u16(codec, message->revision);
        code_status(codec, &message->status);
    }
    if (message->has_exchange) {
        code_exchange(codec, &message->exchange);
    }
}

size_t message_encode(struct message *message, uint8_t bytes[PACKET_MAX_MESSAGE])
{
    struct codec codec = codec_writer(bytes, PACKET_MAX_MESSAGE);
    code_message(&codec, message);
    assert(!codec.failed);
    return codec.at;
}

size_t message_encode_status(struct status *status, uint8_t bytes[PACKET_MAX_MESSAGE])
{
    struct codec codec = codec_writer(bytes, PACKET_MAX_MESSAGE);
    code_status(&codec, status);
    assert(!codec.failed);
    return codec.at;
}

bool message_decode(const uint8_t *bytes, size_t size, struct message *message)
{
    memset(message, 0, offsetof(struct message, exchange.inputs));
    struct codec codec = codec_reader(bytes, size);
    code_message(&codec, message);
    return codec_done(&codec);
}
