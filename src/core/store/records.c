#include "core/store/records.h"

#include "core/base/number.h"
#include "core/store/ini_file.h"

#include <inttypes.h>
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

void records_check(struct store *store, const char *game)
{
    for (enum sim_player opponent = SIM_PERSON; opponent <= SIM_HARD; opponent++) {
        for (enum records_measure measure = 0; measure < RECORDS_MEASURES; measure++) {
            records_get(store, (struct record){game, opponent, measure});
        }
    }
}

int32_t records_get(struct store *store, struct record record)
{
    const struct ini_entry *entry =
        ini_text_find(&store->records->ini, record.game, key_of(record).text);
    uint64_t value = 0;
    struct error error;
    if (entry != NULL && !number_parse(ini_text_word(entry).text, 0, INT32_MAX, &value, &error)) {
        ini_file_warn(store->records, entry, "expected a whole number; using 0");
    }
    return (int32_t)value;
}

bool records_submit(struct store *store, struct record record, int32_t value)
{
    if (value <= 0) {
        return false;
    }
    ini_file_begin(store->records);
    const int32_t old = records_get(store, record);
    if (record.measure == RECORDS_WINS) {
        value = old + int_min(value, INT32_MAX - old);
    }
    if (value > old) {
        char text[INI_TEXT_VALUE_SIZE];
        snprintf(text, sizeof text, "%" PRId32, value);
        ini_text_set_word(&store->records->ini, record.game, key_of(record).text, text);
    }
    ini_file_commit(store->records);
    return value > old;
}
