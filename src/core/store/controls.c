#include "core/store/controls.h"

#include "core/base/ini_text.h"
#include "core/store/settings.h"

#include <stdio.h>

struct section {
    char text[INI_TEXT_NAME_SIZE];
};

/* It is a whole model's, so its section has no number. */
static struct setting ignore_setting(const struct device_identity *identity,
                                     struct section *section)
{
    snprintf(section->text, sizeof section->text, CONTROLS_PAD_SECTION "%s", identity->model);
    return (struct setting){
        .section = section->text, .key = "ignore", .choices = choice_off_on, .count = 2};
}

static bool is_ignored(void *store, const struct device_identity *identity)
{
    struct section section;
    const struct setting setting = ignore_setting(identity, &section);
    return settings_get(store, &setting) != 0;
}

void controls_apply_ignored(struct store *store, struct devices *devices)
{
    devices->is_ignored = is_ignored;
    devices->ignored_context = store;
}

void controls_ignore(struct store *store, struct devices *devices,
                     const struct device_identity *model, bool ignored)
{
    struct section section;
    const struct setting setting = ignore_setting(model, &section);
    settings_set(store, &setting, ignored);
    devices_ignore(devices, model, ignored);
}

void controls_reload(struct store *store, const struct desktop *desktop, struct devices *devices)
{
    for (size_t i = 0; devices->is_ignored != NULL && i < DEVICES_MAX_JOYSTICKS; i++) {
        const struct joystick *joystick = &devices->joysticks[i];
        if (joystick->attached && devices->is_ignored(devices->ignored_context,
                                                      &joystick->identity) != joystick->ignored) {
            devices_ignore(devices, &joystick->identity, !joystick->ignored);
        }
    }
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        if (devices->states[device].connected) {
            controls_load(store, desktop, devices, device);
        }
    }
}

/* Its values are the seats', plus one. */
static struct setting seat_setting(const char *game, int side)
{
    static const struct choice holders[SEAT_COUNT + 1] = {
        {.id = "auto"},   {.id = "cursor keys"}, {.id = "second keys"}, {.id = "pad 1"},
        {.id = "pad 2"},  {.id = "pad 3"},       {.id = "pad 4"},       {.id = "pad 5"},
        {.id = "pad 6"},  {.id = "pad 7"},       {.id = "pad 8"},       {.id = "easy"},
        {.id = "normal"}, {.id = "hard"},
    };
    return (struct setting){.section = game,
                            .key = side == 0 ? "seat1" : "seat2",
                            .choices = holders,
                            .count = SEAT_COUNT + 1};
}

struct seats controls_load_seats(struct store *store, const char *game)
{
    struct seats seats = {.count = SIM_TEAMS};
    for (int side = 0; side < seats.count; side++) {
        const struct setting setting = seat_setting(game, side);
        seats.of[side] = (enum seat)(settings_get(store, &setting) - 1);
    }
    return seats;
}

void controls_save_seat(struct store *store, const char *game, int side, enum seat seat)
{
    const struct setting setting = seat_setting(game, side);
    settings_set(store, &setting, seat + 1);
}
