/* Ranks over time. A column stands for each of the latest submissions, and a last one for the hill
 * as it is. Only lines are in SVG, which is stretched to any width; all words are HTML. */
#include "games/joust/cli/site/site.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_COLUMNS = 100 };

struct chart {
    const struct club_entry *entries;
    size_t count;
    size_t ranks;
};

static struct chart chart_make(const struct site *site)
{
    const struct club_journal *journal = site->journal;
    const size_t count = journal->count < MOST_COLUMNS ? journal->count : MOST_COLUMNS;
    struct chart chart = {journal->entries + journal->count - count, count, site->hill->count};
    for (size_t i = 0; i < count; i++) {
        const size_t places = chart.entries[i].place_count;
        chart.ranks = places > chart.ranks ? places : chart.ranks;
    }
    return chart;
}

static void begin_drawing(const struct chart *chart, struct buffer *out)
{
    html(out, "<svg viewBox=\"0 0.5 %zu %zu\" preserveAspectRatio=\"none\" aria-hidden=\"true\">",
         chart->count, chart->ranks);
}

/* It has a dot for each of the warrior's own submissions. */
static void draw_line(const struct chart *chart, const char *name, size_t end, struct buffer *out)
{
    begin_drawing(chart, out);
    html(out, "<path d=\"");
    for (size_t i = 0, before = 0; i <= chart->count; i++) {
        const size_t rank = i < chart->count ? club_entry_rank_of(&chart->entries[i], name) : end;
        if (rank > 0) {
            html(out, "%s%zu %zu", before > 0 ? "L" : "M", i, rank);
        }
        before = rank;
    }
    html(out, "h0\"/><path class=\"dots\" d=\"");
    for (size_t i = 0; i < chart->count; i++) {
        const struct club_entry *entry = &chart->entries[i];
        if (strcmp(entry->name, name) == 0 && club_entry_fall(entry) == NULL) {
            html(out, "M%zu %zuh0", i, entry->rank);
        }
    }
    html(out, "\"/></svg>");
}

static void draw_departed(const struct site *site, const struct chart *chart, struct buffer *out)
{
    html(out, "<div class=\"line departed\">");
    begin_drawing(chart, out);
    html(out, "<path d=\"");
    for (size_t i = 1; i < chart->count; i++) {
        for (size_t place = 0; place < chart->entries[i].place_count; place++) {
            const struct club_place *to = &chart->entries[i].places[place];
            const size_t from = club_entry_rank_of(&chart->entries[i - 1], to->name);
            if (from > 0 && site_find(site, to->name) == site->hill->count) {
                html(out, "M%zu %zuL%zu %zu", i - 1, from, i, to->rank);
            }
        }
    }
    html(out, "\"/></svg></div>\n");
}

static void end_chart(const struct chart *chart, struct buffer *out)
{
    html(out, "</div>\n<p class=\"axis\"><time>");
    html_text(out, chart->entries[0].date, CLUB_DAY_LENGTH);
    html(out, "</time><span>now</span></p>\n</div>\n");
}

/* The best are drawn last, to be on top. A line ends at its label, even where ranks are shared. */
void site_chart_of_all(const struct site *site, struct buffer *out)
{
    const struct chart chart = chart_make(site);
    html(out, "<div class=\"chart all\" style=\"--ranks:%zu\"><div class=\"plot\">\n", chart.ranks);
    draw_departed(site, &chart, out);
    for (size_t place = site->hill->count; place > 0; place--) {
        const struct standing *standing = &site->hill->standings[place - 1];
        const char *name = site_name(site, standing->warrior);
        char *file = site_warrior_file(site, standing->warrior);
        html(out, "<a class=\"line\" href=\"%s\" style=\"--place:%zu\">", file, place);
        draw_line(&chart, name, place, out);
        html(out, "<span class=\"name\"><b>%zu</b>", standing->rank);
        site_add_name(name, out);
        html(out, "</span></a>\n");
        free(file);
    }
    end_chart(&chart, out);
}

void site_chart_of_one(const struct site *site, size_t warrior, struct buffer *out)
{
    const struct chart chart = chart_make(site);
    html(out,
         "<div class=\"chart one\"><div class=\"plot\">\n"
         "<p class=\"scale\"><span>1</span><span>%zu</span></p><div class=\"line\">",
         chart.ranks);
    draw_line(&chart, site_name(site, warrior), hill_standing(site->hill, warrior)->rank, out);
    html(out, "</div>");
    end_chart(&chart, out);
}
