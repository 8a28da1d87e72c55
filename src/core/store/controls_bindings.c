/* The part of controls.h that is about bindings. A device keeps its own in settings.ini, and a name
 * keeps in players.ini only those that it has changed. Beside each is its order, so that the later
 * can win without the earlier being lost. */
#include "core/store/controls.h"

#include "core/base/ascii.h"
#include "core/base/number.h"
#include "core/base/translate.h"
#include "core/input/binding_text.h"
#include "core/input/claims.h"
#include "core/store/ini_file.h"
#include "core/store/players.h"
#include "core/store/settings.h"

#include <stdio.h>
#include <string.h>

enum { HIGHEST_ORDER = INT32_MAX - 1 };

static const char topic[] = "controls";
static const char order_suffix[] = "_order";

/* The device that is being read or changed. */
struct subject {
    struct store *store;
    const struct desktop *desktop;
    struct devices *devices;
    enum device device;
};

struct ini_name {
    char text[INI_TEXT_NAME_SIZE];
};

static struct device_state *state_of(struct subject subject)
{
    return &subject.devices->states[subject.device];
}

static struct subject neighbour_of(struct subject subject)
{
    subject.device = device_neighbour(subject.device);
    return subject;
}

static const struct bindings *defaults_of(struct subject subject)
{
    return bindings_default(subject.device, state_of(subject)->identity.mapped);
}

static struct ini_name section_of(struct subject subject)
{
    const struct device_identity *identity = &state_of(subject)->identity;
    struct ini_name section;
    if (device_is_pad(subject.device)) {
        snprintf(section.text, sizeof section.text, CONTROLS_PAD_SECTION "%s %d", identity->model,
                 identity->copy);
    } else {
        snprintf(section.text, sizeof section.text, "%s keys",
                 subject.device == DEVICE_CURSOR_KEYS ? "cursor" : "second");
    }
    return section;
}

/* A name has bindings for each of these. */
static const char *kind_of(struct subject subject)
{
    if (!device_is_pad(subject.device)) {
        return "keys";
    }
    return state_of(subject)->identity.mapped ? "pad" : "joystick";
}

/* "jump_order", or with a kind "keys_jump_order". */
static struct ini_name order_key(const char *kind, enum binding_role role)
{
    struct ini_name key;
    snprintf(key.text, sizeof key.text, "%s%s%s%s", kind, kind[0] != '\0' ? "_" : "",
             bindings_role_id(role), order_suffix);
    return key;
}

static struct setting order_setting(const struct ini_name *section, const struct ini_name *key)
{
    return (struct setting){.section = section->text, .key = key->text, .count = HIGHEST_ORDER + 1};
}

static struct claim read_device_claim(struct subject subject, enum binding_role role)
{
    const struct ini_name section = section_of(subject);
    const struct ini_name key = order_key("", role);
    const struct setting order = order_setting(&section, &key);
    const struct setting setting = {.section = section.text, .key = bindings_role_id(role)};
    struct claim claim = {.source = CLAIM_DEVICE, .order = settings_get(subject.store, &order)};
    const char *text = settings_text(subject.store, &setting);
    if (text[0] != '\0') {
        if (binding_parse(subject.desktop, subject.device, text, &claim.binding)) {
            return claim;
        }
        settings_reject(subject.store, &setting,
                        device_is_pad(subject.device)
                            ? _("up to three controls, such as A, Stick up")
                            : _("up to three keys, such as W, Space"));
    }
    return (struct claim){.binding = defaults_of(subject)->roles[role], .source = CLAIM_DEFAULT};
}

/* The file may be older than the dive, and have given its controls to something else. */
static void yield_dive(struct binding *dive, struct subject subject)
{
    for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
        const struct claim other = read_device_claim(subject, role);
        for (int i = 0; i < other.binding.count && role != BINDING_DIVE && other.order == 0; i++) {
            binding_remove(dive, other.binding.codes[i]);
        }
    }
}

static struct binding_changes read_changes(struct subject subject, int player)
{
    struct binding_changes changes = {0};
    const char *text = players_text(subject.store, player, topic, kind_of(subject));
    if (!binding_changes_parse(subject.desktop, subject.device, text, &changes)) {
        players_reject(subject.store, player, topic, kind_of(subject),
                       _("controls in double quotes, such as \"left: Left; jump: Y\""));
    }
    return changes;
}

/* Release 1.0 gave a name every binding of its device as soon as it changed one. So a default with
 * no order was not chosen: it gives way to the device's own, and to the seat that it belongs to. */
static bool is_mere_copy(struct subject subject, enum binding_role role, const struct claim *named,
                         const struct claim *of_device)
{
    const struct subject neighbour = neighbour_of(subject);
    return named->order == 0 &&
           (binding_equal(&named->binding, &defaults_of(subject)->roles[role]) ||
            (binding_equal(&named->binding, &defaults_of(neighbour)->roles[role]) &&
             (state_of(neighbour)->seated || of_device->source == CLAIM_DEVICE)));
}

static void add_name(struct claims *claims, struct subject subject, int player)
{
    const struct binding_changes changes = read_changes(subject, player);
    for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
        const struct claim named = {
            changes.bindings.roles[role], CLAIM_NAME,
            players_number(subject.store, player, topic, order_key(kind_of(subject), role).text)};
        struct claim *claim = &claims->roles[role];
        if (changes.has[role] && named.order >= claim->order &&
            !is_mere_copy(subject, role, &named, claim)) {
            *claim = named;
        }
    }
}

static struct claims read_claims(struct subject subject)
{
    const struct device_state *state = state_of(subject);
    struct claims claims = {subject.device, state->identity.mapped, .seated = state->seated};
    for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
        struct claim *claim = &claims.roles[role];
        *claim = read_device_claim(subject, role);
        if (role == BINDING_DIVE && claim->source == CLAIM_DEFAULT) {
            yield_dive(&claim->binding, subject);
            yield_dive(&claim->binding, neighbour_of(subject));
        }
        claims.own.roles[role] = claim->binding;
    }
    if (state->player != PLAYERS_GUEST) {
        add_name(&claims, subject, state->player);
    }
    return claims;
}

static void load(struct subject subject)
{
    const struct subject sharing[CLAIMS_MAX_DEVICES] = {subject, neighbour_of(subject)};
    const int count = device_is_pad(subject.device) ? 1 : CLAIMS_MAX_DEVICES;
    struct claims claims[CLAIMS_MAX_DEVICES];
    struct bindings granted[CLAIMS_MAX_DEVICES];
    for (int i = 0; i < count; i++) {
        claims[i] = read_claims(sharing[i]);
    }
    claims_settle(claims, count, granted);
    for (int i = 0; i < count; i++) {
        state_of(sharing[i])->bindings = granted[i];
        for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
            state_of(sharing[i])->wanted.roles[role] = claims[i].roles[role].binding;
        }
    }
}

void controls_load(struct store *store, const struct desktop *desktop, struct devices *devices,
                   enum device device)
{
    load((struct subject){store, desktop, devices, device});
}

void controls_seat(struct store *store, const struct desktop *desktop, struct devices *devices,
                   struct seats seats, const int *players)
{
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        const int seat = seats_find(seats, device);
        devices->states[device].seated = seat >= 0;
        devices->states[device].player = seat >= 0 ? players[seat] : PLAYERS_GUEST;
    }
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        /* The second key set is loaded with the first. */
        if (devices->states[device].connected && device != DEVICE_SECOND_KEYS) {
            controls_load(store, desktop, devices, device);
        }
    }
}

/* Of every binding in the file, those of absent pads and players too. */
static int32_t latest_order(const struct ini_text *ini)
{
    int32_t latest = 0;
    for (size_t i = 0; i < ini->count; i++) {
        const char *suffix = strrchr(ini->entries[i].key, order_suffix[0]);
        uint64_t order = 0;
        struct error ignored;
        if (suffix != NULL && ascii_equal_fold(suffix, order_suffix) &&
            number_parse(ini_text_word(&ini->entries[i]).text, 0, HIGHEST_ORDER, &order,
                         &ignored)) {
            latest = int_max(latest, (int32_t)order);
        }
    }
    return latest;
}

static int32_t next_order(const struct store *store)
{
    const int32_t latest = int_max(latest_order(&store->files[STORE_SETTINGS]->ini),
                                   latest_order(&store->files[STORE_PLAYERS]->ini));
    return int_min(latest + 1, HIGHEST_ORDER);
}

static void save_for_device(struct subject subject, enum binding_role role,
                            const struct binding *binding)
{
    const struct ini_name section = section_of(subject);
    const struct ini_name key = order_key("", role);
    const struct setting order = order_setting(&section, &key);
    const struct setting setting = {.section = section.text, .key = bindings_role_id(role)};
    struct buffer text = {0};
    binding_format(subject.desktop, subject.device, binding, &text);
    settings_set_text(subject.store, &setting, text.data);
    settings_set(subject.store, &order, next_order(subject.store));
    buffer_free(&text);
}

/* NULL leaves the role to the device. */
static void save_for_name(struct subject subject, int player, enum binding_role role,
                          const struct binding *binding)
{
    struct binding_changes changes = read_changes(subject, player);
    changes.has[role] = binding != NULL;
    if (binding != NULL) {
        changes.bindings.roles[role] = *binding;
    }
    struct buffer text = {0};
    binding_changes_format(subject.desktop, subject.device, &changes, &text);
    players_set_text(subject.store, player, topic, kind_of(subject), buffer_text(&text));
    if (binding != NULL) {
        players_raise_number(subject.store, player, topic, order_key(kind_of(subject), role).text,
                             next_order(subject.store));
    }
    buffer_free(&text);
}

/* Whether the key set does that anyway. A name that kept such keys would take them from their own
 * seat whenever it moved to the other set. */
static bool works_unnamed(struct subject subject, int player, enum binding_role role,
                          const struct binding *binding)
{
    save_for_name(subject, player, role, NULL);
    load(subject);
    struct binding lacking = *binding;
    const struct binding *in_force = &state_of(subject)->bindings.roles[role];
    for (int i = 0; i < in_force->count; i++) {
        binding_remove(&lacking, in_force->codes[i]);
    }
    return lacking.count == 0 && binding_equal(in_force, &state_of(subject)->wanted.roles[role]) &&
           (binding->count > 0 || in_force->count == 0);
}

void controls_bind(struct store *store, const struct desktop *desktop, struct devices *devices,
                   enum device device, int player, const struct binding_changes *changes)
{
    const struct subject subject = {store, desktop, devices, device};
    store_begin(store);
    for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
        const struct binding *binding = &changes->bindings.roles[role];
        if (!changes->has[role]) {
            continue;
        }
        if (player == PLAYERS_GUEST) {
            save_for_device(subject, role, binding);
        } else if (device_is_pad(device) || !works_unnamed(subject, player, role, binding)) {
            save_for_name(subject, player, role, binding);
        }
    }
    store_commit_or_hold(store);
    load(subject);
}
