#include "games/joust/ui/hill/card.h"

#include "core/ui/widgets.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/scores/strip.h"

enum { GROUND_ASPECT = 32 };

/* `figure` stands at the right. */
static void add_rival(struct ui *ui, const struct matrix *matrix, enum joust_side side,
                      const char *figure, bool full)
{
    const struct standing *standing =
        &matrix->standings[side == JOUST_LEFT ? matrix->row : matrix->column];
    const uint32_t colour = theme_side_colour((int)side);

    ui_row(ui, (struct ui_box){0});
    ui_seat_mark(ui, (int)side, colour);
    ui_column(ui, (struct ui_box){.grow = 1, .tight = true, .centred = true});
    ui_row(ui, (struct ui_box){0});
    score_view_add_name(ui, warrior_name(matrix->hill->warriors[standing->warrior]), colour,
                        full ? UI_HEADING : UI_PLAIN);
    ui_end(ui);
    if (full) {
        ui_text(ui, UI_DIM, score_view_place(standing->rank, matrix->hill->count).text);
    }
    ui_end(ui);
    if (figure != NULL) {
        ui_text(ui, (struct ui_look){colour, .size = full ? UI_HUGE : UI_HEADING}, figure);
    }
    ui_end(ui);
}

static int add_match(struct ui *ui, const struct matrix *matrix, const struct tableau *ground)
{
    const struct hill *hill = matrix->hill;
    const struct joust_result result = hill_result(hill, matrix->standings[matrix->row].warrior,
                                                   matrix->standings[matrix->column].warrior);
    if (ground != NULL) {
        ui_picture(ui, tableau_pair_box(ui, (struct ui_box){.aspect = GROUND_ASPECT}, ground,
                                        tableau_outcome(joust_result_winner(&result))));
    }
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        add_rival(ui, matrix, side, ui_format(ui, "%d", joust_result_wins(&result, side)),
                  ground != NULL);
    }
    return strip_add(ui, "charges", (struct strip){result, &hill->plan, -1});
}

static void add_warrior(struct ui *ui, const struct matrix *matrix, const struct tableau *ground)
{
    const struct hill *hill = matrix->hill;
    const struct standing *standing = &matrix->standings[matrix->row];
    uint32_t matches[JOUST_NEITHER + 1] = {0};
    for (size_t other = 0; other < hill->count; other++) {
        if (other != standing->warrior) {
            const struct joust_result result = hill_result(hill, standing->warrior, other);
            matches[joust_result_winner(&result)]++;
        }
    }
    if (ground != NULL) {
        ui_picture(ui, tableau_rider_box((struct ui_box){.aspect = GROUND_ASPECT}, ground,
                                         TABLEAU_AT_REST));
    }
    add_rival(ui, matrix, JOUST_LEFT, NULL, ground != NULL);
    ui_fact(ui, score_view_ranking(matrix->method),
            score_view_number(standing->score, matrix->method).text);
    score_view_add_tally(ui, matches);
}

int card_add(struct ui *ui, const struct matrix *matrix, const struct tableau *ground)
{
    if (matrix->row != matrix->column) {
        return add_match(ui, matrix, ground);
    }
    add_warrior(ui, matrix, ground);
    return -1;
}
