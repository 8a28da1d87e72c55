#include "core/shell/online/badges.h"

enum { BARS = 3 };

static const struct {
    uint32_t colour;
    int bars;
} qualities[] = {
    [ONLINE_GOOD] = {THEME_GOOD, 3},
    [ONLINE_FAIR] = {THEME_GOLD, 2},
    [ONLINE_POOR] = {THEME_BAD, 1},
    [ONLINE_INTERRUPTED] = {THEME_BAD, 0},
};

static const char *describe(struct ui *ui, const struct online_link *link)
{
    switch (link->quality) {
    case ONLINE_GOOD:
        return ui_format(ui, _("%d ms, good"), link->ping_ms);
    case ONLINE_FAIR:
        return ui_format(ui, _("%d ms, fair"), link->ping_ms);
    case ONLINE_POOR:
        return ui_format(ui, _("%d ms, poor"), link->ping_ms);
    default:
        return _("Interrupted");
    }
}

static void paint_bars(const void *context, const struct ui_place *place)
{
    const int step = text_cell_height(place->room.text) / BARS;
    const struct rect rect = rect_centred(place->rect, BARS * step, BARS * (step - 1));
    (void)context;
    for (int bar = 0; bar < BARS; bar++) {
        const int height = (bar + 1) * (step - 1);
        canvas_fill(place->canvas,
                    (struct rect){rect.x + bar * step, rect.y + rect.h - height, step - 1, height},
                    bar < qualities[place->index].bars ? qualities[place->index].colour
                                                       : THEME_EDGE);
    }
}

static void paint_eye(const void *context, const struct ui_place *place)
{
    const int side = text_cell_height(place->room.text) * 2 / 3;
    const struct rect iris = rect_centred(place->rect, side, side);
    (void)context;
    for (int inset = 0; inset < side / 2; inset++) {
        const int width = place->rect.w - 2 * inset - inset * inset / 2;
        canvas_fill(place->canvas, rect_centred(place->rect, width, 2 * inset + 2), THEME_FIRST);
    }
    theme_mark(place->canvas, rect_inset(iris, side / 4), 0, THEME_PANEL);
}

static void add_figure(struct ui *ui, const char *id, struct ui_box sign, const char *text)
{
    sign.width = ui_lines(ui, 1);
    ui_row(ui, (struct ui_box){.id = id});
    ui_picture(ui, sign);
    ui_text(ui, UI_BODY, text);
    ui_end(ui);
}

static void add_link(struct ui *ui, const struct online_state *state, bool wordy)
{
    const struct online_link *link = &state->link;
    const int watchers = state->watchers;
    if (state->phase != ONLINE_CLOSED && (state->role != ONLINE_HOST || state->has_opponent)) {
        add_figure(ui, "ping", (struct ui_box){.paint = paint_bars, .index = (int)link->quality},
                   wordy ? describe(ui, link) : ui_format(ui, _("%d ms"), link->ping_ms));
        if (wordy && link->relayed) {
            ui_text(ui, UI_DIM, _("Through the relay"));
        }
        if (link->quality != ONLINE_GOOD && link->loss_percent > 0) {
            ui_text(ui, UI_IN(THEME_BAD), ui_format(ui, _("%d%% lost"), link->loss_percent));
        }
    }
    if (watchers > 0) {
        add_figure(
            ui, "watchers", (struct ui_box){.paint = paint_eye},
            ui_format(ui, wordy ? P_("%d watching", "%d watching", watchers) : "%d", watchers));
    }
}

void badges_add_link(struct ui *ui, const struct online_state *state)
{
    add_link(ui, state, true);
}

static void add_answer(struct ui *ui, struct visit *visit, uint32_t edge, const char *label)
{
    const struct ui_command command = {"answer", label, action_bit(ACTION_SWITCH),
                                       .unlisted = true};
    const struct ui_event event =
        ui_card(ui, (struct ui_box){"answer", .centred = true, .colour = edge},
                (struct ui_control){.pointer_only = true});
    ui_flow(ui, (struct ui_box){.centred = true});
    if (!ui_room(ui).touch) {
        ui_key(ui, ui_action_name(ui, ACTION_SWITCH));
    }
    ui_text(ui, UI_CENTRED_IN(THEME_GOLD), label);
    ui_end(ui);
    ui_end(ui);
    if (ui_command(ui, command) != 0 || event.chosen) {
        visit->answering = true;
    }
}

void badges_add_knock(struct ui *ui, struct visit *visit)
{
    if (visit->state->has_knock) {
        add_answer(ui, visit, THEME_GOLD,
                   ui_format(ui,
                             visit->state->knock.watching ? _("%s asks to watch. Answer the door!")
                                                          : _("%s asks to play. Answer the door!"),
                             visit_knocker(visit)));
    }
}

void badges_add_brief(struct ui *ui, struct visit *visit)
{
    if (visit->state->has_knock) {
        add_answer(ui, visit, THEME_PANEL, _("At the door"));
    } else {
        add_link(ui, visit->state, false);
    }
}
