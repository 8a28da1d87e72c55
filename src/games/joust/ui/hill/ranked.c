#include "games/joust/ui/hill/ranked.h"

#include "games/joust/ui/hill/card.h"
#include "games/joust/ui/hill/left_out.h"
#include "games/joust/ui/hill/overview.h"

/* In characters, and lines. */
enum {
    CARD_CELLS = 27,
    CARD_LINES = 5,
    LEAST_FOR_BESIDE = 64, /* With fewer, the card is under the matrix... */
    LEAST_FOR_MAP = 44,    /* ...and with fewer than this, has no map beside it. */
    LEAST_LINES_FOR_MAP = 22,
};

struct ranked ranked_make(const struct hill_report *report, enum ranking_method method,
                          const struct tableau *ground)
{
    return (struct ranked){
        report, ground,
        .matrix = matrix_make(report->hill, report->rankings[method].standings, method)};
}

void ranked_free(struct ranked *ranked)
{
    source_view_free(&ranked->source);
}

void ranked_rank_by(struct ranked *ranked, enum ranking_method method)
{
    matrix_reorder(&ranked->matrix, ranked->report->rankings[method].standings, method);
}

static const struct canvas *overview_of(const struct ranked *ranked)
{
    return &ranked->report->rankings[ranked->matrix.method].overview;
}

static void add_map_or_source(struct ui *ui, struct ranked *ranked)
{
    struct matrix *matrix = &ranked->matrix;
    const struct warrior *warrior = matrix->hill->warriors[matrix->standings[matrix->row].warrior];
    const size_t matches = hill_pair_count(matrix->hill->count);
    ui_panel(ui, NULL, (struct ui_box){.grow = 1});
    if (matrix_scrolls(matrix)) {
        overview_add(ui, (struct ui_box){.grow = 1}, matrix, overview_of(ranked));
        ui_text(ui, UI_CAPTION,
                ui_format(ui, P_("all %zu match", "all %zu matches", matches), matches));
    } else {
        if (ranked->source.warrior != warrior) {
            source_view_show(&ranked->source, warrior);
        }
        source_view_add(
            ui, &ranked->source,
            (struct source_options){{"source", .grow = 1}, .control = {.pointer_only = true}});
    }
    ui_end(ui);
}

/* These two return the charge that is chosen, or -1. */
static int add_card_beside(struct ui *ui, struct ranked *ranked)
{
    const struct ui_room room = ui_room(ui);
    ui_column(ui,
              (struct ui_box){.width = ui_cells(ui, int_min(int_max(CARD_CELLS, room.columns / 5),
                                                            room.columns / 3))});
    ui_panel(ui, NULL, (struct ui_box){.grow = room.lines < LEAST_LINES_FOR_MAP, .centred = true});
    const int charge = card_add(ui, &ranked->matrix, room.low ? NULL : ranked->ground);
    ui_end(ui);
    if (room.lines >= LEAST_LINES_FOR_MAP) {
        add_map_or_source(ui, ranked);
    }
    ui_end(ui);
    return charge;
}

static int add_card_below(struct ui *ui, struct ranked *ranked)
{
    const struct ui_room room = ui_room(ui);
    const int height = ui_lines(ui, CARD_LINES) + room.target / 2;
    ui_panel(ui, NULL, (struct ui_box){0});
    ui_row(ui, (struct ui_box){.height = room.low ? 0 : height});
    ui_column(ui, (struct ui_box){.grow = 1, .centred = true});
    const int charge = card_add(ui, &ranked->matrix, NULL);
    ui_end(ui);
    if (matrix_scrolls(&ranked->matrix) && room.columns >= LEAST_FOR_MAP && !room.low) {
        overview_add(ui, (struct ui_box){.width = height}, &ranked->matrix, overview_of(ranked));
    }
    ui_end(ui);
    ui_end(ui);
    return charge;
}

struct ranked_event ranked_add(struct ui *ui, struct ranked *ranked)
{
    struct matrix *matrix = &ranked->matrix;
    const struct ui_room room = ui_room(ui);
    const bool beside = room.columns >= LEAST_FOR_BESIDE;
    ui_row(ui, (struct ui_box){.grow = 1, .stacked = !beside});
    ui_column(ui, (struct ui_box){.grow = 1, .tight = true});
    const bool chosen = matrix_add(ui, matrix);
    /* A line about what was left out takes the place of the key. */
    if (!room.low && (room.touch || left_out_count(ranked->report->roster) == 0)) {
        matrix_add_key(ui, matrix);
    }
    ui_end(ui);
    const int charge = (beside ? add_card_beside : add_card_below)(ui, ranked);
    ui_end(ui);
    return (struct ranked_event){chosen || charge >= 0, int_max(0, charge)};
}
