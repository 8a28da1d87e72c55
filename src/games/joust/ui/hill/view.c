#include "games/joust/ui/hill/view.h"

#include "core/os/file.h"
#include "core/ui/theme.h"
#include "games/joust/ui/hill/left_out.h"
#include "games/joust/ui/scores/score_view.h"

#include <stdio.h>

enum {
    MAIN_WIDTH = MATRIX_WIDTH + 2 * THEME_GAP,
    BODY_HEIGHT = THEME_CONTENT_HEIGHT - THEME_HEADER_HEIGHT,
    SIDE_LEFT = THEME_MARGIN + MAIN_WIDTH + THEME_GAP,
    SIDE_WIDTH = SCREEN_WIDTH - THEME_MARGIN - SIDE_LEFT,
    MATCH_HEIGHT = 128,
    CARD_TOP = THEME_HEADER_HEIGHT + MATCH_HEIGHT + THEME_GAP,
    FOOTER_HEIGHT = 16,
    STRIP_TOP = 76, /* Within the match's panel. */
    STRIP_HEIGHT = 11,
    SWATCH_SIZE = 7,
    TABS_LEFT = 52,
    TABS_WIDTH = 362,
    NOTICE_WIDTH = 420,
    NOTICE_TOP = 112,
    KNIGHT_SCALE = 2,
    PROGRESS_HEIGHT = 6,
};

static const struct rect main_panel = {THEME_MARGIN, THEME_HEADER_HEIGHT, MAIN_WIDTH, BODY_HEIGHT};
static const struct rect match_panel = {SIDE_LEFT, THEME_HEADER_HEIGHT, SIDE_WIDTH, MATCH_HEIGHT};
static const struct rect card_panel = {SIDE_LEFT, CARD_TOP, SIDE_WIDTH,
                                       THEME_CONTENT_HEIGHT - CARD_TOP};

struct rect hill_view_matrix_area(void)
{
    return (struct rect){main_panel.x + THEME_GAP, main_panel.y + 2, MATRIX_WIDTH, MATRIX_HEIGHT};
}

struct rect hill_view_overview_area(void)
{
    return (struct rect){card_panel.x + (card_panel.w - MATRIX_OVERVIEW_SIZE) / 2,
                         card_panel.y + card_panel.h - MATRIX_OVERVIEW_SIZE - THEME_GAP,
                         MATRIX_OVERVIEW_SIZE, MATRIX_OVERVIEW_SIZE};
}

struct rect hill_view_source_area(void)
{
    return rect_inset(card_panel, THEME_GAP);
}

struct rect hill_view_footer_area(void)
{
    return (struct rect){main_panel.x + THEME_MARGIN, THEME_CONTENT_HEIGHT - FOOTER_HEIGHT - 2,
                         main_panel.w - 2 * THEME_MARGIN, FOOTER_HEIGHT};
}

struct rect hill_view_strip_area(void)
{
    const struct rect inside = rect_inset(match_panel, THEME_GAP + 2);
    return (struct rect){inside.x, match_panel.y + STRIP_TOP, inside.w, STRIP_HEIGHT};
}

struct rect hill_view_tabs_area(void)
{
    return (struct rect){TABS_LEFT, THEME_MARGIN, TABS_WIDTH, TABS_HEIGHT};
}

static void draw_header(const struct hill_screen *screen, struct canvas *canvas)
{
    char remark[sizeof "classic rules, ranked by traditional"];
    snprintf(remark, sizeof remark, "%s rules, ranked by %s", screen->rules->name,
             ranking_method_name(screen->method));
    theme_header(canvas, "Hill", remark);
    tabs_draw(&screen->tabs, canvas);
}

/* Returns the y below it. */
static int draw_rival(const struct matrix *matrix, struct canvas *canvas, struct rect area,
                      enum joust_side side)
{
    const struct standing *standing =
        &matrix->standings[side == JOUST_LEFT ? matrix->row : matrix->column];
    const int x = area.x + area.w / 2;
    score_view_draw_name(
        canvas, area, TEXT_ALIGN_CENTRE, side,
        score_view_short_name(warrior_name(matrix->hill->warriors[standing->warrior]),
                              area.w / FONT_SMALL_WIDTH)
            .text);
    text_draw(canvas, x, area.y + FONT_LARGE_HEIGHT,
              (struct text_style){THEME_FAINT, .align = TEXT_ALIGN_CENTRE},
              score_view_place(standing->rank, matrix->hill->count).text);
    return area.y + FONT_LARGE_HEIGHT + FONT_SMALL_HEIGHT;
}

static void draw_match(const struct matrix *matrix, struct canvas *canvas)
{
    const struct hill *hill = matrix->hill;
    const struct joust_result result = hill_result(hill, matrix->standings[matrix->row].warrior,
                                                   matrix->standings[matrix->column].warrior);
    struct rect area = rect_inset(match_panel, THEME_GAP + 2);
    const int middle = area.x + area.w / 2;
    const struct text_style left = {THEME_FIRST, FONT_LARGE, TEXT_ALIGN_RIGHT, .scale = 2};
    const struct text_style right = {THEME_SECOND, FONT_LARGE, .scale = 2};
    const int dash = FONT_LARGE_WIDTH;
    theme_panel(canvas, match_panel);
    const int y = draw_rival(matrix, canvas, area, JOUST_LEFT) + THEME_GAP;
    text_printf(canvas, middle - 2 * dash, y, left, "%d", joust_result_wins(&result, JOUST_LEFT));
    text_printf(canvas, middle + 2 * dash, y, right, "%d", joust_result_wins(&result, JOUST_RIGHT));
    canvas_fill(canvas, (struct rect){middle - dash + 2, y + FONT_LARGE_HEIGHT, 2 * dash - 4, 2},
                THEME_FAINT);
    const struct rect strip = hill_view_strip_area();
    score_view_draw_strip(canvas, strip, &result, &hill->plan);
    area.y = strip.y + strip.h + THEME_MARGIN;
    draw_rival(matrix, canvas, area, JOUST_RIGHT);
}

/* For the diagonal: how the row's warrior does in all its matches. */
static void draw_warrior(const struct matrix *matrix, struct canvas *canvas)
{
    static const char *const words[] = {
        [JOUST_LEFT] = "won", [JOUST_RIGHT] = "lost", [JOUST_NEITHER] = "tied"};
    const struct hill *hill = matrix->hill;
    const size_t warrior = matrix->standings[matrix->row].warrior;
    int matches[COUNT_OF(words)] = {0};
    for (size_t other = 0; other < hill->count; other++) {
        if (other != warrior) {
            const struct joust_result result = hill_result(hill, warrior, other);
            matches[joust_result_winner(&result)]++;
        }
    }
    const struct rect area = rect_inset(match_panel, THEME_GAP + 2);
    theme_panel(canvas, match_panel);
    const int y = draw_rival(matrix, canvas, area, JOUST_LEFT) + 2 * THEME_MARGIN;
    for (enum joust_side winner = JOUST_LEFT; winner <= JOUST_NEITHER; winner++) {
        const int x = area.x + area.w * (2 * (int)winner + 1) / (2 * (int)COUNT_OF(words));
        text_printf(canvas, x, y,
                    (struct text_style){score_view_winner_colour(winner), FONT_LARGE,
                                        .align = TEXT_ALIGN_CENTRE},
                    "%d", matches[winner]);
        text_draw(canvas, x, y + FONT_LARGE_HEIGHT,
                  (struct text_style){THEME_DIM, .align = TEXT_ALIGN_CENTRE}, words[winner]);
    }
    text_draw(canvas, area.x + area.w / 2, area.y + area.h - FONT_SMALL_HEIGHT - THEME_GAP,
              (struct text_style){THEME_FAINT, .align = TEXT_ALIGN_CENTRE},
              "Its profile tells more");
}

static void draw_corner(const struct hill_screen *screen, struct canvas *canvas)
{
    const struct hill *hill = screen->matrix.hill;
    const struct rect area = rect_inset(matrix_corner(&screen->matrix), THEME_GAP);
    const struct text_style dim = {.colour = THEME_DIM};
    const int y = area.y + FONT_LARGE_HEIGHT + 2;
    text_draw(canvas, area.x, area.y,
              (struct text_style){THEME_TEXT, FONT_LARGE, .max_width = area.w},
              hill_list_chosen(&screen->hills)->name);
    text_printf(canvas, area.x, y, dim, "%zu warriors", hill->count);
    text_printf(canvas, area.x, y + FONT_SMALL_HEIGHT, dim, "%d charges a match", hill->plan.count);
}

static void draw_overview(const struct hill_screen *screen, struct canvas *canvas)
{
    const struct rect area = hill_view_overview_area();
    text_printf(canvas, area.x + area.w / 2, card_panel.y + THEME_GAP + 1,
                (struct text_style){THEME_DIM, .align = TEXT_ALIGN_CENTRE}, "all %zu matches",
                hill_pair_count(screen->matrix.hill->count));
    canvas_paste(canvas, area.x, area.y,
                 &hill_job_report(screen->hill_job)->rankings[screen->method].overview);
    matrix_draw_view(&screen->matrix, canvas, area);
}

static void draw_legend(struct canvas *canvas)
{
    static const char *const labels[] = {"the row wins", "the column wins"};
    const struct rect area = hill_view_footer_area();
    const struct text_style style = {.colour = THEME_DIM};
    const int y = area.y + (area.h - FONT_SMALL_HEIGHT) / 2;
    int x = area.x;
    for (int side = 0; side < (int)COUNT_OF(labels); side++) {
        canvas_fill(canvas, (struct rect){x, y + 3, SWATCH_SIZE, SWATCH_SIZE},
                    theme_side_colour(side));
        x = text_draw(canvas, x + SWATCH_SIZE + THEME_GAP, y, style, labels[side]) +
            2 * THEME_MARGIN;
    }
    text_draw(canvas, area.x + area.w, y,
              (struct text_style){THEME_FAINT, .align = TEXT_ALIGN_RIGHT},
              "the row's wins less its losses");
}

static void draw_first_left_out(const struct roster *roster, struct canvas *canvas)
{
    struct rect area = hill_view_footer_area();
    const int x = FONT_SMALL_WIDTH +
                  text_printf(canvas, area.x, area.y + (area.h - FONT_SMALL_HEIGHT) / 2,
                              (struct text_style){.colour = roster->reject_count > 0 ? THEME_BAD
                                                                                     : THEME_GOLD},
                              "%zu left out:", left_out_count(roster));
    area.w -= x - area.x;
    area.x = x;
    left_out_draw_line(canvas, area, roster, 0, THEME_TEXT);
}

/* In the middle of the body, in place of a hill. Returns the area below the headline. */
static struct rect draw_headline(struct canvas *canvas, const char *headline)
{
    const int top = NOTICE_TOP + FONT_LARGE_HEIGHT + THEME_MARGIN;
    theme_panel(canvas, THEME_BODY);
    text_draw(canvas, SCREEN_WIDTH / 2, NOTICE_TOP,
              (struct text_style){THEME_TEXT, FONT_LARGE, .align = TEXT_ALIGN_CENTRE}, headline);
    return (struct rect){(SCREEN_WIDTH - NOTICE_WIDTH) / 2, top, NOTICE_WIDTH,
                         hill_view_footer_area().y - top};
}

static void draw_progress(const struct hill_screen *screen, struct canvas *canvas)
{
    const struct hill_job_progress progress = hill_job_progress(screen->hill_job);
    static const char *const headlines[] = {[HILL_JOB_LOADING] = "Reading the warriors",
                                            [HILL_JOB_PLAYING] = "Playing every pair",
                                            [HILL_JOB_RANKING] = "Ranking the warriors"};
    struct rect area = draw_headline(canvas, headlines[progress.stage]);
    area.y += KNIGHT_SCALE * KNIGHT_HEIGHT + THEME_MARGIN;
    area.h = PROGRESS_HEIGHT;
    const size_t ridden =
        progress.total > 0 ? (size_t)area.w * progress.played / progress.total : 0;
    knight_draw(screen->knight, canvas, area.x + (int)ridden, area.y,
                (struct knight){JOUST_LEFT, KNIGHT_GALLOP, 1, screen->ticks, KNIGHT_SCALE});
    theme_progress(canvas, area, (int64_t)progress.played, (int64_t)progress.total, THEME_FIRST);
    if (progress.total > 0) {
        text_printf(canvas, SCREEN_WIDTH / 2, area.y + area.h + THEME_MARGIN,
                    (struct text_style){THEME_DIM, .align = TEXT_ALIGN_CENTRE},
                    "%zu of %zu matches", progress.played, progress.total);
    }
}

static void draw_no_hill(const struct hill_screen *screen, struct canvas *canvas)
{
    const struct hill_report *report = hill_job_report(screen->hill_job);
    const char *folder = hill_list_chosen(&screen->hills)->folder;
    const char *headline = "A hill needs two warriors";
    const char *advice = "Write one in the workshop, or add a folder of them: from the menu, or by "
                         "dropping it on this window.";
    if (report == NULL) {
        headline = "Cancelled";
        advice = "Start again, or choose another hill.";
    } else if (screen->hills.chosen >= HILL_LIST_FIRST_FOLDER &&
               file_inspect(folder).kind != FILE_FOLDER) {
        headline = "This folder has gone";
        advice = folder;
    } else if (report->refusal[0] != '\0') {
        headline = "This folder cannot be a hill";
        advice = report->refusal;
    } else if (report->roster->count == 1 && screen->hills.chosen == HILL_LIST_YOURS) {
        advice = "You have one. Write another, or see it among the house warriors under Both.";
    }
    const struct rect area = draw_headline(canvas, headline);
    const int height = text_draw_wrapped(
        canvas, area, (struct text_style){THEME_DIM, .align = TEXT_ALIGN_CENTRE}, advice);
    knight_draw(screen->knight, canvas, SCREEN_WIDTH / 2,
                area.y + height + 4 * THEME_MARGIN + KNIGHT_SCALE * KNIGHT_HEIGHT,
                (struct knight){JOUST_LEFT, KNIGHT_STAND, 1, 0, KNIGHT_SCALE});
}

void hill_view_draw(const struct scene *scene, struct screen *screen)
{
    const struct hill_screen *hill = (const struct hill_screen *)scene;
    const struct hill_job_progress progress = hill_job_progress(hill->hill_job);
    const struct hill_report *report = hill_job_report(hill->hill_job);
    struct canvas *canvas = &screen->canvas;
    draw_header(hill, canvas);
    if (progress.stage < HILL_JOB_DONE) {
        draw_progress(hill, canvas);
    } else if (!hill_screen_has_hill(hill)) {
        draw_no_hill(hill, canvas);
    } else {
        theme_panel(canvas, main_panel);
        theme_panel(canvas, card_panel);
        matrix_draw(&hill->matrix, canvas);
        draw_corner(hill, canvas);
        (hill->matrix.row == hill->matrix.column ? draw_warrior : draw_match)(&hill->matrix,
                                                                              canvas);
        if (matrix_scrolls(&hill->matrix)) {
            draw_overview(hill, canvas);
        } else {
            source_view_draw(&hill->source, canvas);
        }
    }
    if (report != NULL && left_out_count(report->roster) > 0) {
        draw_first_left_out(report->roster, canvas);
    } else if (hill_screen_has_hill(hill)) {
        draw_legend(canvas);
    }
}
