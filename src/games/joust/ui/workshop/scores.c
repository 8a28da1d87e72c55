#include "games/joust/ui/workshop/scores.h"

#include "core/ui/commands.h"
#include "core/ui/widgets.h"
#include "games/joust/analysis/challenge.h"
#include "games/joust/ui/scores/score_view.h"

enum { PATIENCE_TICKS = 10 }; /* Scoring that is quicker than this is not worth a mention. */

enum { LINES_FOR_SCALE = 24 };

/* Every warrior on the hill as a notch, from the lowest score to the highest. */
static void draw_scale(struct canvas *canvas, struct rect area, const struct hill *hill,
                       uint32_t colour)
{
    const double low = hill->standings[hill->count - 1].score;
    const double range = hill->standings[0].score - low;
    const int side = area.h * 2 / 3 | 1;
    const int middle = area.y + area.h / 2;
    int own = area.x;
    canvas_fill(canvas, (struct rect){area.x, middle, area.w, 1}, THEME_EDGE);
    for (size_t i = 0; i < hill->count; i++) {
        const struct standing *standing = &hill->standings[i];
        const int x =
            area.x + (range > 0 ? (int)((standing->score - low) / range * (area.w - side)) : 0);
        canvas_fill(canvas, (struct rect){x + side / 2, middle - side / 2, 1, side}, THEME_FAINT);
        own = standing == challenge_standing(hill) ? x : own;
    }
    theme_box(canvas, (struct rect){own, area.y, side, area.h}, colour);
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

static uint32_t colour_of(const struct score *score)
{
    return score->broken ? THEME_FAINT : THEME_GOLD;
}

static void paint_scale(const void *context, const struct ui_place *place)
{
    const struct scoring *scoring = context;
    const struct score *score = scorer_score(scoring->scorer);
    if (score->hill != NULL && scoring->goal.lesson != NULL) {
        draw_goal(place->canvas, place->rect, score->hill, scoring->goal.wins);
    } else if (score->hill != NULL) {
        draw_scale(place->canvas, place->rect, score->hill, colour_of(score));
    }
}

/* A lesson's goal is a number of wins, whatever the rules. */
static enum ranking_method shown_method(const struct scoring *scoring)
{
    return scoring->goal.lesson != NULL ? RANKING_WINS : hill_list_chosen(&scoring->hills)->method;
}

static double shown_score(const struct hill *hill, enum ranking_method method)
{
    return method == RANKING_WINS ? challenge_standing(hill)->wins
                                  : challenge_standing(hill)->score;
}

/* How the score differs from the saved text's. */
static void add_change(struct ui *ui, const struct scoring *scoring, bool has_file)
{
    const struct score *score = scorer_score(scoring->scorer);
    const enum ranking_method method = shown_method(scoring);
    const double change =
        scoring->matches.baseline == NULL
            ? 0
            : shown_score(score->hill, method) - shown_score(score->baseline, method);
    const struct score_text amount = score_view_change(change, method);
    if (amount.text[0] != '\0') {
        ui_text(
            ui, UI_IN(score_view_change_colour(change)),
            ui_format(ui, has_file ? _("%s since saved") : _("%s since it began"), amount.text));
    }
}

/* Under the unit: the most pressing thing that there is to say of the score. */
static void add_remark(struct ui *ui, const struct scoring *scoring, bool has_file)
{
    const struct score *score = scorer_score(scoring->scorer);
    const int goal = scoring->goal.wins;
    if (score->broken) {
        ui_text(ui, UI_IN(THEME_BAD), _("last good score"));
    } else if (scoring->busy_ticks > PATIENCE_TICKS) {
        ui_text(ui, UI_DIM, _("scoring…"));
    } else if (scoring->goal.lesson == NULL) {
        add_change(ui, scoring, has_file);
    } else if (challenge_standing(score->hill)->wins > goal) {
        ui_text(ui, UI_IN(THEME_GOOD), ui_format(ui, _("★ %d is beaten"), goal));
    } else {
        ui_text(ui, UI_BODY, ui_format(ui, _("%d to beat"), goal));
    }
}

static void add_score(struct ui *ui, const struct scoring *scoring, bool has_file)
{
    const struct score *score = scorer_score(scoring->scorer);
    const struct hill *hill = score->hill;
    const enum ranking_method method = shown_method(scoring);
    ui_text(ui, (struct ui_look){colour_of(score), .size = UI_HUGE},
            score_view_number(shown_score(hill, method), method).text);
    ui_picture(ui, (struct ui_box){0});
    ui_column(ui, (struct ui_box){.grow = 1, .centred = true, .tight = true});
    ui_flow(ui, (struct ui_box){.tight = true});
    const char *unit = method == RANKING_WINS
                           ? ui_format(ui, _("out of %d"), challenge_most_wins(hill))
                           : score_view_ranking(hill->method);
    const int width = text_natural_width(ui_room(ui).text, unit) + ui_cells(ui, 1);
    ui_text(ui, (struct ui_look){THEME_DIM, .width = width, .grow = 1}, unit);
    if (scoring->goal.opponent == NULL) {
        ui_text(ui, UI_BODY, score_view_place(challenge_standing(hill)->rank, hill->count).text);
    }
    ui_end(ui);
    add_remark(ui, scoring, has_file);
    ui_end(ui);
}

bool scores_add_card(struct ui *ui, const struct scoring *scoring, const struct document *document)
{
    const struct score *score = scorer_score(scoring->scorer);
    const struct ui_room room = ui_room(ui);
    const struct ui_event event = ui_card(ui, (struct ui_box){"score", .tight = true},
                                          (struct ui_control){.pointer_only = true});
    ui_flow(ui, (struct ui_box){0});
    ui_text(ui, (struct ui_look){.cut = true, .grow = 1}, scoring_hill_name(scoring));
    ui_text(ui, UI_DIM, score_view_rules(scoring->rules));
    ui_end(ui);
    ui_row(ui, (struct ui_box){.height = ui_lines(ui, 2)});
    if (score->hill != NULL) {
        add_score(ui, scoring, document->path != NULL);
    } else {
        ui_text(ui, (struct ui_look){THEME_DIM, .grow = 1},
                score->broken ? _("There will be a score once the error is fixed.")
                              : _("Playing the hill…"));
    }
    ui_end(ui);
    if (room.lines >= LINES_FOR_SCALE) {
        ui_picture(ui, (struct ui_box){.height = ui_lines(ui, 3) / 4,
                                       .paint = paint_scale,
                                       .context = scoring});
    }
    ui_end(ui);
    return event.chosen;
}

static void add_advice(struct ui *ui, const struct scoring_goal *goal)
{
    const struct ui_look heading = {.colour = THEME_GOLD};
    ui_column(ui, (struct ui_box){SCORES_ADVICE_ID, .grow = 1, .scrolls = true});
    ui_text(ui, heading, _("The lesson"));
    ui_text(ui, UI_BODY, goal->advice);
    ui_text(ui, heading, _("The opponent"));
    ui_text(ui, UI_DIM, warrior_text(goal->opponent));
    ui_end(ui);
}

bool scores_add_matches(struct ui *ui, struct scoring *scoring, bool words)
{
    struct match_list *matches = &scoring->matches;
    const bool advised = scoring->goal.opponent != NULL;
    ui_panel(ui, NULL, (struct ui_box){.grow = 1});
    const struct ui_rows rows = match_list_add(
        ui, matches, (struct ui_box){SCORES_MATCHES_ID, .grow = !advised}, (struct ui_control){0});
    if (words && matches->count > 0) {
        match_list_add_words(ui, matches);
    }
    if (advised) {
        add_advice(ui, &scoring->goal);
    }
    ui_end(ui);
    return rows.chosen;
}

int scores_ask_for_hill(struct ui *ui, const struct scoring *scoring)
{
    const struct hill_list *hills = &scoring->hills;
    int answer = SCORES_UNANSWERED;
    ui_modal(ui, (struct ui_dialog){"hills", .title = _("Score it against")});
    for (int i = 0; i < hills->count; i++) {
        const struct ui_button button = {
            ui_format(ui, "hill-%d", i), scoring_name_of_hill(scoring, i),
            score_view_rules(hills->entries[i].rules), .first = i == hills->chosen};
        answer = ui_button_with(ui, button) ? i : answer;
    }
    answer = ui_button(ui, "add-folder", _("Add a folder…")) ? SCORES_ADD_A_FOLDER : answer;
    answer = ui_action(ui, "back", ACTION_BACK, _("Cancel")) ? SCORES_CANCELLED : answer;
    ui_end(ui);
    return answer;
}
