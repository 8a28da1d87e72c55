#include "core/store/controls.h"

#include "core/input/binding_text.h"
#include "core/store/ini_text.h"
#include "core/store/settings.h"

#include <stdio.h>

struct section {
    char text[INI_TEXT_NAME_SIZE];
};

static struct section section_of(const struct devices *devices, enum device device)
{
    const struct device_identity *identity = &devices->states[device].identity;
    struct section section;
    if (device_is_pad(device)) {
        snprintf(section.text, sizeof section.text, CONTROLS_PAD_SECTION "%s %d", identity->model,
                 identity->copy);
    } else {
        snprintf(section.text, sizeof section.text, "%s keys",
                 device == DEVICE_CURSOR_KEYS ? "cursor" : "second");
    }
    return section;
}

/* Returns whether the file says what dives. */
static bool read_bindings(struct store *store, const struct desktop *desktop,
                          const struct devices *devices, enum device device,
                          struct bindings *bindings)
{
    const struct section section = section_of(devices, device);
    bool has_dive = false;
    *bindings = *bindings_default(device, devices->states[device].identity.mapped);
    for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
        const struct setting setting = {.section = section.text, .key = bindings_role_name(role)};
        const char *text = settings_text(store, &setting);
        if (text[0] == '\0') {
            continue;
        }
        if (binding_parse(desktop, device, text, &bindings->roles[role])) {
            has_dive = has_dive || role == BINDING_DIVE;
        } else {
            settings_reject(store, &setting,
                            device_is_pad(device) ? "up to three controls, such as A, Stick up"
                                                  : "up to three keys, such as W, Space");
        }
    }
    return has_dive;
}

/* Leaves the dive only those controls that have no other use in `others`. */
static void yield_dive(struct binding *dive, const struct bindings *others)
{
    struct binding kept = {0};
    for (int i = 0; i < dive->count; i++) {
        bool taken = false;
        for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
            taken = taken ||
                    (role != BINDING_DIVE && binding_has(&others->roles[role], dive->codes[i]));
        }
        if (!taken) {
            kept.codes[kept.count++] = dive->codes[i];
        }
    }
    *dive = kept;
}

void controls_load(struct store *store, const struct desktop *desktop, struct devices *devices,
                   enum device device)
{
    struct bindings *bindings = &devices->states[device].bindings;
    if (read_bindings(store, desktop, devices, device, bindings)) {
        return;
    }
    /* The file may be older than the dive, and have given its controls to something else. */
    yield_dive(&bindings->roles[BINDING_DIVE], bindings);
    if (!device_is_pad(device)) {
        struct bindings other_keys;
        read_bindings(store, desktop, devices,
                      device == DEVICE_CURSOR_KEYS ? DEVICE_SECOND_KEYS : DEVICE_CURSOR_KEYS,
                      &other_keys);
        yield_dive(&bindings->roles[BINDING_DIVE], &other_keys);
    }
}

void controls_bind(struct store *store, const struct desktop *desktop, struct devices *devices,
                   enum device device, enum binding_role role, const struct binding *binding)
{
    struct buffer text = {0};
    binding_format(desktop, device, binding, &text);
    const struct section section = section_of(devices, device);
    const struct setting setting = {.section = section.text, .key = bindings_role_name(role)};
    settings_set_text(store, &setting, text.data);
    devices->states[device].bindings.roles[role] = *binding;
    buffer_free(&text);
}

/* It is a whole model's, so its section has no number. */
static struct setting ignore_setting(const struct device_identity *identity,
                                     struct section *section)
{
    snprintf(section->text, sizeof section->text, CONTROLS_PAD_SECTION "%s", identity->model);
    return (struct setting){
        .section = section->text, .key = "ignore", .names = settings_off_on, .count = 2};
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

/* Its values are the seats', plus one. */
static struct setting seat_setting(const char *game, int side)
{
    static const char *const names[SEAT_COUNT + 1] = {
        "auto",  "cursor keys", "second keys", "pad 1", "pad 2", "pad 3",  "pad 4",
        "pad 5", "pad 6",       "pad 7",       "pad 8", "easy",  "normal", "hard",
    };
    return (struct setting){.section = game,
                            .key = side == 0 ? "seat1" : "seat2",
                            .names = names,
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
