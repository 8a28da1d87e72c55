#include "games/joust/library/lesson_marks.h"

#include "core/store/settings.h"
#include "games/joust/engine/replay.h"

static const struct setting beaten = {.section = JOUST_GAME_ID, .key = "lessons_beaten"};

bool lesson_marks_has(struct store *store, const char *id)
{
    return settings_lists(store, &beaten, id);
}

bool lesson_marks_add(struct store *store, const char *id)
{
    const bool is_new = !lesson_marks_has(store, id);
    if (is_new) {
        settings_add_word(store, &beaten, id);
    }
    return is_new;
}
