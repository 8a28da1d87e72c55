#include "core/online/terms.h"

#include "core/base/hash.h"
#include "core/base/translate.h"
#include "core/base/utf8.h"

#include <string.h>

bool online_is_id(const char *text)
{
    const size_t length =
        strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_/");
    return text[length] == '\0' && length < PACKET_ID_SIZE;
}

struct online_player online_player_make(enum sim_player kind, const char *name,
                                        const char *character)
{
    struct online_player player = {.kind = kind};
    packet_copy_text(player.name, sizeof player.name, name);
    utf8_copy(player.character, sizeof player.character, online_is_id(character) ? character : "");
    return player;
}

static uint32_t hash_options(const struct sim *sim)
{
    uint32_t hash = HASH_START;
    for (size_t i = 0; i < sim->option_count; i++) {
        const struct sim_option *option = &sim->options[i];
        hash = hash_bytes(hash, option->key, strlen(option->key) + 1);
        hash = hash_bytes(hash, (const uint8_t[]){option->least, option->most}, 2);
    }
    return hash;
}

struct online_terms terms_make(const char *game, const struct sim *sim,
                               const struct sim_setup *setup)
{
    struct online_terms terms = {
        .newest_rules = sim->rules_version, .options_hash = hash_options(sim), .setup = *setup};
    utf8_copy(terms.game, sizeof terms.game, game);
    return terms;
}

static void list_kinds(const struct online_terms *terms, enum sim_player kinds[SIM_MAX_SEATS])
{
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        kinds[seat] = terms->seats[seat].kind;
    }
}

void terms_seat(struct online_terms *terms, const struct sim *sim, const struct online_side *host,
                const struct online_side *guest)
{
    static const struct online_side nobody = {.count = 1};
    const struct online_side *sides[SIM_TEAMS] = {host, guest != NULL ? guest : &nobody};
    struct sim_setup *setup = &terms->setup;
    struct error error;
    setup->seat_count = sides[0]->count > 1 || sides[1]->count > 1 ? sim->max_seats : SIM_TEAMS;
    sim_choose_rules(sim, setup);
    if (!sim_check_setup(sim, setup, &error)) { /* These options have no doubles. */
        setup->seat_count = SIM_TEAMS;
        sim_choose_rules(sim, setup);
    }
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        const struct online_side *side = sides[sim_team(seat)];
        const int index = seat / SIM_TEAMS;
        terms->seats[seat] =
            index < side->count ? side->players[index] : (struct online_player){.kind = SIM_NORMAL};
    }
    enum sim_player kinds[SIM_MAX_SEATS];
    list_kinds(terms, kinds);
    setup->versus = sim_is_versus(kinds, setup->seat_count);
}

bool terms_check(const struct online_terms *terms, const struct sim *sim, struct error *error)
{
    if (sim == NULL) {
        return ERROR_FAIL(error, "the host plays '%s', which this Ringside does not have",
                          terms->game);
    }
    if (terms->newest_rules > sim->rules_version) {
        return ERROR_FAIL(error,
                          "the host has version %d of the rules of %s and this Ringside %d: this "
                          "side needs to update",
                          terms->newest_rules, terms->game, sim->rules_version);
    }
    if (terms->newest_rules < sim->rules_version) {
        return ERROR_FAIL(error,
                          "the host has version %d of the rules of %s and this Ringside %d: the "
                          "host needs to update",
                          terms->newest_rules, terms->game, sim->rules_version);
    }
    if (terms->options_hash != hash_options(sim)) {
        return ERROR_FAIL(error,
                          "the host's rules of %s have other options than these: both sides need "
                          "the same release of Ringside",
                          terms->game);
    }
    if (!sim_check_setup(sim, &terms->setup, error)) {
        error_prefix(error, _("the host's match cannot be played"));
        return false;
    }
    return true;
}

struct match *terms_new_match(const struct online_terms *terms, const struct sim *sim)
{
    enum sim_player kinds[SIM_MAX_SEATS];
    list_kinds(terms, kinds);
    struct match *match = match_new(sim, &terms->setup, kinds);
    struct recording_labels *labels = &match->recording.labels;
    for (int seat = 0; seat < terms->setup.seat_count; seat++) {
        utf8_copy(labels->names[seat], RECORDING_LABEL_SIZE, terms->seats[seat].name);
        utf8_copy(labels->characters[seat], RECORDING_LABEL_SIZE, terms->seats[seat].character);
    }
    utf8_copy(labels->court, RECORDING_LABEL_SIZE, terms->court);
    return match;
}
