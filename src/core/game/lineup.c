#include "core/game/lineup.h"

#include "core/base/ascii.h"
#include "core/base/hash.h"
#include "core/base/utf8.h"
#include "core/ui/theme.h"

#include <stdlib.h>
#include <string.h>

enum { ALIKE = 100 }; /* Colours whose three parts differ by less than this, in all. */

int lineup_find(const struct view_choice *choices, int count, const char *id, int fallback)
{
    int found = fallback;
    for (int i = 0; i < count; i++) {
        if (strcmp(choices[i].id, id) == 0) {
            return i;
        }
        found = ascii_equal_fold(choices[i].id, id) ? i : found;
    }
    return found;
}

struct lineup_outfit lineup_outfit(const char *label)
{
    struct lineup_outfit outfit;
    utf8_copy(outfit.character, sizeof outfit.character, label);
    outfit.colour = colour_take_from(outfit.character);
    return outfit;
}

static bool has_character(const struct view_art *art, const char *id)
{
    return lineup_find(art->characters, art->character_count, id, -1) >= 0;
}

const char *lineup_guest_character(const struct view_art *art, const struct person *guest)
{
    if (has_character(art, guest->character)) {
        return guest->character;
    }
    return has_character(art, guest->other_character) ? guest->other_character : NULL;
}

void lineup_dress_guest(const struct view_art *art, struct person *guest, const char *id)
{
    if (guest->character[0] != '\0' && !has_character(art, guest->character)) {
        memcpy(guest->other_character, guest->character, sizeof guest->character);
    }
    utf8_copy(guest->character, sizeof guest->character, id);
}

static bool are_alike(uint32_t a, uint32_t b)
{
    int distance = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
        distance += abs((int)(a >> shift & UINT8_MAX) - (int)(b >> shift & UINT8_MAX));
    }
    return distance < ALIKE;
}

/* A colour that was chosen comes first, and that of an empty seat last. */
static int precedence(const struct view_context *context, int seat)
{
    const struct view_seat *shown = &context->seats[seat];
    return (2 * shown->own_colour + (shown->player != SIM_IDLE)) * SIM_MAX_SEATS - seat;
}

static bool clashes(const struct view_context *context, int seat, bool with_any)
{
    bool found = false;
    for (int other = 0; other < context->seat_count; other++) {
        found |= other != seat &&
                 (with_any || precedence(context, other) > precedence(context, seat)) &&
                 are_alike(context->seats[seat].colour, context->seats[other].colour);
    }
    return found;
}

static void tell_apart(struct view_context *context)
{
    /* No colour is like two of these, so three other seats always leave one free. */
    static const uint32_t spares[SIM_MAX_SEATS] = {0x3FC8FF, 0xFF6FB5, 0xC8F53C, 0xF5F5F5};
    for (int seat = 0; seat < context->seat_count; seat++) {
        for (size_t i = 0; i < COUNT_OF(spares) && clashes(context, seat, i > 0); i++) {
            context->seats[seat].colour = spares[i];
        }
    }
}

static int default_character(const struct view_art *art, int seat, const char *name)
{
    if (art->faces > 0 && name[0] != '\0') {
        return (int)(hash_bytes(HASH_START, name, strlen(name)) % (uint32_t)art->faces);
    }
    return seat % art->character_count;
}

struct view_context lineup_context(const struct view_art *art, const enum sim_player *players,
                                   int seat_count, const struct recording_labels *labels)
{
    struct view_context context = {
        .seat_count = seat_count,
        .court = lineup_find(art->courts, art->court_count, labels->court, 0),
    };
    for (int seat = 0; seat < seat_count; seat++) {
        struct view_seat *shown = &context.seats[seat];
        *shown = (struct view_seat){.player = players[seat],
                                    .name = labels->names[seat],
                                    .colour = theme_side_colour(sim_team(seat))};
        const struct lineup_outfit outfit = lineup_outfit(labels->characters[seat]);
        if (art->character_count > 0) {
            shown->character = lineup_find(art->characters, art->character_count, outfit.character,
                                           default_character(art, seat, shown->name));
            shown->colour = art->characters[shown->character].colour;
        }
        shown->own_colour = outfit.colour != COLOUR_NONE;
        shown->colour = shown->own_colour ? colour_rgb(outfit.colour) : shown->colour;
    }
    if (art->character_count > 0) {
        tell_apart(&context);
    }
    return context;
}

static bool lacks(const struct view_choice *choices, int count, const char *id)
{
    return id[0] != '\0' && lineup_find(choices, count, id, -1) < 0;
}

bool lineup_missing(const struct view_art *art, const struct recording_labels *labels,
                    char id[RECORDING_LABEL_SIZE])
{
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        utf8_copy(id, RECORDING_LABEL_SIZE, lineup_outfit(labels->characters[seat]).character);
        if (lacks(art->characters, art->character_count, id)) {
            return true;
        }
    }
    utf8_copy(id, RECORDING_LABEL_SIZE, labels->court);
    return lacks(art->courts, art->court_count, id);
}

void lineup_apply_settings(struct view_context *context, const struct services *services,
                           const struct game *game)
{
    context->calm = services_is_calm(services);
    for (size_t i = 0; i < game->option_count; i++) {
        context->options[i] = settings_get(services->store, &game->options[i]);
    }
}

const char *lineup_name(const struct game *game, const struct view_art *art,
                        const struct view_context *context, int seat)
{
    const struct view_seat *shown = &context->seats[seat];
    if (shown->name[0] != '\0') {
        return shown->name;
    }
    return art->character_count > 0 && art->faces == 0 ? art->characters[shown->character].name
                                                       : game_side(game, seat);
}

void lineup_name_team(const struct game *game, const struct view_art *art,
                      const struct view_context *context, int team, char *text, size_t capacity)
{
    const char *first = lineup_name(game, art, context, team);
    if (context->seat_count > SIM_TEAMS) {
        /* Translators: the two players of a team. */
        snprintf(text, capacity, _("%s and %s"), first,
                 lineup_name(game, art, context, team + SIM_TEAMS));
    } else {
        snprintf(text, capacity, "%s", first);
    }
}
