#include "core/store/records.h"

#include "core/store/ini_file.h"
#include "core/store/transaction.h"

#include <stdio.h>

struct key {
    char text[INI_TEXT_NAME_SIZE];
};

static struct key key_of(struct record record)
{
    static const char *const measures[RECORDS_MEASURES] = {"wins", "best_score", "longest_rally"};
    struct key key;
    snprintf(key.text, sizeof key.text, "%s_%s", sim_player_name(record.opponent),
             measures[record.measure]);
    return key;
}

static struct key section_of(struct record record)
{
    struct key section;
    snprintf(section.text, sizeof section.text, record.rules_version > 1 ? "%s %d" : "%s",
             record.game, record.rules_version);
    return section;
}

void records_check(struct store *store, const char *game, uint16_t newest_rules)
{
    struct record record = {.game = game};
    for (record.rules_version = 1; record.rules_version <= newest_rules; record.rules_version++) {
        for (record.opponent = SIM_PERSON; record.opponent <= SIM_HARD; record.opponent++) {
            for (record.measure = 0; record.measure < RECORDS_MEASURES; record.measure++) {
                records_get(store, record);
            }
        }
    }
}

int32_t records_get(struct store *store, struct record record)
{
    return ini_file_count(store->files[STORE_RECORDS], section_of(record).text,
                          key_of(record).text);
}

bool records_submit(struct store *store, struct record record, int32_t value)
{
    if (value <= 0) {
        return false;
    }
    store_begin(store);
    const int32_t old = records_get(store, record);
    transaction_edit_count(store, store->files[STORE_RECORDS],
                           record.measure == RECORDS_WINS ? EDIT_ADD_COUNT : EDIT_RAISE_COUNT,
                           section_of(record).text, key_of(record).text, value);
    const bool changed = records_get(store, record) > old;
    store_commit_or_hold(store);
    return changed;
}
