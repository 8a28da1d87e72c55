#include "core/online/message.h"

#include <assert.h>
#include <string.h>

enum { HAS_ECHO = 1, HAS_STATUS = 2, HAS_EXCHANGE = 4, ALL_SEATS = (1 << SIM_MAX_SEATS) - 1 };

_Static_assert(SIM_MAX_OPTIONS == 16 && SIM_MAX_SEATS == 4 && SIM_PLAYER_COUNT == 6,
               "these are part of the protocol");

static void code_id(struct wire *wire, char id[PACKET_ID_SIZE])
{
    packet_code_text(wire, id, PACKET_ID_SIZE);
    wire_require(wire, wire->out != NULL || online_is_id(id));
}

static void code_player(struct wire *wire, struct online_player *player)
{
    player->kind = (enum sim_player)wire_up_to(wire, player->kind, SIM_PLAYER_COUNT - 1);
    packet_code_text(wire, player->name, sizeof player->name);
    code_id(wire, player->character);
}

static void code_terms(struct wire *wire, struct online_terms *terms)
{
    struct sim_setup *setup = &terms->setup;
    code_id(wire, terms->game);
    terms->newest_rules = wire_u16(wire, terms->newest_rules);
    terms->options_hash = wire_u32(wire, terms->options_hash);
    setup->rules_version = wire_u16(wire, setup->rules_version);
    setup->seed = wire_u64(wire, setup->seed);
    setup->versus = wire_bool(wire, setup->versus);
    wire_bytes(wire, setup->options, sizeof setup->options);
    setup->seat_count = wire_up_to(wire, setup->seat_count, SIM_MAX_SEATS);
    for (int seat = 0; seat < setup->seat_count; seat++) {
        code_player(wire, &terms->seats[seat]);
    }
    code_id(wire, terms->court);
}

static void code_status(struct wire *wire, struct status *status)
{
    status->role = (enum status_role)wire_up_to(wire, status->role, STATUS_HOST);
    status->farewell = (enum farewell)wire_up_to(wire, status->farewell, FAREWELL_BUSY);
    status->away = wire_bool(wire, status->away);
    if (status->role == STATUS_DOORKEEPER) {
        status->asking = wire_bool(wire, status->asking);
        return;
    }
    status->round = wire_u16(wire, status->round);
    status->ending = (enum online_ending)wire_up_to(wire, status->ending, ONLINE_MISMATCH);
    status->final_ticks = wire_u32(wire, status->final_ticks);
    status->paused = wire_bool(wire, status->paused);
    status->ready_for = wire_u16(wire, status->ready_for);
    if (status->role != STATUS_HOST) {
        status->side.count = wire_up_to(wire, status->side.count, ONLINE_SIDE_SEATS);
        wire_require(wire, status->side.count > 0);
        for (int i = 0; i < status->side.count; i++) {
            code_player(wire, &status->side.players[i]);
        }
        return;
    }
    status->offer = wire_u16(wire, status->offer);
    code_terms(wire, &status->terms);
    status->terms_are_rounds = wire_bool(wire, status->terms_are_rounds);
    status->has_opponent = wire_bool(wire, status->has_opponent);
    status->opponent_ready = wire_bool(wire, status->opponent_ready);
    status->opponent_paused = wire_bool(wire, status->opponent_paused);
    status->watchers = wire_up_to(wire, status->watchers, ONLINE_MAX_WATCHERS);
}

/* A run is a number of ticks, and what each seat holds through all of them. */
static uint8_t code_run(struct wire *wire, uint8_t seats, uint8_t length,
                        uint8_t inputs[SIM_MAX_SEATS])
{
    length = wire_u8(wire, length);
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        if ((seats >> seat & 1) != 0) {
            inputs[seat] = wire_u8(wire, inputs[seat]);
        }
    }
    return length;
}

static void write_runs(struct wire *wire, struct exchange *exchange)
{
    uint32_t at = 0;
    for (int runs = 0; runs < EXCHANGE_MAX_RUNS && at < exchange->count; runs++) {
        uint8_t length = 1;
        while (length < UINT8_MAX && at + length < exchange->count &&
               memcmp(exchange->inputs[at], exchange->inputs[at + length], SIM_MAX_SEATS) == 0) {
            length++;
        }
        at += code_run(wire, exchange->seats, length, exchange->inputs[at]);
    }
}

static void read_runs(struct wire *wire, struct exchange *exchange)
{
    exchange->count = 0;
    while (!wire->failed && wire->left > 0) {
        uint8_t inputs[SIM_MAX_SEATS] = {0};
        const uint8_t length = code_run(wire, exchange->seats, 0, inputs);
        wire_require(wire, length > 0 && exchange->count + length <= EXCHANGE_MAX_TICKS);
        for (int i = 0; i < length && !wire->failed; i++) {
            memcpy(exchange->inputs[exchange->count++], inputs, sizeof inputs);
        }
    }
}

static void code_exchange(struct wire *wire, struct exchange *exchange)
{
    exchange->round = wire_u16(wire, exchange->round);
    exchange->received = wire_u32(wire, exchange->received);
    exchange->tick = wire_u32(wire, exchange->tick);
    exchange->lead = (int16_t)wire_u16(wire, (uint16_t)exchange->lead);
    exchange->confirmed = wire_u32(wire, exchange->confirmed);
    exchange->hash = wire_u32(wire, exchange->hash);
    exchange->seats = wire_up_to(wire, exchange->seats, ALL_SEATS);
    exchange->first = wire_u32(wire, exchange->first);
    if (wire->out != NULL) {
        write_runs(wire, exchange);
    } else {
        read_runs(wire, exchange);
    }
}

static void code_message(struct wire *wire, struct message *message)
{
    const uint8_t parts =
        wire_up_to(wire,
                   (message->has_echo ? HAS_ECHO : 0U) | (message->has_status ? HAS_STATUS : 0U) |
                       (message->has_exchange ? HAS_EXCHANGE : 0U),
                   HAS_ECHO | HAS_STATUS | HAS_EXCHANGE);
    message->has_echo = (parts & HAS_ECHO) != 0;
    message->has_status = (parts & HAS_STATUS) != 0;
    message->has_exchange = (parts & HAS_EXCHANGE) != 0;
    message->stamp = wire_u16(wire, message->stamp);
    message->echo = wire_u16(wire, message->echo);
    message->revision_seen = wire_u16(wire, message->revision_seen);
    if (message->has_status) {
        message->revision = wire_u16(wire, message->revision);
        code_status(wire, &message->status);
    }
    if (message->has_exchange) {
        code_exchange(wire, &message->exchange);
    }
}

size_t message_encode(struct message *message, uint8_t bytes[PACKET_MAX_MESSAGE])
{
    struct wire wire = wire_write(bytes, PACKET_MAX_MESSAGE);
    code_message(&wire, message);
    assert(!wire.failed);
    return wire.used;
}

size_t message_encode_status(struct status *status, uint8_t bytes[PACKET_MAX_MESSAGE])
{
    struct wire wire = wire_write(bytes, PACKET_MAX_MESSAGE);
    code_status(&wire, status);
    assert(!wire.failed);
    return wire.used;
}

bool message_decode(const uint8_t *bytes, size_t size, struct message *message)
{
    memset(message, 0, offsetof(struct message, exchange.inputs));
    struct wire wire = wire_read(bytes, size);
    code_message(&wire, message);
    return wire_done(&wire);
}
