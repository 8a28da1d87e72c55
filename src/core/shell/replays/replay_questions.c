#include "core/shell/replays/replay_questions.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/shell/replays/replay_row.h"

#include <string.h>

struct replay_players replay_questions_list_players(const struct replay_list *list)
{
    const size_t most = list->folder.count * REPLAY_MAX_PLAYERS;
    struct replay_players players = {.names = memory_new(1 + most, sizeof *players.names)};
    players.names[0] = "";
    players.count = 1 + replay_list_players(list, players.names + 1, (int)most);
    for (int i = 0; i < players.count; i++) {
        players.selected =
            strcmp(players.names[i], list->filter.player) == 0 ? i : players.selected;
    }
    return players;
}

bool replay_questions_player(struct ui *ui, struct replay_list *list,
                             struct replay_players *players)
{
    ui_modal(ui, (struct ui_dialog){"player", .title = _("Whose replays?")});
    const struct ui_rows rows = ui_list(
        ui, (struct ui_list){{"players", .grow = 1}, .count = players->count}, &players->selected);
    for (int i = rows.first; i < rows.end; i++) {
        ui_list_row(ui, i);
        ui_text(ui, (struct ui_look){i == 0 ? THEME_FIRST : THEME_TEXT, .cut = i > 0, .grow = 1},
                i == 0 ? _("Everyone") : players->names[i]);
        ui_end(ui);
    }
    ui_end(ui);
    if (rows.chosen) {
        struct replay_filter filter = list->filter;
        utf8_copy(filter.player, sizeof filter.player, players->names[players->selected]);
        replay_list_filter(list, &filter);
    }
    return ui_back(ui) || rows.chosen;
}

/* The question may cover its row. */
static void add_selected(struct ui *ui, const struct replay_list *list)
{
    int row = 0;
    while (!list->rows[row]->selected) {
        row++;
    }
    ui_row(ui, (struct ui_box){0});
    replay_row_add(ui, list->games, list->rows[row], false);
    ui_end(ui);
    ui_rule(ui);
}

bool replay_questions_delete(struct ui *ui, const struct replay_list *list, bool *agreed)
{
    const struct replay_selection selection = replay_list_selection(list);
    const int count = selection.count;
    const bool one = count == 1;

    const char *title =
        one ? _("Delete this replay?")
            : ui_format(ui, P_("Delete %d replay?", "Delete %d replays?", count), count);
    const char *deed =
        one ? _("Delete")
            : ui_format(ui, P_("Delete %d replay", "Delete %d replays", count), count);
    ui_modal(ui, (struct ui_dialog){"delete", title, .colour = THEME_BAD});
    if (one) {
        add_selected(ui, list);
    } else if (selection.named > 0) {
        ui_text(ui, UI_CENTRED,
                ui_format(ui,
                          P_("%d of them has a name.", "%d of them have names.", selection.named),
                          selection.named));
    }
    ui_text(ui, UI_CENTRED, _("This cannot be undone."));
    const enum ui_answer answer = ui_answers(ui, one ? _("Keep it") : _("Keep them"), deed);
    *agreed = answer == UI_YES;
    return answer == UI_NO;
}
