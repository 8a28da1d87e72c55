#include "core/store/controls.h"

#include "core/base/ascii.h"
#include "core/input/labels.h"
#include "core/store/ini_text.h"
#include "core/store/settings.h"

#include <stdio.h>
#include <string.h>

static const char nothing[] = "none";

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

/* Names separated by commas. */
static bool parse_binding(const struct desktop *desktop, enum device device, const char *text,
                          struct binding *binding)
{
    *binding = (struct binding){0};
    if (ascii_equal_fold(text, nothing)) {
        return true;
    }
    while (*text != '\0' && binding->count < BINDING_MAX_CODES) {
        const size_t size = strcspn(text, ",");
        size_t trimmed = size;
        while (trimmed > 0 && text[trimmed - 1] == ' ') {
            trimmed--;
        }
        char name[INI_TEXT_VALUE_SIZE];
        snprintf(name, sizeof name, "%.*s", (int)trimmed, text);
        const int code = label_parse(desktop, device, name);
        if (code == INPUT_NO_CODE) {
            return false;
        }
        binding->codes[binding->count++] = code;
        text += size + strspn(text + size, ", ");
    }
    return *text == '\0';
}

void controls_load(struct store *store, const struct desktop *desktop, struct devices *devices,
                   enum device device)
{
    struct device_state *state = &devices->states[device];
    const struct section section = section_of(devices, device);
    state->bindings = *bindings_default(device, state->identity.mapped);
    for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
        const struct setting setting = {.section = section.text, .key = bindings_role_name(role)};
        const char *text = settings_text(store, &setting);
        struct binding binding;
        if (text[0] == '\0') {
            continue;
        }
        if (parse_binding(desktop, device, text, &binding)) {
            state->bindings.roles[role] = binding;
        } else {
            settings_reject(store, &setting,
                            device_is_pad(device) ? "up to three controls, such as A, Stick up"
                                                  : "up to three keys, such as W, Space");
        }
    }
}

void controls_bind(struct store *store, const struct desktop *desktop, struct devices *devices,
                   enum device device, enum binding_role role, const struct binding *binding)
{
    struct buffer text = {0};
    for (int i = 0; i < binding->count; i++) {
        buffer_printf(&text, "%s%s", i > 0 ? ", " : "",
                      label_stored(desktop, device, binding->codes[i]).text);
    }
    const struct section section = section_of(devices, device);
    const struct setting setting = {.section = section.text, .key = bindings_role_name(role)};
    settings_set_text(store, &setting, binding->count > 0 ? text.data : nothing);
    devices->states[device].bindings.roles[role] = *binding;
    buffer_free(&text);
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
