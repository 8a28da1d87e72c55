#include "core/game/lineup.h"

#include "core/base/ascii.h"
#include "core/base/hash.h"
#include "core/base/utf8.h"
#include "core/party/colour.h"
#include "core/ui/theme.h"

#include <string.h>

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
