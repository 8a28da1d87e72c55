#include "games/joust/hill/house.h"

#include "core/base/asset.h"
#include "core/os/path.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

extern const struct asset_pack joust_warrior_pack;

static struct roster load_folder(const char *folder, const struct joust_rules *rules)
{
    struct roster roster = {0};
    for (size_t i = 0; i < joust_warrior_pack.count; i++) {
        const struct asset *file = &joust_warrior_pack.files[i];
        if (strncmp(file->name, folder, strlen(folder)) == 0 &&
            strrchr(file->name, '/') == file->name + strlen(folder)) {
            char *name = path_stem(file->name);
            struct diagnostic error;
            struct warrior *warrior = warrior_parse(name, file->data, file->size, rules, &error);
            assert(warrior != NULL);
            roster_add(&roster, warrior, NULL);
            free(name);
        }
    }
    return roster;
}

struct roster house_hill(const struct joust_rules *rules)
{
    return load_folder(rules->name, rules);
}

struct roster house_lessons(void)
{
    return load_folder("lessons", joust_rules_get(JOUST_CLASSIC));
}
