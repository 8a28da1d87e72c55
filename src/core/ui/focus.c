#include "core/ui/focus.h"

#include "core/ui/bar.h"

#include <limits.h>
#include <stdlib.h>

/* Being off to one side counts for so much more than being further away. */
enum { ASIDE_COST = 4, SCROLL_LINES = 3 };

bool focus_serves(const struct ui *ui, int focus, const struct ui_node *node)
{
    return node->focusable && node->layer == ui->top &&
           (focus == UI_SHARED_FOCUS ? node->box.owners == 0
                                     : (node->box.owners >> focus & 1) != 0);
}

struct ui_node *focus_node(const struct ui *ui, int focus)
{
    return ui_find(ui, ui->trees[ui->top].focus[focus].key);
}

int focus_of_device(const struct ui *ui, enum device device)
{
    return ui->trees[ui->top].focus[device].key != 0 ? (int)device : UI_SHARED_FOCUS;
}

bool focus_is_on(const struct ui *ui, const struct ui_node *node)
{
    bool on = false;
    for (int focus = 0; focus < UI_FOCUS_COUNT && node->key != 0; focus++) {
        on = on || ui->trees[node->layer].focus[focus].key == node->key;
    }
    return on;
}

void focus_set(struct ui *ui, int focus, const struct ui_node *node)
{
    ui->trees[ui->top].focus[focus].key = node->key;
}

/* Text that is too long for its box takes the focus, if there is no control to scroll it by. */
static void mark_focusable(struct ui *ui)
{
    for (int i = ui->count - 1; i >= 0; i--) {
        struct ui_node *node = &ui->nodes[i];
        bool holds_one = false;
        for (int j = i + 1; j < ui->count && node->most_scroll > 0 && !holds_one; j++) {
            holds_one = ui->nodes[j].focusable && ui_is_within(ui, &ui->nodes[j], node);
        }
        node->focusable = !node->box.hidden &&
                          (node->is_control ? !node->control.pointer_only && !node->control.thumb
                                            : node->most_scroll > 0 && !holds_one);
    }
}

/* The same control, or else the one that is now in its place, or else the one to begin with. */
static struct ui_focus settled(const struct ui *ui, int focus, struct ui_focus old)
{
    struct ui_focus best = {0};
    int best_merit = -1;
    for (int i = 0, place = 0; i < ui->count; i++) {
        const struct ui_node *node = &ui->nodes[i];
        if (!focus_serves(ui, focus, node)) {
            continue;
        }
        if (node->key == old.key) {
            return (struct ui_focus){node->key, place};
        }
        const int merit =
            old.key != 0 ? int_min(place, old.place) : 2 * node->control.first + node->is_control;
        if (merit > best_merit) {
            best = (struct ui_focus){node->key, place};
            best_merit = merit;
        }
        place++;
    }
    return best;
}

void focus_settle(struct ui *ui)
{
    mark_focusable(ui);
    for (int focus = 0; focus < UI_FOCUS_COUNT; focus++) {
        struct ui_focus *kept = &ui->trees[ui->top].focus[focus];
        const struct ui_focus now = settled(ui, focus, *kept);
        if (now.key != kept->key) {
            ui->unsettled = true;
            ui->revealed = focus == UI_SHARED_FOCUS && now.place > 0 ? now.key : ui->revealed;
        }
        *kept = now;
    }
}

uint32_t focus_claimed(const struct ui *ui)
{
    uint32_t claimed = 0;
    for (size_t i = 0; i < ui->command_count; i++) {
        const struct ui_given_command *given = &ui->commands[i];
        claimed |= given->layer == ui->top ? given->command.action | given->command.less : 0;
    }
    return claimed;
}

/* Finding a neighbour */

/* Turned, so that the direction is down. */
static struct rect facing(struct rect rect, enum action direction)
{
    if (direction == ACTION_LEFT || direction == ACTION_RIGHT) {
        rect = (struct rect){rect.y, rect.x, rect.h, rect.w};
    }
    if (direction == ACTION_UP || direction == ACTION_LEFT) {
        rect.y = -rect.y - rect.h;
    }
    return rect;
}

/* Up and down keep to their column. INT_MAX if it is not that way at all. */
static int distance(struct rect from, struct rect to, enum action direction)
{
    const struct rect a = facing(from, direction);
    const struct rect b = facing(to, direction);
    const int ahead = b.y - (a.y + a.h);
    const int aside = int_max(0, int_max(a.x - (b.x + b.w), b.x - (a.x + a.w)) + 1);
    if (ahead < 0 || (aside > 0 && (direction == ACTION_UP || direction == ACTION_DOWN))) {
        return INT_MAX;
    }
    return ASIDE_COST * (ASIDE_COST * (ahead + ASIDE_COST * aside)) +
           int_min(abs(a.x - b.x), abs(a.x + a.w - b.x - b.w));
}

/* It looks within whatever scrolls first, since what is out of view lies over other things. */
static struct ui_node *nearest(const struct ui *ui, int focus, const struct ui_node *from,
                               enum action direction)
{
    struct ui_node *best = NULL;
    int least = INT_MAX;
    for (const struct ui_node *scope = from; scope != NULL && best == NULL;) {
        scope = ui_scroller_of(ui, ui_parent(ui, scope));
        for (int i = 0; i < ui->count; i++) {
            struct ui_node *node = &ui->nodes[i];
            if (focus_serves(ui, focus, node) && (scope == NULL || ui_is_within(ui, node, scope)) &&
                distance(from->rect, node->rect, direction) < least) {
                least = distance(from->rect, node->rect, direction);
                best = node;
            }
        }
    }
    return best;
}

/* In the order in which the screen gave them, going round, and past those on the same line. */
static struct ui_node *next_given(const struct ui *ui, int focus, const struct ui_node *from,
                                  int step, bool any)
{
    for (int i = 1; i < ui->count; i++) {
        struct ui_node *node = &ui->nodes[int_wrap((int)(from - ui->nodes) + i * step, ui->count)];
        if (focus_serves(ui, focus, node) &&
            (any || node->parent != from->parent || node->line != from->line)) {
            return node;
        }
    }
    return NULL;
}

static struct ui_node *across_the_switch(const struct ui *ui, int focus, const struct ui_node *from)
{
    for (int i = 0; i < ui->count && !from->control.arrows; i++) {
        if (focus_serves(ui, focus, &ui->nodes[i]) && ui->nodes[i].control.arrows) {
            return &ui->nodes[i];
        }
    }
    return next_given(ui, focus, from, 1, true);
}

struct ui_node *focus_neighbour(const struct ui *ui, int focus, const struct ui_node *from,
                                enum action action)
{
    const bool sideways = action == ACTION_LEFT || action == ACTION_RIGHT;
    if ((focus_claimed(ui) & action_bit(action)) != 0) {
        return NULL;
    }
    if (action == ACTION_SWITCH) {
        return across_the_switch(ui, focus, from);
    }
    if (from->control.arrows || (sideways && from->control.steps)) {
        return NULL;
    }
    /* What keeps left and right for itself has only up and down to reach the next column by. */
    struct ui_node *found = from->control.steps ? NULL : nearest(ui, focus, from, action);
    return found != NULL || sideways
               ? found
               : next_given(ui, focus, from, action == ACTION_UP ? -1 : 1, from->control.steps);
}

/* Reacting */

/* One focus's share of a tick's actions. */
struct presses {
    int focus;
    uint32_t pressed;
    uint32_t repeated;
};

static bool has(uint32_t actions, enum action action)
{
    return (actions & action_bit(action)) != 0;
}

static void move_to(struct ui *ui, int focus, const struct ui_node *node)
{
    if (node != NULL) {
        focus_set(ui, focus, node);
        ui->revealed = node->key;
        ui->sound = UI_SOUND_MOVE;
    }
}

static bool select_row(struct ui *ui, const struct ui_node *list, int row)
{
    const bool moves = row != ui_remember(ui, list->key)->selected;
    if (moves) {
        ui_post(ui, list->key)->row = row;
        ui->revealed = list->key;
        ui->sound = UI_SOUND_MOVE;
    }
    return moves;
}

/* Words between controls, or after the last, would otherwise never come into view. */
static bool scroll_toward(struct ui *ui, const struct ui_node *from, const struct ui_node *to,
                          int step)
{
    for (struct ui_node *scroller =
             ui_scroller_of(ui, from->kind == UI_LIST ? ui_parent(ui, from) : from);
         scroller != NULL; scroller = ui_scroller_of(ui, ui_parent(ui, scroller))) {
        const struct rect view = scroller->rect;
        if (to != NULL && ui_is_within(ui, to, scroller)) {
            const int beyond =
                step > 0 ? to->rect.y - (view.y + view.h) : view.y - (to->rect.y + to->rect.h);
            if (beyond < view.h / 2) {
                return false;
            }
        }
        if (ui_scroll(ui, scroller,
                      step * int_min(view.h, int_max(view.h / 2, ui_lines(ui, SCROLL_LINES))))) {
            return true;
        }
    }
    return false;
}

static void move_down(struct ui *ui, struct presses presses, const struct ui_node *node,
                      enum action action)
{
    const int step = action == ACTION_UP ? -1 : 1;
    const int row = ui_remember(ui, node->key)->selected + step;
    if (node->kind == UI_LIST && row >= 0 && row < node->rows) {
        select_row(ui, node, row);
        return;
    }
    const struct ui_node *next = focus_neighbour(ui, presses.focus, node, action);
    const bool round = next == NULL || (int_sign((int)(next - node)) != step &&
                                        int_sign(next->rect.y - node->rect.y) != step);
    /* Holding stops at the end; only a new press goes round. */
    if (scroll_toward(ui, node, round ? NULL : next, step) ||
        (round && !has(presses.pressed, action))) {
        return;
    }
    const struct ui_node *reached = next != NULL ? next : node;
    if (round && reached->kind == UI_LIST && reached->rows > 0) {
        select_row(ui, reached, step > 0 ? 0 : reached->rows - 1);
    }
    move_to(ui, presses.focus, next);
}

static void move(struct ui *ui, struct presses presses, const struct ui_node *node,
                 enum action action)
{
    const bool sideways = action == ACTION_LEFT || action == ACTION_RIGHT;
    if (node->control.arrows || (sideways && node->control.steps)) {
        struct ui_event *event = &ui_post(ui, node->key)->event;
        *(sideways ? &event->across : &event->down) +=
            action == ACTION_LEFT || action == ACTION_UP ? -1 : 1;
        ui->revealed = node->key;
        ui->sound = node->control.types ? ui->sound : UI_SOUND_MOVE;
    } else if (sideways) {
        move_to(ui, presses.focus, focus_neighbour(ui, presses.focus, node, action));
    } else {
        move_down(ui, presses, node, action);
    }
}

static void turn_page(struct ui *ui, const struct ui_node *node, int step)
{
    struct ui_node *scroller = ui_scroller_of(ui, node);
    if (node->kind == UI_LIST) {
        const struct ui_memory *memory = ui_remember(ui, node->key);
        const int rows = int_max(1, node->rect.h / memory->row_height);
        select_row(ui, node, int_clamp(memory->selected + step * rows, 0, node->rows - 1));
    } else if (scroller != NULL && !node->control.arrows) {
        ui_scroll(ui, scroller, step * int_max(1, scroller->rect.h - ui_lines(ui, 1)));
    }
}

void focus_choose(struct ui *ui, const struct ui_node *node)
{
    if (node->command != 0) {
        bar_give(ui, node->command, node->step);
    } else if (node->control.disabled) {
        ui->sound = UI_SOUND_REFUSE;
    } else if (node->is_control) {
        const bool quiet = node->control.verb != NULL && node->control.verb[0] == '\0';
        struct ui_happening *happening = ui_post(ui, node->key);
        happening->device = ui->device;
        happening->event.chosen = true;
        ui->sound = quiet || node->control.types ? ui->sound : UI_SOUND_CHOOSE;
    }
}

static void work(struct ui *ui, struct presses presses)
{
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        const struct ui_node *node = focus_node(ui, presses.focus);
        if (node == NULL || !has(presses.repeated, action)) {
            continue;
        }
        if (action <= ACTION_RIGHT) {
            move(ui, presses, node, action);
        } else if (action == ACTION_PREVIOUS || action == ACTION_NEXT) {
            turn_page(ui, node, action == ACTION_NEXT ? 1 : -1);
        } else if (action == ACTION_CONFIRM && has(presses.pressed, action)) {
            focus_choose(ui, node);
        } else if (action == ACTION_SWITCH && has(presses.pressed, action)) {
            move_to(ui, presses.focus, focus_neighbour(ui, presses.focus, node, action));
        }
    }
}

/* While the keyboard types it gives no actions, so its strokes stand for them. */
static uint32_t action_of(struct stroke stroke, const struct ui_node *focused)
{
    static const struct {
        uint32_t key;
        enum action action;
        bool leaves_a_field;
    } strokes[] = {
        {STROKE_UP, ACTION_UP, true},         {STROKE_DOWN, ACTION_DOWN, true},
        {STROKE_LEFT, ACTION_LEFT, false},    {STROKE_RIGHT, ACTION_RIGHT, false},
        {STROKE_ENTER, ACTION_CONFIRM, true}, {STROKE_PAGE_UP, ACTION_PREVIOUS, false},
        {STROKE_TAB, ACTION_SWITCH, true},    {STROKE_PAGE_DOWN, ACTION_NEXT, false},
    };
    const struct ui_control control = focused != NULL ? focused->control : (struct ui_control){0};
    for (size_t i = 0; i < COUNT_OF(strokes); i++) {
        const bool passed = !control.types || stroke.key == STROKE_TAB ||
                            (strokes[i].leaves_a_field && !control.arrows);
        if (strokes[i].key == stroke.key && passed && !stroke.control) {
            return action_bit(strokes[i].action);
        }
    }
    return 0;
}

static void take_strokes(struct ui *ui)
{
    struct input *input = &ui->input;
    size_t kept = 0;
    ui->device = input->stroke_count > 0 ? DEVICE_CURSOR_KEYS : ui->device;
    for (size_t i = 0; i < input->stroke_count; i++) {
        const struct stroke stroke = input->strokes[i];
        const uint32_t action = action_of(stroke, focus_node(ui, UI_SHARED_FOCUS));
        input->devices[DEVICE_CURSOR_KEYS].pressed |= action;
        input->pressed |= action;
        input->repeated |= action;
        if (action == 0 && !bar_take_stroke(ui, stroke)) {
            input->strokes[kept++] = stroke;
        }
    }
    input->stroke_count = kept;
}

void focus_react(struct ui *ui)
{
    struct rect field;
    if (ui_is_typing(ui, &field)) {
        take_strokes(ui);
    }
    const uint32_t unclaimed = ~focus_claimed(ui);
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        const struct device_input *own = &ui->input.devices[device];
        const uint32_t repeated = own->pressed | (own->held & ui->input.repeated);
        /* The second keys share the keyboard, and would give each of its actions again. */
        if (device == DEVICE_SECOND_KEYS || (ui->trees[ui->top].deaf_to >> device & 1) != 0) {
            continue;
        }
        if (repeated != 0) {
            ui->device = device;
            ui->by_keys = true;
        }
        bar_react(ui, device, repeated);
        work(ui, (struct presses){focus_of_device(ui, device), own->pressed, repeated & unclaimed});
    }
}
