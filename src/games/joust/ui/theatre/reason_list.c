#include "games/joust/ui/theatre/reason_list.h"

#include "core/ui/widgets.h"
#include "games/joust/ui/art/caption_view.h"
#include "games/joust/ui/scores/score_view.h"

/* In characters. */
enum { WORDS_WIDTH = 40, GRID_WIDTH = 28 };

struct grid {
    const struct joust_plan *plan;
    const struct reason *reason;
};

/* A column for each length that the rules allow, and a row for each polarity. */
static void paint_grid(const void *context, const struct ui_place *place)
{
    const struct grid *grid = context;
    const struct joust_plan *plan = grid->plan;
    const int columns = plan->rules->max_length - plan->rules->min_length + 1;
    const int pitch = place->rect.w / columns;
    const int left = place->rect.x + (place->room.narrow ? 0 : place->rect.w - columns * pitch);
    const int height = place->rect.h / (score_view_has_kettle(plan) ? 2 : 1);
    for (int i = 0; i < plan->count; i++) {
        const struct joust_charge charge = plan->charges[i];
        const bool among = (grid->reason->charges & reasons_bit(i)) != 0;
        canvas_fill(place->canvas,
                    (struct rect){left + (charge.length - plan->rules->min_length) * pitch,
                                  place->rect.y + charge.kettle * height, pitch - 1, height - 1},
                    among ? score_view_winner_colour(grid->reason->winner) : THEME_BACKGROUND);
    }
}

static void add_words(struct ui *ui, const struct reason *reason,
                      const struct match_playback *playback)
{
    const struct caption words = caption_reason(playback, reason);
    struct buffer tapes = {0};
    reasons_describe_tapes(&playback->plan, reason->charges, &tapes);
    ui_column(ui,
              (struct ui_box){
                  .width = ui_cells(ui, WORDS_WIDTH), .grow = 1, .tight = true, .centred = true});
    caption_view_add(ui, &words);
    ui_text(ui, UI_DIM, buffer_text(&tapes));
    ui_end(ui);
    buffer_free(&tapes);
}

static bool add_card(struct ui *ui, const struct reason *reason,
                     const struct match_playback *playback, int index)
{
    const uint32_t colour = score_view_winner_colour(reason->winner);
    const struct grid grid = {&playback->plan, reason};
    const int height = ui_lines(ui, 3) / (ui_room(ui).narrow ? 3 : 2);
    const struct ui_event event =
        ui_card(ui, (struct ui_box){ui_format(ui, "reason-%d", index), .colour = colour},
                (struct ui_control){.verb = _("Watch an example")});
    ui_row(ui, (struct ui_box){0});
    if (reason->winner != JOUST_NEITHER) {
        ui_seat_mark(ui, (int)reason->winner, colour);
    } else {
        ui_picture(ui, (struct ui_box){.width = ui_lines(ui, 1)});
    }
    ui_text(ui,
            (struct ui_look){colour, UI_HEADING,
                             .width = 2 * text_cell_width(ui_room(ui).heading) + THEME_GAP},
            ui_format(ui, "%d", reason->count));
    ui_split(ui, (struct ui_box){.grow = 1});
    add_words(ui, reason, playback);
    ui_picture(ui, (struct ui_box){.width = ui_room(ui).narrow ? 0 : ui_cells(ui, GRID_WIDTH),
                                   .height = height,
                                   .tallest = height,
                                   .paint = paint_grid,
                                   .context = ui_keep(ui, &grid, sizeof grid)});
    ui_end(ui);
    ui_end(ui);
    ui_end(ui);
    return event.chosen;
}

const struct reason *reason_list_add(struct ui *ui, const struct reasons *reasons,
                                     const struct match_playback *playback)
{
    const struct joust_rules *rules = playback->plan.rules;
    ui_flow(ui, (struct ui_box){0});
    ui_text(ui, (struct ui_look){THEME_GOLD, .grow = 1}, _("What decided the charges"));
    if (!ui_room(ui).narrow) {
        ui_text(ui, (struct ui_look){THEME_DIM, .align = TEXT_ALIGN_RIGHT},
                ui_format(ui,
                          score_view_has_kettle(&playback->plan)
                              ? _("Tapes of %d to %d cells, sieve above kettle")
                              : _("Tapes of %d to %d cells"),
                          rules->min_length, rules->max_length));
    }
    ui_end(ui);
    const struct reason *chosen = NULL;
    for (int i = 0; i < reasons->count; i++) {
        chosen = add_card(ui, &reasons->items[i], playback, i) ? &reasons->items[i] : chosen;
    }
    return chosen;
}
