/* A match's page. A link to the theatre holds both warriors whole, so the page has that once, and
 * its script makes each charge's link from it. Nothing here depends on the rest of the hill, so the
 * file stays the same from one submission to the next. */
#include "games/joust/cli/site/site.h"

#include "core/sim/replay_link.h"
#include "games/joust/engine/referee.h"
#include "games/joust/engine/replay.h"

#include <stdlib.h>
#include <string.h>

static void add_watch(const struct site *site, size_t left, size_t right, struct buffer *out)
{
    const struct hill *hill = site->hill;
    struct replay replay;
    struct error too_large;
    joust_replay_make(hill->warriors[left], hill->warriors[right], &hill->plan, &replay);
    char *fragment = replay_link_encode(&replay, (struct replay_moment){0}, &too_large);
    if (fragment != NULL) {
        const bool relative = site->arcade[0] != '/' && strchr(site->arcade, ':') == NULL;
        html(out,
             "<p class=\"watch\"><a id=\"watch\" href=\"%s%s#%s\">Watch the match</a></p>\n"
             "<script defer src=\"../hill.js\"></script>\n",
             relative ? "../" : "", site->arcade, fragment);
    } else {
        html(out, "<p class=\"watch dim\">These warriors are too large for a link. Save their "
                  "sources, and open them in Ringside.</p>\n");
    }
    free(fragment);
    replay_free(&replay);
}

static void add_side(const struct site *site, size_t warrior, const struct joust_result *result,
                     enum joust_side side, struct buffer *out)
{
    html(out, "<span class=\"side %s\"><b>%d</b> ", site_outcome(side),
         joust_result_wins(result, side));
    site_link_warrior(site, warrior, "../", out);
    html(out, "</span>");
}

static void add_charges(const struct joust_plan *plan, const struct referee_verdict *verdicts,
                        bool kettle, struct buffer *out)
{
    static const char *const marks[] = {"◂", "▸", "="};
    static const char *const words[] = {"left wins", "right wins", "a draw"};
    html(out, "<ol class=\"charges\">\n");
    for (int i = 0; i < plan->count; i++) {
        const enum joust_side winner = verdicts[i].winner;
        if (plan->charges[i].kettle == kettle) {
            html(out,
                 "<li><a class=\"%s\" data-charge=\"%d\"><span><b>%d</b> cells</span>"
                 "<i role=\"img\" aria-label=\"%s\">%s</i><small>%d cycles</small></a></li>\n",
                 site_outcome(winner), i + 1, plan->charges[i].length, words[winner], marks[winner],
                 (int)verdicts[i].cycles);
        }
    }
    html(out, "</ol>\n");
}

void site_match_page(const struct site *site, size_t left, size_t right, struct buffer *out)
{
    const struct hill *hill = site->hill;
    const struct joust_plan *plan = &hill->plan;
    struct referee_verdict verdicts[JOUST_MAX_CHARGES];
    const struct joust_result result =
        referee_verdicts(hill->warriors[left], hill->warriors[right], plan, verdicts);
    struct buffer title = {0};
    buffer_printf(&title, "%s against %s", site_name(site, left), site_name(site, right));
    site_begin_page(site, SITE_NO_TAB, title.data, out);
    buffer_free(&title);

    html(out, "<h1 class=\"card versus\">");
    add_side(site, left, &result, JOUST_LEFT, out);
    html(out, "<small>%d drawn</small>",
         plan->count - joust_result_wins(&result, JOUST_LEFT) -
             joust_result_wins(&result, JOUST_RIGHT));
    add_side(site, right, &result, JOUST_RIGHT, out);
    html(out, "</h1>\n");
    if (site->arcade != NULL) {
        add_watch(site, left, right, out);
    }
    const bool has_kettle = plan->charges[plan->count - 1].kettle;
    html(out,
         "<h2>%s</h2>\n<p class=\"dim\">A charge has its winner's colour, and points to it.</p>\n",
         has_kettle ? "Sieve" : "Charges");
    add_charges(plan, verdicts, false, out);
    if (has_kettle) {
        html(out, "<h2>Kettle</h2>\n<p class=\"dim\">The same, with the right warrior's + and − "
                  "swapped.</p>\n");
        add_charges(plan, verdicts, true, out);
    }
    site_end_page(site, out);
}
