#include "games/joust/ui/lessons/cards.h"

#include "core/ui/widgets.h"
#include "games/joust/analysis/challenge.h"
#include "games/joust/library/lesson_marks.h"
#include "games/joust/ui/source/highlight.h"

enum { CARD_MARGIN_CELLS = 9, BEATEN_TINT = 12 };

struct card {
    uint32_t sign;
    uint32_t colour; /* Of that. */
    bool open;
    bool beaten;
};

bool cards_are_titled(const struct ui *ui, const struct course *course)
{
    const struct ui_room room = ui_room(ui);
    int width = 0;
    for (int i = 0; i < course->script->count; i++) {
        width += text_least_width(room.text, _(course->script->lessons[i].title)) +
                 ui_cells(ui, CARD_MARGIN_CELLS);
    }
    return !room.low && !room.narrow && width <= ui_cells(ui, room.columns);
}

static void paint_face(const void *context, const struct ui_place *place)
{
    const struct card *card = context;
    const uint32_t fill = canvas_mix(card->open || place->pressed ? THEME_PLATE : THEME_PANEL,
                                     THEME_GOOD, card->beaten ? BEATEN_TINT : 0);
    theme_box(place->canvas, place->rect, card->open ? THEME_GOLD : THEME_LINE);
    theme_box(place->canvas, rect_inset(place->rect, 1), fill);
}

static void paint_sign(const void *context, const struct ui_place *place)
{
    const struct card *card = context;
    struct text_style style = {card->colour, .font = FONT_LARGE};
    style.scale =
        int_min(place->rect.h / (FONT_LARGE_HEIGHT - 2), place->rect.w / FONT_LARGE_WIDTH);
    style.scale = int_min(style.scale, 2);
    const struct rect cell =
        rect_centred(place->rect, text_cell_width(style), text_cell_height(style));
    text_draw_character(place->canvas, cell.x, cell.y, style, card->sign);
}

static void paint_small_card(const void *context, const struct ui_place *place)
{
    const struct card *card = context;
    paint_face(card, place);
    paint_sign(card, place);
    if (card->beaten) {
        const struct text_style style = {THEME_GOOD, .font = FONT_SMALL};
        text_draw_letter(place->canvas, place->rect.x + place->rect.w - text_cell_width(style) - 2,
                         place->rect.y + 1, style, TEXT_STAR, sizeof TEXT_STAR - 1);
    }
}

static void add_title(struct ui *ui, const struct lesson *lesson, const struct card *card)
{
    ui_row(ui, (struct ui_box){.grow = 1});
    ui_picture(ui, (struct ui_box){.width = ui_cells(ui, 3),
                                   .height = 2 * (FONT_LARGE_HEIGHT - 2),
                                   .paint = paint_sign,
                                   .context = card});
    ui_column(ui, (struct ui_box){.grow = 1, .centred = true, .tight = true});
    ui_text(ui, UI_IN(card->open ? THEME_GOLD : THEME_TEXT), _(lesson->script->title));
    if (lesson->partner == NULL) {
        const int wins = challenge_standing(lesson->hill)->wins;
        const int most = challenge_most_wins(lesson->hill);
        ui_text(ui, UI_DIM, ui_format(ui, _("%d out of %d"), wins, most));
        ui_progress(ui, wins, most, card->open ? THEME_GOLD : THEME_FIRST);
    }
    ui_end(ui);
    if (card->beaten) {
        ui_text(ui, UI_IN(THEME_GOOD), TEXT_STAR);
    }
    ui_end(ui);
}

int cards_add(struct ui *ui, const struct course *course, struct store *store, int open)
{
    const bool titled = cards_are_titled(ui, course);
    const struct ui_control control = {.pointer_only = true};
    int chosen = open;
    ui_row(ui, (struct ui_box){.tight = !titled});
    for (int i = 0; i < course->script->count; i++) {
        const struct lesson *lesson = &course->lessons[i];
        const char symbol = lesson->script->symbol;
        const struct card card = {symbol != '\0' ? (uint32_t)symbol : (uint32_t)('1' + i),
                                  symbol != '\0' ? highlight_code(symbol) : THEME_DIM, i == open,
                                  lesson_marks_has(store, lesson->script->id)};
        struct ui_box box = {ui_format(ui, "lesson-%d", i), .height = ui_lines(ui, 3) / 2,
                             .grow = 1, .paint = paint_small_card,
                             .context = ui_keep(ui, &card, sizeof card)};
        if (titled) {
            box.paint = paint_face;
            box.width = ui_cells(ui, ui_room(ui).columns) / course->script->count;
            chosen = ui_card(ui, box, control).chosen ? i : chosen;
            add_title(ui, lesson, box.context);
            ui_end(ui);
        } else {
            chosen = ui_custom(ui, box, control).chosen ? i : chosen;
        }
    }
    ui_end(ui);
    return chosen;
}
