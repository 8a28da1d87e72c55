/* The pages about the whole hill: the ranking, the matrix and the history. */
#include "games/joust/cli/site/site.h"

#include "games/joust/cli/hills.h"

#include <stdlib.h>
#include <string.h>

enum { LATEST = 8 };

static void add_submission(const struct site *site, size_t index, struct buffer *out)
{
    const struct club_entry *entry = &site->journal->entries[index];
    const size_t warrior = site_find(site, entry->name);
    const int change = (int)entry->former_rank - (int)entry->rank;
    html(out, "<li><p>");
    if (warrior < site->hill->count) {
        site_link_warrior(site, warrior, "", out);
    } else {
        html(out, "<span class=\"name\"><span>%s</span></span>", entry->name);
    }
    if (club_entry_fall(entry) != NULL) {
        html(out, " <span class=\"tag down\">no place</span>");
    } else if (entry->former_rank == 0) {
        html(out, " <span class=\"tag new\">new</span>");
    } else if (change != 0) {
        html(out, " <span class=\"tag %s\">%s %d</span>", change > 0 ? "up" : "down",
             change > 0 ? "up" : "down", abs(change));
    }
    html(out, "</p><p class=\"place\"><b>%zu</b> of %zu</p><p class=\"dim\"><time datetime=\"%s\">",
         entry->rank, entry->of, entry->date);
    html_text(out, entry->date, CLUB_DAY_LENGTH);
    html(out, " ");
    html_text(out, entry->date + CLUB_TIME_START, CLUB_TIME_LENGTH);
    html(out, "</time>");
    char *leavers = club_entry_leavers(entry);
    if (leavers[0] != '\0' && strcmp(leavers, entry->name) != 0) {
        html(out, " · <bdi>%s</bdi> left", leavers);
    }
    free(leavers);
    html(out, "</p></li>\n");
}

static void add_submissions(const struct site *site, size_t most, struct buffer *out)
{
    const size_t count = site->journal->count;
    html(out, "<ol class=\"card journal\">\n");
    for (size_t i = 0; i < count && i < most; i++) {
        add_submission(site, count - 1 - i, out);
    }
    html(out, "</ol>\n");
}

static void add_king(const struct site *site, struct buffer *out)
{
    const struct hill *hill = site->hill;
    const size_t king = hill->standings[0].warrior;
    size_t beaten = 0;
    for (size_t other = 0; other < hill->count; other++) {
        const struct joust_result result =
            other != king ? hill_result(hill, king, other) : (struct joust_result){0};
        beaten += joust_result_winner(&result) == JOUST_LEFT;
    }
    html(out, "<section class=\"king\"><svg viewBox=\"0 0 13 10\" aria-hidden=\"true\"><path d=\""
              "M0 1h1v1h1v1h1v1h1V3h1V1h1V0h1v1h1v2h1v1h1V3h1V2h1V1h1v4h-1v3H1V5H0zM1 9h11v1H1z"
              "\"/></svg>\n<div><p class=\"eyebrow\">King of the hill</p><h1>");
    site_link_warrior(site, king, "", out);
    if (hill->count == 1) {
        html(out, "</h1><p>It waits for a challenger.");
    } else {
        html(out, "</h1><p>It wins %zu of its %zu match%s%s.", beaten, hill->count - 1,
             hill->count > 2 ? "es" : "",
             hill->standings[1].rank == 1 ? ", and shares the crown" : "");
    }
    html(out, "</p></div></section>\n");
}

static void add_ranking(const struct site *site, struct buffer *out)
{
    const struct hill *hill = site->hill;
    const double best = hill->standings[0].score;
    const double worst = hill->standings[hill->count - 1].score;
    const double floor = worst < 0 ? worst : 0;
    html(out, "<table class=\"card ranking\">\n<thead><tr><th>Rank<th>Warrior<th>Score<th>Points"
              "<th>Wins</thead>\n");
    for (size_t i = 0; i < hill->count; i++) {
        const struct standing *standing = &hill->standings[i];
        html(out, "<tr><td>%zu<th scope=\"row\" style=\"--share:%d%%\">", standing->rank,
             best > floor ? (int)(100 * (standing->score - floor) / (best - floor)) : 0);
        site_link_warrior(site, standing->warrior, "", out);
        html(out, "<td>%.*f<td>%.*f<td>%d\n", hills_score_decimals(hill->method), standing->score,
             2, standing->points, standing->wins);
    }
    html(out, "</table>\n");
}

void site_ranking_page(const struct site *site, struct buffer *out)
{
    site_begin_page(site, SITE_RANKING, "Ranking", out);
    add_king(site, out);
    html(out, "<div class=\"beside\"><section><h2>Ranking</h2>\n");
    add_ranking(site, out);
    html(out, "</section>\n");
    if (site->journal->count > 0) {
        html(out, "<aside><h2>Latest challengers</h2>\n");
        add_submissions(site, LATEST, out);
        html(out, "</aside>\n");
    }
    html(out, "</div>\n");
    site_end_page(site, out);
}

static void add_cell(const struct site *site, size_t row, size_t column, struct buffer *out)
{
    const struct joust_result result = hill_result(site->hill, row, column);
    const int won = joust_result_wins(&result, JOUST_LEFT);
    const int lost = joust_result_wins(&result, JOUST_RIGHT);
    char *file = site_match_file(site, row, column);
    html(out,
         "<td><a class=\"%s\" style=\"--margin:%d%%\" href=\"%s\" title=\"%s against %s: %d to "
         "%d\">%s%d</a>",
         site_outcome(joust_result_winner(&result)), 100 * abs(won - lost) / site->hill->plan.count,
         file, site_name(site, row), site_name(site, column), won, lost, won < lost ? "−" : "",
         abs(won - lost));
    free(file);
}

void site_matrix_page(const struct site *site, struct buffer *out)
{
    const struct hill *hill = site->hill;
    site_begin_page(site, SITE_MATRIX, "Matrix", out);
    html(out, "<h1>Matrix</h1>\n<p class=\"dim\">A cell gives its row's wins less its losses, and "
              "leads to that match.</p>\n<div class=\"matrix\"><table>\n<thead><tr><td>");
    for (size_t i = 0; i < hill->count; i++) {
        html(out, "<th scope=\"col\">");
        site_link_warrior(site, hill->standings[i].warrior, "", out);
    }
    html(out, "</thead>\n");
    for (size_t row = 0; row < hill->count; row++) {
        html(out, "<tr><th scope=\"row\"><b>%zu</b>", hill->standings[row].rank);
        site_link_warrior(site, hill->standings[row].warrior, "", out);
        for (size_t column = 0; column < hill->count; column++) {
            if (column == row) {
                html(out, "<td>");
            } else {
                add_cell(site, hill->standings[row].warrior, hill->standings[column].warrior, out);
            }
        }
        html(out, "\n");
    }
    html(out, "</table></div>\n");
    site_end_page(site, out);
}

void site_history_page(const struct site *site, struct buffer *out)
{
    site_begin_page(site, SITE_HISTORY, "History", out);
    html(out, "<h1>History</h1>\n");
    if (site->journal->count == 0) {
        html(out, "<p class=\"dim\">Nothing has been submitted to this hill yet.</p>\n");
    } else {
        html(out, "<p class=\"dim\">A step for each submission, and a dot for its challenger. "
                  "Dotted lines are those who have left.</p>\n<div class=\"card\">");
        site_chart_of_all(site, out);
        html(out, "</div>\n<h2>Submissions</h2>\n<p class=\"dim\">Newest first, in universal "
                  "time.</p>\n");
        add_submissions(site, SIZE_MAX, out);
    }
    site_end_page(site, out);
}
