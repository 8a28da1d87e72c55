#include "core/shell/replays/replay_row.h"

#include "core/os/clock.h"
#include "core/ui/theme.h"

#include <inttypes.h>
#include <string.h>

/* From the left of a row. */
enum { MARK_X = 7, WORDS_X = 22, DATE_X = 180, SCORE_WIDTH = 66, LINE_HEIGHT = 13, BOX_SIZE = 10 };

static struct buffer name_team(const struct game_list *games, const struct replay_summary *summary,
                               int team)
{
    struct buffer names = {0};
    const char *partner = replay_list_player(games, summary, team + SIM_TEAMS);
    buffer_printf(&names, "%s%s%s", replay_list_player(games, summary, team),
                  partner[0] != '\0' ? ", " : "", partner);
    return names;
}

/* Each team has half the line, and whatever the other leaves of its half. */
static void draw_players(struct canvas *canvas, struct rect line, const struct game_list *games,
                         const struct replay_summary *summary, uint32_t colour)
{
    static const char versus[] = " v ";
    struct buffer teams[SIM_TEAMS] = {name_team(games, summary, 0), name_team(games, summary, 1)};
    const int room = line.w - (int)strlen(versus) * FONT_SMALL_WIDTH;
    for (int team = 0, x = line.x; team < SIM_TEAMS; team++) {
        const int other = text_width((struct text_style){0}, buffer_text(&teams[1 - team]));
        x = text_draw(canvas, x, line.y,
                      (struct text_style){summary->winner == team + 1 ? THEME_GOLD : colour,
                                          .max_width = int_max(room / 2, room - other)},
                      buffer_text(&teams[team]));
        if (team == 0) {
            x = text_draw(canvas, x, line.y, (struct text_style){.colour = THEME_FAINT}, versus);
        }
    }
    buffer_free(&teams[0]);
    buffer_free(&teams[1]);
}

static void draw_box(struct canvas *canvas, struct rect row, bool ticked)
{
    const struct rect box = {row.x + MARK_X, row.y + (row.h - BOX_SIZE) / 2, BOX_SIZE, BOX_SIZE};
    theme_box(canvas, box, ticked ? THEME_BAD : THEME_DIM);
    canvas_fill(canvas, rect_inset(box, 1), THEME_BACKGROUND);
    if (ticked) {
        canvas_fill(canvas, rect_inset(box, 2), THEME_BAD);
    }
}

void replay_row_draw(struct canvas *canvas, struct rect row, const struct game_list *games,
                     const struct replay_item *item, bool selecting)
{
    const struct replay_folder_entry *entry = item->entry;
    const struct replay_summary *summary = &entry->summary;
    const struct game *game = game_find(games, summary->game);
    const struct replay_title title = replay_file_title(&entry->file);
    const int right = row.x + row.w - THEME_MARGIN;
    const struct rect above = {row.x + WORDS_X, row.y + 3, right - row.x - WORDS_X - SCORE_WIDTH,
                               0};
    const struct rect below = {above.x, above.y + LINE_HEIGHT, DATE_X - WORDS_X - THEME_GAP, 0};
    if (selecting) {
        draw_box(canvas, row, item->selected);
    }
    if (entry->problem != NULL) {
        struct text_style style = {.colour = THEME_BAD, .max_width = right - above.x};
        text_draw(canvas, above.x, above.y, style, entry->file.name);
        style.colour = THEME_DIM;
        text_draw(canvas, below.x, below.y, style, entry->problem);
        return;
    }
    if (title.text[0] == '\0') {
        draw_players(canvas, above, games, summary, item->scoreless ? THEME_DIM : THEME_TEXT);
    } else {
        if (!selecting) {
            text_draw(canvas, row.x + MARK_X + 2, above.y,
                      (struct text_style){.colour = THEME_GOLD}, TEXT_STAR);
        }
        text_draw(canvas, above.x, above.y, (struct text_style){THEME_FIRST, .max_width = above.w},
                  title.text);
        draw_players(canvas, below, games, summary, THEME_DIM);
    }
    text_printf(canvas, right, above.y,
                (struct text_style){summary->winner != 0 ? THEME_TEXT : THEME_DIM, FONT_SMALL,
                                    TEXT_ALIGN_RIGHT, 1, SCORE_WIDTH},
                "%" PRIu32 " - %" PRIu32, summary->score[0], summary->score[1]);
    struct text_style style = {.colour = THEME_DIM, .max_width = below.w};
    if (title.text[0] == '\0') {
        text_draw(canvas, below.x, below.y, style, game != NULL ? game->title : summary->game);
    }
    char date[32];
    clock_format_date(summary->date, date, sizeof date);
    text_draw(canvas, row.x + DATE_X, below.y, style, date);
    style.align = TEXT_ALIGN_RIGHT;
    text_draw(canvas, right, below.y, style, item->length.text);
}
