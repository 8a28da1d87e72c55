/* A warrior's page: its standing, its matches, its heat maps and its source. */
#include "games/joust/cli/site/site.h"

#include "games/joust/cli/hills.h"
#include "games/joust/hill/profiler.h"

#include <stdlib.h>

enum {
    MOST_MARKED = 100000, /* Bytes. A longer source is plain, since marks would slow a phone. */
    CLEAR_LEAN = 33,      /* Percent, from which a cell counts as added to or subtracted from. */
    /* The colours of time, from cold to hot: */
    COLD_HUE = 245,
    HUE_SPAN = 165,
    COLD_LIGHTNESS = 28,
    LIGHTNESS_SPAN = 47,
};

enum map { MAP_TIME, MAP_WRITES };

static void add_facts(const struct site *site, size_t warrior, struct buffer *out)
{
    const struct standing *standing = hill_standing(site->hill, warrior);
    html(out,
         "<h1>%s</h1>\n<dl class=\"facts\"><div><dt>Rank<dd>%zu <small>of %zu</small></div>"
         "<div><dt>Score<dd>%.*f</div><div><dt>Points<dd>%.*f</div>"
         "<div><dt>Charges won<dd>%d <small>of %zu</small></div></dl>\n",
         site_name(site, warrior), standing->rank, site->hill->count,
         hills_score_decimals(site->hill->method), standing->score, 2, standing->points,
         standing->wins, (site->hill->count - 1) * (size_t)site->hill->plan.count);
}

static void add_result(const struct site *site, size_t warrior, const struct standing *opponent,
                       struct buffer *out)
{
    const struct joust_plan *plan = &site->hill->plan;
    const struct joust_result result = hill_result(site->hill, warrior, opponent->warrior);
    char *file = site_match_file(site, warrior, opponent->warrior);
    html(out, "<li><a href=\"../%s\"><span class=\"name\"><b>%zu</b>", file, opponent->rank);
    site_add_name(site_name(site, opponent->warrior), out);
    html(out, "</span><span class=\"strip\">");
    for (int i = 0; i < plan->count; i++) {
        const bool turns = i > 0 && plan->charges[i].kettle != plan->charges[i - 1].kettle;
        html(out, "<i class=\"%s%s\"></i>", site_outcome(joust_result_charge(&result, i)),
             turns ? " kettle" : "");
    }
    html(out, "</span><span class=\"tally %s\">%d–%d</span></a></li>\n",
         site_outcome(joust_result_winner(&result)), joust_result_wins(&result, JOUST_LEFT),
         joust_result_wins(&result, JOUST_RIGHT));
    free(file);
}

static void add_results(const struct site *site, size_t warrior, struct buffer *out)
{
    html(out, "<h2>Results</h2>\n<p class=\"dim\">A block for each charge: high and "
              "<span class=\"won\">blue</span> if won, low and <span class=\"lost\">orange</span> "
              "if lost.</p>\n<ol class=\"card results\">\n");
    for (size_t i = 0; i < site->hill->count; i++) {
        if (site->hill->standings[i].warrior != warrior) {
            add_result(site, warrior, &site->hill->standings[i], out);
        }
    }
    html(out, "</ol>\n");
}

static void add_heat(struct profile_reading reading, enum map map, int x, int y, struct buffer *out)
{
    if (map == MAP_TIME && reading.time > 0) {
        html(out, "<path d=\"M%d %dh1\" stroke=\"hsl(%d,75%%,%d%%)\"/>", x, y,
             COLD_HUE + HUE_SPAN * reading.time_heat / 100,
             COLD_LIGHTNESS + LIGHTNESS_SPAN * reading.time_heat / 100);
    } else if (map == MAP_WRITES && reading.write_heat > 0) {
        html(out, "<path d=\"M%d %dh1\" class=\"%s\" opacity=\"%d%%\"/>", x, y,
             abs(reading.lean) < CLEAR_LEAN ? "both"
             : reading.lean > 0             ? "adds"
                                            : "subtracts",
             reading.write_heat);
    }
}

static void add_map(const struct joust_rules *rules, const struct profile_counts *counts,
                    enum map map, struct buffer *out)
{
    int rows[PROFILE_MAX_LENGTHS] = {0};
    int count = 0;
    for (int row = 0; row < PROFILE_MAX_LENGTHS; row++) {
        if (counts->charges[row] > 0) {
            rows[count++] = row;
        }
    }
    const char *title = map == MAP_TIME ? "Where it stands" : "What it writes";
    html(out, "<figure><figcaption><b>%s</b>", title);
    html(out, map == MAP_TIME ? "<span>0.1%% <i></i> 100%% of its time</span>"
                              : "<span><u class=\"adds\">adds</u> <u class=\"both\">both</u> "
                                "<u class=\"subtracts\">subtracts</u></span>");
    html(out,
         "</figcaption>\n<p class=\"scale\"><span>%d</span><span>%d</span></p>"
         "<svg viewBox=\"0 -0.5 %d %d\" preserveAspectRatio=\"none\" role=\"img\" "
         "aria-label=\"%s\">\n",
         rules->min_length + rows[0], rules->min_length + rows[int_max(0, count - 1)],
         rules->max_length, count, title);
    for (int y = 0; y < count; y++) {
        const int length = rules->min_length + rows[y];
        html(out, "<path class=\"tape\" d=\"M0 %dh%d\"/>", y, length);
        for (int cell = 0; cell < length; cell++) {
            add_heat(profile_read(counts, rows[y], cell), map, cell, y, out);
        }
        html(out, "\n");
    }
    html(out,
         "</svg><p class=\"axis\"><span>its own flag</span><span>cell %d</span></p></figure>\n",
         rules->max_length - 1);
}

/* The class of the byte at that offset, or NULL. Offsets must come in order. */
static const char *class_at(const struct warrior *warrior, const struct profile *profile,
                            size_t offset, size_t *stretch)
{
    while (*stretch < profile->dead_count && profile->dead[*stretch].end <= offset) {
        ++*stretch;
    }
    if (warrior_role(warrior, offset) == WARRIOR_COMMENT) {
        return "comment";
    }
    if (*stretch < profile->dead_count && profile->dead[*stretch].start <= offset) {
        return "dead";
    }
    return warrior_role(warrior, offset) == WARRIOR_ABBREVIATION ? "count" : NULL;
}

static void add_marked_text(const struct warrior *warrior, const struct profile *profile,
                            struct buffer *out)
{
    const size_t size = warrior_text_size(warrior);
    size_t stretch = 0;
    for (size_t start = 0, end = 0; start < size; start = end) {
        const char *class = class_at(warrior, profile, start, &stretch);
        while (end < size && class_at(warrior, profile, end, &stretch) == class) {
            end++;
        }
        if (class != NULL) {
            html(out, "<span class=\"%s\">", class);
        }
        html_text(out, warrior_text(warrior) + start, end - start);
        if (class != NULL) {
            html(out, "</span>");
        }
    }
}

static void add_source(const struct warrior *warrior, const struct profile *profile,
                       struct buffer *out)
{
    const size_t size = warrior_text_size(warrior);
    html(out, "<h2>Source</h2>\n");
    if (profile->dead_count > 0) {
        html(out, "<p class=\"dim\">Never run on this hill%s: %zu of its %zu instructions.</p>\n",
             size <= MOST_MARKED ? ", and underlined" : "", profile->dead_instructions,
             profile->instructions);
    }
    if (size <= MOST_MARKED) {
        html(out, "<pre class=\"card\" tabindex=\"0\"><code>");
        add_marked_text(warrior, profile, out);
        html(out, "</code></pre>\n");
    } else {
        html(out,
             "<details><summary>Show all %zu bytes</summary>"
             "<pre class=\"card\" tabindex=\"0\"><code>",
             size);
        html_text(out, warrior_text(warrior), size);
        html(out, "</code></pre></details>\n");
    }
}

void site_warrior_page(const struct site *site, size_t warrior, struct buffer *out)
{
    const struct hill *hill = site->hill;
    struct profiler *profiler = profiler_new(hill, warrior);
    job_run(profiler_step, profiler, 1);
    const struct profile *profile = profiler_result(profiler);
    site_begin_page(site, SITE_NO_TAB, site_name(site, warrior), out);
    add_facts(site, warrior, out);
    /* With nobody to play, all of its code would count as dead. */
    add_source(hill->warriors[warrior], hill->count > 1 ? profile : &(struct profile){0}, out);
    if (site->journal->count > 0) {
        html(out, "<h2>Rank over time</h2>\n<div class=\"card\">");
        site_chart_of_one(site, warrior, out);
        html(out, "</div>\n");
    }
    if (hill->count > 1) {
        html(out, "<h2>On the tape</h2>\n<p class=\"dim\">A row for each length of tape, over all "
                  "its charges.</p>\n<div class=\"maps\">\n");
        add_map(hill->plan.rules, &profile->counts, MAP_TIME, out);
        add_map(hill->plan.rules, &profile->counts, MAP_WRITES, out);
        html(out, "</div>\n");
        add_results(site, warrior, out);
    }
    site_end_page(site, out);
    profiler_free(profiler);
}
