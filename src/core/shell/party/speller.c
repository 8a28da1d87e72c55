#include "core/shell/party/speller.h"

#include "core/base/memory.h"
#include "core/store/players.h"

#include <stdlib.h>

void speller_clear(struct speller *speller)
{
    line_free(&speller->line);
    *speller =
        (struct speller){.line = {.longest = PLAYERS_NAME_LENGTH}, .board = {.capitals = true}};
}

static bool begins_a_word(const struct speller *speller)
{
    const struct buffer *text = &speller->line.text;
    return text->size == 0 || text->data[text->size - 1] == ' ';
}

void speller_press(struct speller *speller, struct ui *ui, const struct services *services,
                   uint32_t key)
{
    const bool stray = key == ' ' && begins_a_word(speller);
    if (stray ||
        line_press(&speller->line, (struct stroke){.key = key}, services->desktop) != LINE_DONE) {
        ui_play(ui, UI_SOUND_REFUSE);
    }
    speller->board.capitals = begins_a_word(speller);
    speller->objection.message[0] = '\0';
}

void speller_add(struct speller *speller, struct ui *ui, const struct services *services,
                 const char *prefix)
{
    const bool objects = speller->objection.message[0] != '\0';
    ui_text(ui, (struct ui_look){.colour = THEME_GOLD, UI_HEADING, TEXT_ALIGN_CENTRE},
            ui_format(ui, "%s_", buffer_text(&speller->line.text)));
    if (objects) {
        ui_text(ui, UI_CENTRED_IN(THEME_BAD), speller->objection.message);
    }
    speller->board.prefix = prefix;
    const uint32_t key = ui_keyboard(ui, &speller->board);
    if (key != 0) {
        speller_press(speller, ui, services, key);
    }
}

int speller_finish(struct speller *speller, struct ui *ui, struct store *store)
{
    const struct buffer *text = &speller->line.text;
    const bool spare_space = text->size > 0 && begins_a_word(speller);
    char *name = memory_copy(buffer_text(text), text->size - spare_space);
    int player = players_find(store, name);
    if (player == PLAYERS_GUEST && !players_set_name(store, &player, name, &speller->objection)) {
        ui_play(ui, UI_SOUND_REFUSE);
        player = PLAYERS_GUEST;
    }
    free(name);
    return player;
}
