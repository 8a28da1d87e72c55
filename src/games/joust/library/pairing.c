#include "games/joust/library/pairing.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/os/path.h"
#include "games/joust/engine/replay.h"
#include "games/joust/hill/house.h"
#include "games/joust/hill/report.h"
#include "games/joust/library/library.h"
#include "games/joust/library/rules_setting.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define USER_PREFIX LIBRARY_FOLDER "/"

const struct setting pairing_settings[PAIRING_SETTING_COUNT] = {
    [2 * JOUST_CLASSIC + JOUST_LEFT] = {.section = JOUST_GAME_ID, .key = "classic_left"},
    [2 * JOUST_CLASSIC + JOUST_RIGHT] = {.section = JOUST_GAME_ID, .key = "classic_right"},
    [2 * JOUST_MODERN + JOUST_LEFT] = {.section = JOUST_GAME_ID, .key = "modern_left"},
    [2 * JOUST_MODERN + JOUST_RIGHT] = {.section = JOUST_GAME_ID, .key = "modern_right"},
};

/* Matches that go both ways, between warriors of different kinds. */
static const char *const featured[JOUST_RULE_SET_COUNT][PAIRING_FEATURED][2] = {
    [JOUST_CLASSIC] = {{"trapper", "lesson2-decoys"},
                       {"scout", "lesson5-sprint"},
                       {"lesson3-offset", "bull"}},
    [JOUST_MODERN] = {{"hare", "scout"}, {"ferret", "scout"}, {"fox", "hare"}},
};

static const struct setting *setting_of(const struct joust_rules *rules, enum joust_side side)
{
    return &pairing_settings[2 * rules->set + side];
}

static const char *remembered_key(struct store *store, const struct joust_rules *rules,
                                  enum joust_side side)
{
    const char *key = settings_text(store, setting_of(rules, side));
    return key[0] != '\0' ? key : featured[rules->set][0][side];
}

static bool is_file(const char *key)
{
    return path_name(key) != key;
}

static bool is_users(const char *key)
{
    return strncmp(key, USER_PREFIX, strlen(USER_PREFIX)) == 0;
}

struct roster pairing_bundled(const struct joust_rules *rules)
{
    struct roster roster = house_hill(rules);
    struct roster lessons = house_lessons();
    for (size_t i = 0; i < lessons.count; i++) {
        const struct warrior *lesson = lessons.warriors[i];
        struct diagnostic error;
        struct warrior *warrior = warrior_from_text(warrior_name(lesson), warrior_text(lesson),
                                                    warrior_text_size(lesson), rules, &error);
        assert(warrior != NULL);
        roster_add(&roster, warrior, NULL);
    }
    roster_free(&lessons);
    return roster;
}

/* NULL if there is none of that name. */
static struct warrior *load_bundled(const struct joust_rules *rules, const char *name)
{
    struct roster roster = pairing_bundled(rules);
    struct warrior *found = NULL;
    for (size_t i = 0; i < roster.count && found == NULL; i++) {
        if (strcmp(warrior_name(roster.warriors[i]), name) == 0) {
            found = warrior_retain(roster.warriors[i]);
        }
    }
    roster_free(&roster);
    return found;
}

/* Takes over both the key and the warrior. */
static void seat(struct pairing *pairing, enum joust_side side, char *key, struct warrior *warrior)
{
    assert(warrior != NULL);
    free(pairing->keys[side]);
    warrior_release(pairing->warriors[side]);
    pairing->keys[side] = key;
    pairing->warriors[side] = warrior;
}

static void seat_featured(struct pairing *pairing, enum joust_side side, unsigned turn)
{
    const char *name = featured[pairing->rules->set][turn % PAIRING_FEATURED][side];
    seat(pairing, side, memory_string(name), load_bundled(pairing->rules, name));
}

struct pairing pairing_featured(const struct joust_rules *rules, unsigned turn)
{
    struct pairing pairing = {.rules = rules};
    seat_featured(&pairing, JOUST_LEFT, turn);
    seat_featured(&pairing, JOUST_RIGHT, turn);
    return pairing;
}

struct pairing pairing_next_featured(struct store *store, const struct joust_rules *rules,
                                     unsigned *turn)
{
    const char *const *names = featured[rules->set][*turn % PAIRING_FEATURED];
    const char *left = remembered_key(store, rules, JOUST_LEFT);
    const char *right = remembered_key(store, rules, JOUST_RIGHT);
    const bool chosen = (strcmp(left, names[0]) == 0 && strcmp(right, names[1]) == 0) ||
                        (strcmp(left, names[1]) == 0 && strcmp(right, names[0]) == 0);
    *turn += chosen && rules == rules_setting_get(store);
    return pairing_featured(rules, (*turn)++);
}

static bool load_side(struct pairing *pairing, struct store *store, enum joust_side side,
                      const char *key, struct error *error)
{
    struct diagnostic problem = diagnostic_of_file(_("there is no such warrior"));
    char *path = is_users(key) ? store_path(store, key) : NULL;
    if (!is_users(key) && is_file(key)) {
        path = memory_string(key);
    }
    struct warrior *warrior = path != NULL ? roster_load_file(path, pairing->rules, &problem)
                                           : load_bundled(pairing->rules, key);
    free(path);
    if (warrior != NULL) {
        seat(pairing, side, memory_string(key), warrior);
        return true;
    }
    report_diagnostic(key, &problem);
    struct buffer summary = {0};
    diagnostic_summary(&summary, &problem);
    error_format(error, "%s cannot ride: %s", key, buffer_text(&summary));
    buffer_free(&summary);
    seat_featured(pairing, side, 0);
    return false;
}

bool pairing_load(struct pairing *pairing, struct store *store, struct error *error)
{
    const struct joust_rules *rules = rules_setting_get(store);
    /* Its own keys come first, so that a choice that cannot be loaded is reported only once. */
    const bool has_keys = rules == pairing->rules;
    pairing->rules = rules;
    bool loaded = true;
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        loaded &=
            load_side(pairing, store, side,
                      has_keys ? pairing->keys[side] : remembered_key(store, rules, side), error);
    }
    return loaded;
}

static char *key_of(struct pairing_choice choice)
{
    if (choice.path == NULL) {
        return memory_string(warrior_name(choice.warrior));
    }
    return choice.own ? memory_printf(USER_PREFIX "%s", path_name(choice.path))
                      : memory_string(choice.path);
}

bool pairing_has(const struct pairing *pairing, enum joust_side side, struct pairing_choice choice)
{
    char *key = key_of(choice);
    const bool same = strcmp(key, pairing->keys[side]) == 0;
    free(key);
    return same;
}

void pairing_choose(struct pairing *pairing, struct store *store, enum joust_side side,
                    struct pairing_choice choice)
{
    const struct joust_rules *rules = warrior_rules(choice.warrior);
    char *key = key_of(choice);
    settings_set_text(store, setting_of(rules, side), key);
    if (rules == pairing->rules) {
        seat(pairing, side, key, warrior_retain(choice.warrior));
        return;
    }
    free(key);
    settings_set(store, &rules_setting, (int)rules->set);
}

static int name_size(const char *key)
{
    return (int)(is_file(key) ? path_extension(key) - path_name(key) : (ptrdiff_t)strlen(key));
}

void pairing_describe(struct store *store, char *text, size_t capacity)
{
    const struct joust_rules *rules = rules_setting_get(store);
    const char *left = remembered_key(store, rules, JOUST_LEFT);
    const char *right = remembered_key(store, rules, JOUST_RIGHT);
    snprintf(text, capacity, _("Next: %.*s v %.*s"), name_size(left), path_name(left),
             name_size(right), path_name(right));
}

void pairing_free(struct pairing *pairing)
{
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        free(pairing->keys[side]);
        warrior_release(pairing->warriors[side]);
    }
    *pairing = (struct pairing){0};
}
