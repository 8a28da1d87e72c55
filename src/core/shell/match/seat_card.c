#include "core/shell/match/seat_card.h"

#include "core/game/lineup.h"
#include "core/scene/controllers.h"
#include "core/ui/theme.h"

enum {
    WIDTH = 98,
    TOP = 78,
    LOW_TOP = 200,
    PADDING = 4,
    HEADING_HEIGHT = 36,
    ROW_HEIGHT = 15,
    STRIPE_HEIGHT = 2
};
enum {
    INPUTS_WIDTH = 74,
    INPUTS_HEADING_HEIGHT = 18,
    INPUTS_TOP = 98,
    CAPTION_Y = 78,
    KEY_GAP = 2
};

static const struct control {
    enum sim_button button;
    enum binding_role role;
    const char *arrow;
} controls[] = {
    {SIM_LEFT, BINDING_LEFT, TEXT_LEFT},
    {SIM_RIGHT, BINDING_RIGHT, TEXT_RIGHT},
    {SIM_JUMP, BINDING_JUMP, TEXT_UP},
    {SIM_DIVE, BINDING_DIVE, TEXT_DOWN},
};

/* Those that a game uses. */
struct control_list {
    const struct control *items[COUNT_OF(controls)];
    int count;
};

static struct control_list controls_of(const struct game *game)
{
    struct control_list list = {0};
    for (size_t i = 0; i < COUNT_OF(controls); i++) {
        if ((game->action->sim->buttons & controls[i].button) != 0) {
            list.items[list.count++] = &controls[i];
        }
    }
    return list;
}

/* At its team's edge of the screen, below its partner's, with the player's name in it. `place` has
 * the size, and the top of the first. */
static struct rect draw_card(struct canvas *canvas, const struct match_view *view, int seat,
                             struct rect place, int pitch, enum font font)
{
    const struct view_context context = match_view_context(view);
    const struct rect card = {sim_team(seat) == 0 ? THEME_GAP : SCREEN_WIDTH - THEME_GAP - place.w,
                              place.y + seat / SIM_TEAMS * (pitch + THEME_GAP), place.w, place.h};
    const uint32_t colour = context.seats[seat].colour;
    theme_panel(canvas, card);
    canvas_fill(canvas, (struct rect){card.x + 1, card.y, card.w - 2, STRIPE_HEIGHT}, colour);
    text_draw(canvas, card.x + card.w / 2, card.y + PADDING,
              (struct text_style){colour, font, TEXT_ALIGN_CENTRE, 1, card.w},
              lineup_name(view->game, view->art, &context, seat));
    return card;
}

static void draw_control(struct canvas *canvas, struct rect row, const char *name, const char *key)
{
    const int after_name =
        text_draw(canvas, row.x, row.y + 1, (struct text_style){.colour = THEME_DIM}, name);
    const struct rect clip = canvas_clip(canvas, row);
    theme_key(canvas, int_max(after_name + 2, row.x + row.w - theme_key_width(key)), row.y, key,
              false);
    canvas->clip = clip;
}

/* What a card lists. */
struct control_rows {
    const char *names[COUNT_OF(controls) + 2];
    struct label keys[COUNT_OF(controls) + 2];
    int count;
};

static void add_row(struct control_rows *rows, const char *name, struct label key)
{
    if (key.text[0] != '\0') {
        rows->names[rows->count] = name;
        rows->keys[rows->count++] = key;
    }
}

static struct control_rows rows_of(const struct match_view *view, enum device device)
{
    const struct action_game *game = view->game->action;
    const struct control_list list = controls_of(view->game);
    struct control_rows rows = {0};
    if (!controllers_connected(view->services, device)) {
        return rows;
    }
    for (int i = 0; i < list.count; i++) {
        const enum binding_role role = list.items[i]->role;
        add_row(&rows, bindings_role_id(role),
                controllers_role_label(view->services, device, role));
    }
    if (!game->view->spare_foot) {
        add_row(&rows, "pause", controllers_role_label(view->services, device, BINDING_PAUSE));
        if (game->restart_key != 0 && !device_is_pad(device)) {
            add_row(&rows, "restart", controllers_label(view->services, device, game->restart_key));
        }
    }
    return rows;
}

void seat_card_draw_seats(struct canvas *canvas, const struct match_view *view, struct seats seats)
{
    /* Low down they stand in for the hints. */
    const int top = view->game->action->view->spare_foot ? TOP : LOW_TOP;
    const int pitch = HEADING_HEIGHT + (int)COUNT_OF(controls) * ROW_HEIGHT + PADDING;
    for (int seat = 0; seat < seats.count; seat++) {
        if (seats.of[seat] == SEAT_EMPTY) {
            continue;
        }
        const struct control_rows rows = rows_of(view, seat_device(seats.of[seat]));
        const struct rect card = draw_card(
            canvas, view, seat,
            (struct rect){0, top, WIDTH, HEADING_HEIGHT + rows.count * ROW_HEIGHT + PADDING}, pitch,
            FONT_LARGE);
        text_draw(canvas, card.x + card.w / 2, card.y + PADDING + FONT_LARGE_HEIGHT,
                  (struct text_style){THEME_DIM, FONT_SMALL, TEXT_ALIGN_CENTRE, 1, card.w},
                  seat_label(seats.of[seat]));
        for (int i = 0; i < rows.count; i++) {
            draw_control(canvas,
                         (struct rect){card.x + PADDING, card.y + HEADING_HEIGHT + i * ROW_HEIGHT,
                                       card.w - 2 * PADDING, THEME_KEY_HEIGHT},
                         rows.names[i], rows.keys[i].text);
        }
    }
}

void seat_card_draw_inputs(struct canvas *canvas, const struct match_view *view)
{
    const struct recording *recording = view->runner->recording;
    const struct control_list list = controls_of(view->game);
    const int height = INPUTS_HEADING_HEIGHT + THEME_KEY_HEIGHT + PADDING;
    const int step = theme_key_width(TEXT_UP) + KEY_GAP;
    for (int seat = 0; seat < recording->setup.seat_count; seat++) {
        const uint8_t held = recording_input(recording, view->runner->tick, seat);
        const struct rect card =
            draw_card(canvas, view, seat, (struct rect){0, INPUTS_TOP, INPUTS_WIDTH, height},
                      height, FONT_SMALL);
        const int x = card.x + (card.w - list.count * step + KEY_GAP) / 2;
        for (int i = 0; i < list.count; i++) {
            theme_key(canvas, x + i * step, card.y + INPUTS_HEADING_HEIGHT, list.items[i]->arrow,
                      (held & list.items[i]->button) != 0);
        }
    }
}

/* Left and right share a word. */
static const char *word_after(const struct control *control)
{
    if (control->role == BINDING_LEFT) {
        return "";
    }
    return control->role == BINDING_RIGHT ? "move" : bindings_role_id(control->role);
}

void seat_card_draw_controls(struct canvas *canvas, struct rect line,
                             const struct services *services, const struct match_plan *plan,
                             int seat)
{
    const struct control_list list = controls_of(plan->game);
    const struct text_style style = {.colour = THEME_DIM};
    struct label keys[COUNT_OF(controls)];
    int wordy_width = 0;
    for (int i = 0; i < list.count; i++) {
        keys[i] = controllers_role_label(services, seat_device(plan->seats.of[seat]),
                                         list.items[i]->role);
        wordy_width += theme_key_width(keys[i].text) +
                       text_width(style, word_after(list.items[i])) + 3 * KEY_GAP;
    }
    const struct rect clip = canvas_clip(canvas, line);
    const int y = line.y + (line.h - THEME_KEY_HEIGHT + 1) / 2;
    for (int i = 0, x = line.x; i < list.count; i++) {
        const char *word = word_after(list.items[i]);
        x = theme_key(canvas, x, y, keys[i].text, false) + KEY_GAP;
        if (wordy_width <= line.w && word[0] != '\0') {
            x = text_draw(canvas, x + 1, y + 1, style, word) + 2 * KEY_GAP;
        }
    }
    canvas->clip = clip;
}

void seat_card_draw_caption(struct canvas *canvas, const char *caption)
{
    const struct text_style style = {.colour = THEME_GOLD};
    const struct rect label = {THEME_GAP, CAPTION_Y, text_width(style, caption) + 2 * THEME_MARGIN,
                               FONT_SMALL_HEIGHT + THEME_GAP + 1};
    theme_panel(canvas, label);
    text_draw(canvas, label.x + THEME_MARGIN, label.y + THEME_GAP - 1, style, caption);
}
