#include "games/joust/ui/club/rank_chart.h"

#include <string.h>

enum {
    LEAST_LINES = 4,
    LABEL_CELLS = 4,
    NARROWEST_COLUMN = 8,
    MOST_LINES = 60, /* Of the other warriors, from the top. */
    DOT_RADIUS = 2,
    RANKS_A_LABEL = 5,
};

/* The page of the journal that has the picked entry, and where it is drawn. */
struct chart {
    const struct club_journal *journal;
    struct rect plot;
    int first;
    int columns;
    int ranks;
};

static struct chart chart_make(const struct club_journal *journal, int picked, struct rect box,
                               struct text_style text)
{
    const int labels = LABEL_CELLS * text_cell_width(text) + THEME_GAP;
    const int line = text_cell_height(text);
    const int count = (int)journal->count;
    struct chart chart = {journal, .ranks = 2,
                          .plot = {box.x + labels, box.y + line / 2, int_max(1, box.w - labels),
                                   int_max(1, box.h - line)}};
    chart.columns = int_clamp(chart.plot.w / NARROWEST_COLUMN, 1, count);
    chart.first = int_max(0, count - ((count - 1 - picked) / chart.columns + 1) * chart.columns);
    for (int i = chart.first; i < chart.first + chart.columns; i++) {
        chart.ranks = int_max(chart.ranks, (int)journal->entries[i].of);
    }
    return chart;
}

static int x_of(const struct chart *chart, int entry)
{
    return chart->plot.x + chart->plot.w * (2 * (entry - chart->first) + 1) / (2 * chart->columns);
}

static int y_of(const struct chart *chart, size_t rank)
{
    return chart->plot.y + chart->plot.h * ((int)rank - 1) / (chart->ranks - 1);
}

static void draw_labels(const struct chart *chart, const struct ui_place *place)
{
    struct text_style style = place->room.text;
    const int line = text_cell_height(style);
    style.colour = THEME_DIM;
    style.align = TEXT_ALIGN_RIGHT;
    for (int rank = 1, free_from = place->rect.y; rank <= chart->ranks; rank++) {
        const int y = y_of(chart, (size_t)rank) - line / 2;
        if (y >= free_from && (rank == 1 || rank % RANKS_A_LABEL == 0 || chart->ranks < 10)) {
            text_printf(place->canvas, chart->plot.x - THEME_GAP, y, style, "%d", rank);
            free_from = y + line + THEME_GAP;
        }
    }
}

/* From the entry before, if the warrior was on the hill at both. */
static void draw_step(const struct chart *chart, struct canvas *canvas, int entry, const char *name,
                      uint32_t colour, int thickness)
{
    const size_t from = club_entry_rank_of(&chart->journal->entries[entry - 1], name);
    const size_t to = club_entry_rank_of(&chart->journal->entries[entry], name);
    for (int i = 0; i < thickness && from > 0 && to > 0; i++) {
        canvas_line(canvas, x_of(chart, entry - 1), y_of(chart, from) + i, x_of(chart, entry),
                    y_of(chart, to) + i, colour);
    }
}

static void paint(const void *context, const struct ui_place *place)
{
    const struct club_journal *journal = context;
    const struct chart chart = chart_make(journal, place->index, place->rect, place->room.text);
    const char *followed = journal->entries[place->index].name;
    const int end = chart.first + chart.columns;
    const int band = int_min(chart.plot.w / chart.columns, 2 * NARROWEST_COLUMN);
    theme_box(
        place->canvas,
        (struct rect){x_of(&chart, place->index) - band / 2, place->rect.y, band, place->rect.h},
        THEME_LINE);
    draw_labels(&chart, place);
    const uint32_t faint = chart.plot.h >= 4 * chart.ranks ? THEME_EDGE : THEME_LINE;
    for (int i = chart.first + 1; i < end; i++) {
        const struct club_entry *entry = &journal->entries[i];
        for (size_t other = 0; other < entry->place_count && other < MOST_LINES; other++) {
            draw_step(&chart, place->canvas, i, entry->places[other].name, faint, 1);
        }
        draw_step(&chart, place->canvas, i, followed, THEME_GOLD, 2);
    }
    for (int i = chart.first; i < end; i++) {
        const struct club_entry *entry = &journal->entries[i];
        const struct rect point = {x_of(&chart, i), y_of(&chart, entry->rank), 1, 1};
        canvas_ellipse(place->canvas, rect_inset(point, -DOT_RADIUS - (i == place->index)),
                       strcmp(entry->name, followed) == 0 ? THEME_GOLD
                       : club_entry_fall(entry) != NULL   ? THEME_BAD
                                                          : THEME_FIRST);
    }
}

void rank_chart_add(struct ui *ui, const struct club_journal *journal, int *picked)
{
    const struct ui_box box = {"chart",
                               .height = ui_lines(ui, LEAST_LINES),
                               .grow = 1,
                               .paint = paint,
                               .context = journal,
                               .index = *picked};
    const struct ui_event event = ui_custom(ui, box, (struct ui_control){"", .pointer_only = true});
    if (event.chosen) {
        const struct chart chart = chart_make(journal, *picked, event.rect, ui_room(ui).text);
        *picked = chart.first + int_clamp((event.x - chart.plot.x) * chart.columns / chart.plot.w,
                                          0, chart.columns - 1);
    }
}
