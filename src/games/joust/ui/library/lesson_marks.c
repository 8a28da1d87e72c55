#include "games/joust/ui/library/lesson_marks.h"

#include "core/base/memory.h"
#include "core/store/settings.h"
#include "games/joust/engine/replay.h"

#include <stdlib.h>
#include <string.h>

#define SEPARATORS " ,"

static const struct setting beaten = {.section = JOUST_GAME_ID, .key = "lessons_beaten"};

bool lesson_marks_has(struct store *store, const char *id)
{
    for (const char *word = settings_text(store, &beaten); *word != '\0';) {
        const size_t size = strcspn(word, SEPARATORS);
        if (size == strlen(id) && strncmp(word, id, size) == 0) {
            return true;
        }
        word += size + strspn(word + size, SEPARATORS);
    }
    return false;
}

bool lesson_marks_add(struct store *store, const char *id)
{
    if (lesson_marks_has(store, id)) {
        return false;
    }
    const char *before = settings_text(store, &beaten);
    char *after = memory_printf("%s%s%s", before, before[0] != '\0' ? " " : "", id);
    settings_set_text(store, &beaten, after);
    free(after);
    return true;
}
