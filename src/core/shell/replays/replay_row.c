#include "core/shell/replays/replay_row.h"

#include "core/os/clock.h"

/* With fewer columns than this, a row has only its players or name, date and score. */
enum { COLUMNS_FOR_DETAILS = 44 };
enum { DATE_SIZE = 32 };

/* Nobody played a hosted game's match, so it may be news to everyone, and its result is not told.
 */
static bool tells_result(const struct game_list *games, const struct replay_summary *summary)
{
    const struct game *game = game_find(games, summary->game);
    return game == NULL || game->hosted == NULL;
}

/* Only names can be cut. So with no room to wrap, a partner who has none is only counted. */
static void add_team(struct ui *ui, const struct game_list *games,
                     const struct replay_summary *summary, int team, struct ui_look look)
{
    const char *first = replay_list_player(games, summary, team);
    const char *partner = replay_list_player(games, summary, team + SIM_TEAMS);
    const bool first_named = first == summary->players[team];
    const bool both_named = first_named && partner == summary->players[team + SIM_TEAMS];
    look.colour =
        summary->winner == team + 1 && tells_result(games, summary) ? THEME_GOLD : look.colour;
    if (partner[0] == '\0') {
        look.cut = first_named;
        ui_text(ui, look, first);
    } else if (both_named || look.size == UI_HEADING) {
        look.cut = both_named;
        ui_text(ui, look, ui_format(ui, "%s, %s", first, partner));
    } else {
        look.cut = first_named;
        ui_text(ui, look, ui_format(ui, "%s +1", first));
    }
}

static void add_players(struct ui *ui, const struct game_list *games,
                        const struct replay_summary *summary, uint32_t colour)
{
    ui_split(ui, (struct ui_box){.grow = 1});
    add_team(ui, games, summary, 0, UI_IN(colour));
    ui_text(ui, UI_IN(THEME_FAINT), C_("versus", "v"));
    add_team(ui, games, summary, 1, UI_IN(colour));
    ui_end(ui);
}

static void paint_box(const void *context, const struct ui_place *place)
{
    const int side = place->rect.w - 2;
    const struct rect box = rect_centred(place->rect, side, side);
    (void)context;
    theme_box(place->canvas, box, place->index != 0 ? THEME_BAD : THEME_DIM);
    canvas_fill(place->canvas, rect_inset(box, 1), THEME_BACKGROUND);
    if (place->index != 0) {
        canvas_fill(place->canvas, rect_inset(box, 2), THEME_BAD);
    }
}

static bool is_brief(const struct ui *ui)
{
    return ui_room(ui).columns < COLUMNS_FOR_DETAILS;
}

static void add_score(struct ui *ui, const struct game_list *games,
                      const struct replay_summary *summary)
{
    if (!tells_result(games, summary)) {
        return;
    }
    ui_text(ui, summary->winner != 0 ? UI_BODY : UI_DIM,
            ui_format(ui, "%lu-%lu", (unsigned long)summary->score[0],
                      (unsigned long)summary->score[1]));
}

static void add_first_line(struct ui *ui, const struct game_list *games,
                           const struct replay_item *item)
{
    const struct replay_summary *summary = &item->entry->summary;
    ui_row(ui, (struct ui_box){0});
    if (item->named) {
        ui_text(ui, UI_IN(THEME_GOLD), TEXT_STAR);
        ui_text(ui, (struct ui_look){THEME_FIRST, .cut = true, .grow = 1},
                replay_file_title(&item->entry->file).text);
    } else {
        add_players(ui, games, summary, item->scoreless ? THEME_DIM : THEME_TEXT);
    }
    if (!is_brief(ui)) {
        add_score(ui, games, summary);
    }
    ui_end(ui);
}

static void add_second_line(struct ui *ui, const struct game_list *games,
                            const struct replay_item *item)
{
    const struct replay_summary *summary = &item->entry->summary;
    const struct game *game = game_find(games, summary->game);
    char date[DATE_SIZE];
    clock_format_date(summary->date, date, sizeof date);
    ui_row(ui, (struct ui_box){0});
    ui_text(ui, (struct ui_look){THEME_FAINT, .cut = true}, date);
    ui_picture(ui, (struct ui_box){.width = ui_cells(ui, 1) / 2, .grow = is_brief(ui)});
    if (is_brief(ui)) {
        add_score(ui, games, summary);
    } else {
        ui_text(ui, (struct ui_look){THEME_DIM, .cut = game == NULL, .grow = 1},
                game != NULL ? _(game->title) : summary->game);
        ui_text(ui, (struct ui_look){THEME_FAINT, .align = TEXT_ALIGN_RIGHT}, item->length.text);
    }
    ui_end(ui);
}

void replay_row_add(struct ui *ui, const struct game_list *games, const struct replay_item *item,
                    bool selecting)
{
    if (selecting) {
        ui_picture(ui, (struct ui_box){
                           .width = ui_lines(ui, 1), .paint = paint_box, .index = item->selected});
    }
    ui_column(ui, (struct ui_box){.grow = 1, .centred = true, .tight = true});
    if (item->entry->problem != NULL) {
        ui_text(ui, (struct ui_look){THEME_BAD, .cut = true}, item->entry->file.name);
        ui_text(ui, UI_DIM, _("Cannot be played"));
    } else {
        add_first_line(ui, games, item);
        add_second_line(ui, games, item);
    }
    ui_end(ui);
}

void replay_row_add_sides(struct ui *ui, const struct game_list *games,
                          const struct replay_summary *summary)
{
    for (int team = 0; team < SIM_TEAMS; team++) {
        const bool won = summary->winner == team + 1;
        ui_row(ui, (struct ui_box){0});
        ui_seat_mark(ui, team, theme_side_colour(team));
        add_team(ui, games, summary, team, (struct ui_look){.size = UI_HEADING, .grow = 1});
        if (tells_result(games, summary)) {
            ui_text(ui, (struct ui_look){.colour = won ? THEME_GOLD : THEME_TEXT, UI_HEADING},
                    ui_format(ui, "%lu", (unsigned long)summary->score[team]));
        }
        ui_end(ui);
    }
}
