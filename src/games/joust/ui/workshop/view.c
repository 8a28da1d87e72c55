#include "games/joust/ui/workshop/view.h"

#include "core/base/memory.h"
#include "core/ui/theme.h"
#include "games/joust/analysis/challenge.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/source/error_view.h"
#include "games/joust/ui/workshop/scoring.h"

#include <math.h>
#include <stdlib.h>

enum {
    CODE_WIDTH = 384,
    CODE_HEIGHT = 18 * PANE_ROW_HEIGHT + 2 * THEME_GAP,
    PALETTE_TOP = THEME_HEADER_HEIGHT + CODE_HEIGHT + THEME_GAP,
    PALETTE_HEIGHT = 22,
    STATUS_TOP = PALETTE_TOP + PALETTE_HEIGHT + THEME_GAP,
    SIDE_LEFT = THEME_MARGIN + CODE_WIDTH + THEME_GAP,
    SIDE_WIDTH = SCREEN_WIDTH - THEME_MARGIN - SIDE_LEFT,
    SCORE_HEIGHT = 73,
    MATCHES_TOP = THEME_HEADER_HEIGHT + SCORE_HEIGHT + THEME_GAP,
    HILL_NAME_CELLS = 22,
    SCALE_HEIGHT = 9,
    NAME_LEFT = 88,
    NAME_TOP = 11,
    NAME_WIDTH = 38 * FONT_SMALL_WIDTH,
    PATIENCE_TICKS = 10, /* Scoring that is quicker than this is not worth a mention. */
};

static const double least_change = 0.005; /* Less would show as 0.00. */

static const struct rect code_panel = {THEME_MARGIN, THEME_HEADER_HEIGHT, CODE_WIDTH, CODE_HEIGHT};
static const struct rect score_panel = {SIDE_LEFT, THEME_HEADER_HEIGHT, SIDE_WIDTH, SCORE_HEIGHT};
static const struct rect matches_panel = {SIDE_LEFT, MATCHES_TOP, SIDE_WIDTH,
                                          THEME_CONTENT_HEIGHT - MATCHES_TOP};

struct rect workshop_view_status_area(void)
{
    return (struct rect){THEME_MARGIN, STATUS_TOP, CODE_WIDTH, THEME_CONTENT_HEIGHT - STATUS_TOP};
}

void workshop_view_lay_out(struct workshop *workshop)
{
    workshop->pane.area = rect_centred(code_panel, code_panel.w - 2, code_panel.h - 2 * THEME_GAP);
    workshop->palette.area = (struct rect){THEME_MARGIN, PALETTE_TOP, CODE_WIDTH, PALETTE_HEIGHT};
    workshop->matches.menu.area = rect_inset(matches_panel, THEME_GAP);
}

struct rect workshop_view_hill_area(void)
{
    return (struct rect){SIDE_LEFT, THEME_MARGIN, SIDE_WIDTH, FONT_LARGE_HEIGHT};
}

const struct diagnostic *workshop_view_problem(const struct workshop *workshop, size_t *offset)
{
    const struct score *score = scorer_score(workshop->scorer);
    if (score->broken) {
        *offset = score->error.offset;
        return &score->error;
    }
    size_t count = 0;
    const struct diagnostic *warnings =
        score->hill != NULL ? warrior_warnings(scorer_warrior(score), &count) : NULL;
    if (count == 0) {
        return NULL;
    }
    size_t next = 0;
    while (next < count && difference_follow(workshop->since_scored, warnings[next].offset) <
                               workshop->document->editor.cursor) {
        next++;
    }
    *offset = difference_follow(workshop->since_scored, warnings[next % count].offset);
    return &warnings[next % count];
}

static void draw_header(const struct workshop *workshop, struct canvas *canvas)
{
    const struct document *document = workshop->document;
    char *remark =
        memory_printf("%s rules, %s", workshop->rules->name,
                      score_view_short_name(scoring_hill_name(workshop), HILL_NAME_CELLS).text);
    theme_header(canvas, "Workshop", remark);
    free(remark);

    const bool unsaved = document_unsaved(document);
    const char *untouched = document->path != NULL ? "saved" : "new";
    const int x =
        text_draw(canvas, NAME_LEFT, NAME_TOP,
                  (struct text_style){THEME_FIRST, .max_width = NAME_WIDTH}, document->name);
    text_draw(canvas, x + THEME_MARGIN, NAME_TOP,
              (struct text_style){.colour = unsaved ? THEME_SECOND : THEME_FAINT},
              unsaved ? "unsaved" : untouched);
}

/* What the user must know about the file, or NULL. */
static const char *file_trouble(const struct document *document)
{
    if (autosave_failed(document->autosave)) {
        return "No draft can be written anywhere. Copy your text before you quit.";
    }
    if (document->conflict) {
        return "The file has changed outside. Your edits stay: save to choose between them.";
    }
    return document->missing ? "The file has gone, or cannot be read. Save to write it again."
                             : NULL;
}

static void draw_position(const struct workshop *workshop, struct canvas *canvas, struct rect area)
{
    const struct editor *editor = &workshop->document->editor;
    const struct row row = rows_find(&editor->rows, editor->cursor);
    const struct text_style faint = {THEME_FAINT, .align = TEXT_ALIGN_RIGHT};
    text_printf(canvas, area.x + area.w, area.y, faint, "%d:%d", row.line,
                row.column + rows_cell(&editor->rows, editor->cursor));
}

static void draw_status(const struct workshop *workshop, struct canvas *canvas)
{
    const struct rect panel = workshop_view_status_area();
    const struct rect area = rect_centred(panel, panel.w - 2 * THEME_MARGIN, 2 * FONT_SMALL_HEIGHT);
    const char *trouble = file_trouble(workshop->document);
    size_t offset = 0;
    const struct diagnostic *problem = workshop_view_problem(workshop, &offset);
    const bool error = problem != NULL && problem->kind == DIAGNOSTIC_ERROR;
    theme_panel(canvas, panel);
    if (trouble != NULL && !error) {
        text_draw_wrapped(canvas, area, (struct text_style){.colour = THEME_SECOND}, trouble);
    } else if (problem != NULL) {
        const int height = text_draw_wrapped(
            canvas, area, (struct text_style){.colour = error ? THEME_BAD : THEME_GOLD},
            error_summary(problem).text);
        if (height < area.h && !workshop->by_pad) {
            text_draw(canvas, area.x, area.y + height, (struct text_style){.colour = THEME_FAINT},
                      "Ctrl+E goes there");
        }
    } else if (workshop->on_matches) {
        match_list_draw_words(&workshop->matches, canvas, area);
    } else {
        text_draw(canvas, area.x, area.y, (struct text_style){.colour = THEME_GOOD}, "No errors");
        text_draw(canvas, area.x, area.y + FONT_SMALL_HEIGHT,
                  (struct text_style){.colour = THEME_DIM},
                  workshop->by_pad ? palette_meaning(&workshop->palette)
                                   : "Take the enemy's flag from 128 to 0, and stay on the tape.");
        draw_position(workshop, canvas, area);
    }
}

/* Every warrior on the hill as a notch, from the lowest score to the highest. */
static void draw_scale(struct canvas *canvas, struct rect area, const struct hill *hill,
                       uint32_t colour)
{
    const double low = hill->standings[hill->count - 1].score;
    const double range = hill->standings[0].score - low;
    const int middle = area.y + area.h / 2;
    int own = area.x;
    canvas_fill(canvas, (struct rect){area.x, middle, area.w, 1}, THEME_LINE);
    for (size_t i = 0; i < hill->count; i++) {
        const struct standing *standing = &hill->standings[i];
        const int x =
            area.x + (range > 0 ? (int)((standing->score - low) / range * (area.w - 1)) : 0);
        canvas_fill(canvas, (struct rect){x, middle - 2, 1, 5}, THEME_DIM);
        own = standing == challenge_standing(hill) ? x : own;
    }
    theme_box(canvas, (struct rect){own - 2, area.y, 5, area.h}, colour);
}

/* The charges won as a bar, with a notch at the number to beat. */
static void draw_goal(struct canvas *canvas, struct rect area, const struct hill *hill, int goal)
{
    const int wins = challenge_standing(hill)->wins;
    const int most = challenge_most_wins(hill);
    theme_progress(canvas, rect_centred(area, area.w, area.h / 2), wins, most,
                   wins > goal ? THEME_GOOD : THEME_FIRST);
    canvas_fill(canvas, (struct rect){area.x + (area.w - 1) * goal / most, area.y, 1, area.h},
                THEME_GOLD);
}

/* Beside the rank. */
static void draw_verdict(const struct workshop *workshop, struct canvas *canvas, int right, int y)
{
    const struct score *score = scorer_score(workshop->scorer);
    const int wins = challenge_standing(score->hill)->wins;
    struct text_style style = {THEME_DIM, .align = TEXT_ALIGN_RIGHT};
    if (score->broken) {
        style.colour = THEME_BAD;
        text_draw(canvas, right, y, style, "last good score");
    } else if (workshop->busy_ticks > PATIENCE_TICKS) {
        text_draw(canvas, right, y, style, "scoring" TEXT_ELLIPSIS);
    } else if (workshop->goal.lesson != NULL) {
        const bool beaten = wins > workshop->goal.wins;
        style.colour = beaten ? THEME_GOOD : THEME_DIM;
        text_printf(canvas, right, y, style, beaten ? TEXT_STAR " %d is beaten" : "%d to beat",
                    workshop->goal.wins);
    }
}

/* A lesson's goal is a number of wins, whatever the rules. */
static enum ranking_method shown_method(const struct workshop *workshop)
{
    return workshop->goal.lesson != NULL ? RANKING_WINS : workshop->rules->ranking;
}

static double shown_score(const struct hill *hill, enum ranking_method method)
{
    return method == RANKING_WINS ? challenge_standing(hill)->wins
                                  : challenge_standing(hill)->score;
}

/* Beside the score: what it counts, and under that how it differs from the saved text's. */
static void draw_unit(const struct workshop *workshop, struct canvas *canvas, int x, int y)
{
    const struct score *score = scorer_score(workshop->scorer);
    const enum ranking_method method = shown_method(workshop);
    const struct hill *hill = score->hill;
    const struct text_style dim = {.colour = THEME_DIM};
    if (method == RANKING_WINS) {
        text_printf(canvas, x, y, dim, "out of %d", challenge_most_wins(hill));
    } else {
        text_draw(canvas, x, y, dim, ranking_method_name(hill->method));
    }
    const double change = workshop->matches.baseline == NULL
                              ? 0
                              : shown_score(hill, method) - shown_score(score->baseline, method);
    if (fabs(change) >= least_change && !score->broken) {
        const bool up = change > 0;
        text_printf(canvas, x, y + FONT_SMALL_HEIGHT + 1,
                    (struct text_style){up ? THEME_GOOD : THEME_BAD,
                                        .max_width = score_panel.x + score_panel.w - x},
                    "%s%s %s", up ? TEXT_UP : TEXT_DOWN,
                    score_view_number(fabs(change), method).text,
                    workshop->document->path != NULL ? "since saved" : "since it began");
    }
}

static void draw_score(const struct workshop *workshop, struct canvas *canvas)
{
    const struct score *score = scorer_score(workshop->scorer);
    const struct hill *hill = score->hill;
    const struct rect area = rect_inset(score_panel, THEME_MARGIN);
    theme_panel(canvas, score_panel);
    if (hill == NULL) {
        text_draw_wrapped(canvas, area, (struct text_style){.colour = THEME_DIM},
                          score->broken ? "There will be a score once the error is fixed."
                                        : "Playing the hill" TEXT_ELLIPSIS);
        return;
    }
    const struct standing *standing = challenge_standing(hill);
    const enum ranking_method method = shown_method(workshop);
    const uint32_t colour = score->broken ? THEME_FAINT : THEME_GOLD;
    const struct text_style big = {colour, FONT_LARGE, .scale = 2};
    const int top = score_panel.y + 2;
    const int below = top + text_cell_height(big);
    const int x =
        THEME_MARGIN + text_draw(canvas, area.x, top, big,
                                 score_view_number(shown_score(hill, method), method).text);
    draw_unit(workshop, canvas, x, top + THEME_GAP);
    text_draw(canvas, area.x, below + 2,
              (struct text_style){score->broken ? THEME_FAINT : THEME_TEXT, .font = FONT_LARGE},
              workshop->goal.opponent != NULL ? "charges won"
                                              : score_view_place(standing->rank, hill->count).text);
    draw_verdict(workshop, canvas, area.x + area.w, below + THEME_GAP);
    const struct rect scale = {area.x, area.y + area.h - SCALE_HEIGHT + 2, area.w, SCALE_HEIGHT};
    if (workshop->goal.lesson == NULL) {
        draw_scale(canvas, scale, hill, colour);
    } else {
        draw_goal(canvas, scale, hill, workshop->goal.wins);
    }
}

/* In the room that a list of one match leaves. */
static void draw_advice(const struct workshop_goal *goal, struct canvas *canvas)
{
    const struct {
        const char *heading;
        const char *text;
    } parts[] = {{"The opponent", warrior_text(goal->opponent)}, {"The lesson", goal->advice}};
    struct rect area = rect_inset(matches_panel, THEME_MARGIN);
    const int foot = area.y + area.h;
    area.y += MENU_LARGE_ROW;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        area.y += THEME_MARGIN;
        text_draw(canvas, area.x, area.y, (struct text_style){.colour = THEME_GOLD},
                  parts[i].heading);
        area.y += FONT_SMALL_HEIGHT + 2;
        area.h = foot - area.y;
        area.y += text_draw_wrapped(canvas, area, (struct text_style){.colour = THEME_DIM},
                                    parts[i].text);
    }
}

void workshop_view_draw(const struct scene *scene, struct screen *screen)
{
    const struct workshop *workshop = (const struct workshop *)scene;
    const struct score *score = scorer_score(workshop->scorer);
    struct canvas *canvas = &screen->canvas;
    const struct pane_marks marks = {.compiled = scorer_warrior(score),
                                     .since = workshop->since_scored,
                                     .error = score->broken ? &score->error : NULL,
                                     .cursor = !workshop->on_matches,
                                     .pair = workshop->on_matches ? NULL : &workshop->pair,
                                     .found = workshop->query_shown ? workshop->query : NULL};
    draw_header(workshop, canvas);
    theme_panel(canvas, code_panel);
    pane_draw(&workshop->pane, canvas, &workshop->document->editor, &marks);
    palette_draw(&workshop->palette, canvas, workshop->by_pad && !workshop->on_matches);
    draw_status(workshop, canvas);
    draw_score(workshop, canvas);

    theme_panel(canvas, matches_panel);
    match_list_draw(&workshop->matches, canvas, workshop->on_matches);
    if (workshop->goal.opponent != NULL) {
        draw_advice(&workshop->goal, canvas);
    }
}
