#include "core/shell/setup/profile_card.h"

#include "core/shell/match/portrait.h"

enum { PORTRAIT = 6, SMALL_PORTRAIT = 4 }; /* In lines. */

static void add_rivalry(struct ui *ui, struct store *store, struct players_rivalry rivalry)
{
    const uint32_t colour = rivalry.won > rivalry.lost ? THEME_GOLD : THEME_DIM;
    ui_column(ui, (struct ui_box){.tight = true});
    ui_row(ui, (struct ui_box){0});
    ui_text(ui, (struct ui_look){.cut = true, .grow = 1}, players_name(store, rivalry.other).text);
    ui_text(ui, UI_IN(colour), ui_format(ui, "%d - %d", (int)rivalry.won, (int)rivalry.lost));
    ui_end(ui);
    ui_progress(ui, rivalry.won, rivalry.won + rivalry.lost, THEME_GO);
    ui_end(ui);
}

void profile_card_add(struct ui *ui, struct services *services, const struct game *game, int player)
{
    const struct ui_room room = ui_room(ui);
    struct players_rivalry rivalries[PLAYERS_MAX];
    const size_t count = players_rivalries(services->store, game->id, player, rivalries);
    struct players_rivalry all = {0};
    for (size_t i = 0; i < count; i++) {
        all.won += rivalries[i].won;
        all.lost += rivalries[i].lost;
    }
    const struct portrait_subject subject = portrait_of_player(ui, services, game, player);
    const int side = room.low ? 0 : ui_lines(ui, room.narrow ? SMALL_PORTRAIT : PORTRAIT);
    portrait_add(ui, services, subject, (struct ui_box){.height = side});
    if (player == PLAYERS_GUEST) {
        ui_text(ui, UI_CAPTION,
                _("A name keeps your character, your controls and your results against the others, "
                  "whichever pad you pick up."));
        return;
    }
    ui_text(ui, (struct ui_look){.size = UI_HEADING, TEXT_ALIGN_CENTRE, .cut = true}, subject.name);
    ui_text(ui, UI_CAPTION,
            count == 0 ? _("No matches with others yet.")
                       : ui_format(ui, _("%s: won %lld, lost %lld"), _(game->title),
                                   (long long)all.won, (long long)all.lost));
    for (size_t i = 0; i < count; i++) {
        add_rivalry(ui, services->store, rivalries[i]);
    }
}
