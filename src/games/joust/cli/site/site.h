/* What the pages of a hill's site are made from, and what they have in common. Each function that
 * takes a buffer appends to it. Warriors are given by their index in the hill. */
#ifndef GAMES_JOUST_CLI_SITE_SITE_H
#define GAMES_JOUST_CLI_SITE_SITE_H

#include "games/joust/cli/site/html.h"
#include "games/joust/hill/club/journal.h"
#include "games/joust/hill/hill.h"

#define SITE_WARRIORS "warriors"
#define SITE_MATCHES "matches"

/* It borrows all but the slugs, and does not change, so threads may share it. */
struct site {
    const char *title;
    const struct hill *hill;
    const struct club_journal *journal;
    const char *arcade; /* Its address, or NULL. */
    char **slugs;       /* For each warrior, a name that suits any file system and any address. */
};

void site_make_slugs(struct site *site);
void site_free_slugs(struct site *site);

const char *site_name(const struct site *site, size_t warrior);

/* The warrior of that name, or the hill's count. */
size_t site_find(const struct site *site, const char *name);

/* Two warriors have one page, on which this says whether the first is on the left. */
bool site_is_left(const struct site *site, size_t warrior, size_t opponent);

/* Paths from the site's top, for the caller to free. */
char *site_warrior_file(const struct site *site, size_t warrior);
char *site_match_file(const struct site *site, size_t warrior, size_t opponent);

/* The pages at the top. All others are one folder down. */
enum site_tab { SITE_RANKING, SITE_MATRIX, SITE_HISTORY, SITE_NO_TAB };

const char *site_tab_file(enum site_tab tab);

void site_begin_page(const struct site *site, enum site_tab tab, const char *title,
                     struct buffer *out);
void site_end_page(const struct site *site, struct buffer *out);

/* Where it lacks room, a name such as "author.warrior" loses its author's part first. */
void site_add_name(const char *name, struct buffer *out);

/* A link to the warrior's page. `up` leads from this page to the top: "" or "../". */
void site_link_warrior(const struct site *site, size_t warrior, const char *up, struct buffer *out);

/* How the left side did in a charge, as a class of the style sheet. */
const char *site_outcome(enum joust_side winner);

/* The pages. */
void site_ranking_page(const struct site *site, struct buffer *out);
void site_matrix_page(const struct site *site, struct buffer *out);
void site_history_page(const struct site *site, struct buffer *out);
void site_warrior_page(const struct site *site, size_t warrior, struct buffer *out);
void site_match_page(const struct site *site, size_t left, size_t right, struct buffer *out);

/* Charts of ranks over time, which need a journal with entries. */
void site_chart_of_all(const struct site *site, struct buffer *out);
void site_chart_of_one(const struct site *site, size_t warrior, struct buffer *out);

#endif
