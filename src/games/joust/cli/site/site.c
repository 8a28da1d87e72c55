#include "games/joust/cli/site/site.h"

#include "core/base/hash.h"
#include "core/base/memory.h"
#include "games/joust/engine/ranking.h"
#include "games/joust/hill/club/name.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SLUG_LETTERS = 40, SHORTEST_AUTHOR = 3 };

static const struct {
    const char *file;
    const char *label;
} tabs[SITE_NO_TAB] = {
    {"index.html", "Ranking"}, {"matrix.html", "Matrix"}, {"history.html", "History"}};

const char *site_name(const struct site *site, size_t warrior)
{
    return warrior_name(site->hill->warriors[warrior]);
}

size_t site_find(const struct site *site, const char *name)
{
    size_t warrior = 0;
    while (warrior < site->hill->count && strcmp(site_name(site, warrior), name) != 0) {
        warrior++;
    }
    return warrior;
}

/* A plain name is its own slug. Any other gets a hash, so that its address does not depend on who
 * else is on the hill. */
static char *slug_of(const char *name, uint32_t attempt)
{
    char plain[SLUG_LETTERS + 1] = "";
    for (size_t i = 0; i < SLUG_LETTERS && name[i] != '\0'; i++) {
        const unsigned char letter = (unsigned char)name[i];
        plain[i] = (char)(isalnum(letter) || letter == '_' ? tolower(letter) : '-');
    }
    struct error ignored;
    if (attempt == 0 && strcmp(plain, name) == 0 && club_name_check(name, &ignored)) {
        return memory_string(name);
    }
    return memory_printf("%s-%08" PRIx32, plain,
                         hash_bytes(HASH_START, name, strlen(name)) + attempt);
}

void site_make_slugs(struct site *site)
{
    site->slugs = memory_new(site->hill->count, sizeof(char *));
    for (size_t i = 0; i < site->hill->count; i++) {
        bool taken = true;
        for (uint32_t attempt = 0; taken; attempt++) {
            free(site->slugs[i]);
            site->slugs[i] = slug_of(site_name(site, i), attempt);
            taken = false;
            for (size_t other = 0; other < i; other++) {
                taken = taken || strcmp(site->slugs[other], site->slugs[i]) == 0;
            }
        }
    }
}

void site_free_slugs(struct site *site)
{
    for (size_t i = 0; i < site->hill->count; i++) {
        free(site->slugs[i]);
    }
    free(site->slugs);
}

bool site_is_left(const struct site *site, size_t warrior, size_t opponent)
{
    return strcmp(site->slugs[warrior], site->slugs[opponent]) < 0;
}

char *site_warrior_file(const struct site *site, size_t warrior)
{
    return memory_printf(SITE_WARRIORS "/%s.html", site->slugs[warrior]);
}

char *site_match_file(const struct site *site, size_t warrior, size_t opponent)
{
    const bool left = site_is_left(site, warrior, opponent);
    return memory_printf(SITE_MATCHES "/%s~%s.html", site->slugs[left ? warrior : opponent],
                         site->slugs[left ? opponent : warrior]);
}

const char *site_tab_file(enum site_tab tab)
{
    return tabs[tab].file;
}

void site_begin_page(const struct site *site, enum site_tab tab, const char *title,
                     struct buffer *out)
{
    const char *up = tab == SITE_NO_TAB ? "../" : "";
    html(out,
         "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
         "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
         "<title>%s · %s</title>\n<link rel=\"icon\" href=\"data:,\">\n"
         "<link rel=\"stylesheet\" href=\"%shill.css\">\n"
         "<header><a class=\"brand\" href=\"%s%s\">%s</a><nav>",
         title, site->title, up, up, tabs[SITE_RANKING].file, site->title);
    for (enum site_tab each = 0; each < SITE_NO_TAB; each++) {
        html(out, "<a href=\"%s%s\" aria-current=\"%s\">%s</a>", up, tabs[each].file,
             each == tab ? "page" : "false", tabs[each].label);
    }
    html(out, "</nav></header>\n<main>\n");
}

void site_end_page(const struct site *site, struct buffer *out)
{
    html(out, "</main>\n<footer>A BF Joust hill, under %s rules, ranked by %s.</footer>\n",
         site->hill->plan.rules->name, ranking_method_name(site->hill->method));
}

void site_add_name(const char *name, struct buffer *out)
{
    const size_t author = strcspn(name, ".");
    const bool parts = author > SHORTEST_AUTHOR && name[author] != '\0';
    if (parts) {
        html(out, "<span class=\"author\">");
        html_text(out, name, author);
        html(out, "</span>");
    }
    html(out, "<span>%s</span>", name + (parts ? author : 0));
}

void site_link_warrior(const struct site *site, size_t warrior, const char *up, struct buffer *out)
{
    char *file = site_warrior_file(site, warrior);
    html(out, "<a class=\"name\" href=\"%s%s\">", up, file);
    site_add_name(site_name(site, warrior), out);
    html(out, "</a>");
    free(file);
}

const char *site_outcome(enum joust_side winner)
{
    return winner == JOUST_LEFT ? "won" : winner == JOUST_RIGHT ? "lost" : "drawn";
}
