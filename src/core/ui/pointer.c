#include "core/ui/pointer.h"

#include "core/ui/bar.h"
#include "core/ui/focus.h"

#include <stdlib.h>

enum { WHEEL_LINES = 3, REPEAT_DELAY = 22, REPEAT_INTERVAL = 5 };

/* Of its speed, what a flick keeps in each tick. */
static const double flick_kept = 0.94;

static bool shows_at(const struct ui *ui, const struct ui_node *node, int x, int y)
{
    return node->layer == ui->top && rect_contains(rect_intersect(node->rect, node->clip), x, y);
}

/* The innermost. */
static struct ui_node *control_at(const struct ui *ui, int x, int y)
{
    for (int i = ui->count - 1; i >= 0; i--) {
        if (ui->nodes[i].is_control && shows_at(ui, &ui->nodes[i], x, y)) {
            return &ui->nodes[i];
        }
    }
    return NULL;
}

static struct ui_node *scroller_at(const struct ui *ui, int x, int y)
{
    for (int i = ui->count - 1; i >= 0; i--) {
        if (ui->nodes[i].most_scroll > 0 && shows_at(ui, &ui->nodes[i], x, y)) {
            return &ui->nodes[i];
        }
    }
    return NULL;
}

/* What is at its end passes it on to whatever holds it. False if all were at their ends. */
static bool scroll_outward(struct ui *ui, struct ui_node *node, int by)
{
    while (node != NULL && by != 0 && !ui_scroll(ui, node, by)) {
        node = ui_scroller_of(ui, ui_parent(ui, node));
    }
    return node != NULL;
}

/* A list has its rows' events. */
static struct ui_event *point_at(struct ui *ui, const struct ui_node *node, int x, int y)
{
    const bool row = node->skin == UI_SKIN_LIST_ROW;
    struct ui_happening *happening = ui_post(ui, row ? ui_parent(ui, node)->key : node->key);
    happening->row = row ? node->box.index : happening->row;
    happening->event.pointed = true;
    happening->event.x = x;
    happening->event.y = y;
    return &happening->event;
}

static void take_focus(struct ui *ui, const struct ui_node *node)
{
    while (node != NULL && !(node->focusable && node->is_control)) {
        node = ui_parent(ui, node);
    }
    if (node != NULL) {
        focus_set(ui, UI_SHARED_FOCUS, node);
    }
}

static void choose(struct ui *ui, const struct ui_node *node, int x, int y, bool by_finger)
{
    ui->device = DEVICE_CURSOR_KEYS;
    take_focus(ui, node);
    if (node->kind != UI_LIST) {
        point_at(ui, node, x, y)->by_finger = by_finger;
        focus_choose(ui, node->skin == UI_SKIN_LIST_ROW ? ui_parent(ui, node) : node);
    }
}

static void press(struct ui *ui, struct ui_pointer *pointer, int x, int y)
{
    const struct ui_node *control = ui->ticks >= ui->wary_until ? control_at(ui, x, y) : NULL;
    const struct ui_node *scroller = scroller_at(ui, x, y);
    *pointer = (struct ui_pointer){.down = true,
                                   .control = control != NULL ? control->key : 0,
                                   .scroller = scroller != NULL ? scroller->key : 0,
                                   .x = x,
                                   .y = y};
}

static void hold(struct ui *ui, struct ui_pointer *pointer, int x, int y, bool by_finger)
{
    const struct ui_node *node = ui_find(ui, pointer->control);
    pointer->ticks++;
    ui->device = DEVICE_CURSOR_KEYS;
    if (node == NULL || node->layer != ui->top || node->skin == UI_SKIN_LIST_ROW) {
        return;
    }
    if (node->command != 0) {
        const int late = pointer->ticks - REPEAT_DELAY;
        bar_hold(ui, node, late >= 0 && late % REPEAT_INTERVAL == 0);
    } else if (!by_finger || node->control.drags) {
        struct ui_event *event = point_at(ui, node, x, y);
        event->held = true;
        event->by_finger = by_finger;
    }
}

/* The mouse */

static void hover(struct ui *ui, const struct ui_node *node, struct mouse mouse)
{
    if (node == NULL) {
        return;
    }
    const struct ui_node *before = focus_node(ui, UI_SHARED_FOCUS);
    point_at(ui, node, mouse.x, mouse.y);
    /* Only a click takes the focus to or from where text is typed. */
    if (!node->control.types && (before == NULL || !before->control.types)) {
        take_focus(ui, node);
    }
    if (focus_node(ui, UI_SHARED_FOCUS) != before && ui->sound == UI_SOUND_NONE) {
        ui->sound = UI_SOUND_MOVE;
    }
}

/* On its way from a row to a command for that row, the mouse must cross others. So when it leaves
 * a list, the selection goes back to where it last rested. */
static void cross(struct ui *ui, const struct ui_node *under)
{
    while (under != NULL && under->kind != UI_LIST) {
        under = ui_parent(ui, under);
    }
    struct ui_crossing *crossing = &ui->crossing;
    const uint32_t list = under != NULL ? under->key : 0;
    const bool rested = ui->ticks - crossing->moved_at >= UI_REST;
    if (crossing->list != 0 && crossing->list != list && !rested) {
        struct ui_happening *happening = ui_post(ui, crossing->list);
        happening->row = crossing->row;
        happening->event.pointed = true;
    }
    if (list != 0 && (crossing->list != list || rested)) {
        crossing->row = ui_remember(ui, list)->selected;
    }
    crossing->list = list;
    crossing->moved_at = ui->ticks;
}

static void follow_mouse(struct ui *ui, struct ui_pointer *pointer, struct mouse mouse)
{
    const struct ui_node *under = control_at(ui, mouse.x, mouse.y);
    if (mouse.clicked) {
        const struct ui_node *scroller = scroller_at(ui, mouse.press_x, mouse.press_y);
        press(ui, pointer, mouse.press_x, mouse.press_y);
        pointer->pulling =
            scroller != NULL &&
            mouse.press_x >= scroller->rect.x + scroller->rect.w - UI_SCROLL_BAR_ROOM;
        if (!pointer->pulling && pointer->control != 0) {
            choose(ui, control_at(ui, mouse.press_x, mouse.press_y), mouse.press_x, mouse.press_y,
                   false);
        }
    }
    pointer->down = pointer->down && (mouse.held || mouse.clicked);
    struct ui_node *barred = pointer->pulling ? ui_find(ui, pointer->scroller) : NULL;
    if (pointer->down && barred != NULL) {
        const int64_t middle =
            (int64_t)(mouse.y - barred->rect.y) * barred->content_height / barred->rect.h;
        ui_scroll(ui, barred, (int)middle - barred->rect.h / 2 - barred->scroll);
    } else if (pointer->down) {
        hold(ui, pointer, mouse.x, mouse.y, false);
    } else if (mouse.moved) {
        cross(ui, under);
        hover(ui, under, mouse);
    }
    if (mouse.wheel != 0 && under != NULL && under->control.drags) {
        ui_post(ui, under->key)->event.wheel = mouse.wheel;
    } else {
        scroll_outward(ui, scroller_at(ui, mouse.x, mouse.y),
                       -mouse.wheel * ui_lines(ui, WHEEL_LINES));
    }
}

/* Fingers */

/* False if there is nothing left to pull. */
static bool pull(struct ui *ui, const struct ui_pointer *pointer, int x, int y)
{
    const struct ui_node *node = ui_find(ui, pointer->control);
    if (node != NULL && node->control.drags) {
        struct ui_event *event = &ui_post(ui, node->key)->event;
        event->by_finger = true;
        event->drag_x += x;
        event->drag_y += y;
        return true;
    }
    return scroll_outward(ui, ui_find(ui, pointer->scroller), -y);
}

static bool coasts(const struct ui_pointer *pointer)
{
    return !pointer->down && ((int)pointer->speed_x != 0 || (int)pointer->speed_y != 0);
}

static void slide(struct ui *ui, struct ui_pointer *pointer, struct finger finger)
{
    const int slop = ui_lines(ui, 1) * 2 / 3;
    const int x = finger.x - pointer->x;
    const int y = finger.y - pointer->y;
    pointer->pulling = pointer->pulling || abs(x) > slop || abs(y) > slop;
    if (pointer->pulling) {
        pull(ui, pointer, x, y);
        pointer->speed_x = (pointer->speed_x + x) / 2;
        pointer->speed_y = (pointer->speed_y + y) / 2;
        pointer->x = finger.x;
        pointer->y = finger.y;
    }
}

static void follow_finger(struct ui *ui, struct ui_pointer *pointer, struct finger finger)
{
    if (finger.began) {
        /* A finger that stops a flick chooses nothing. */
        const bool stops = coasts(pointer) && abs((int)pointer->speed_y) > ui->gap;
        press(ui, pointer, finger.start_x, finger.start_y);
        pointer->pulling = stops;
        ui->by_keys = false;
    }
    const struct ui_node *under = control_at(ui, finger.x, finger.y);
    const struct ui_node *pressed = ui_find(ui, pointer->control);
    if (pressed != NULL && pressed->control.thumb) {
        *pointer = (struct ui_pointer){0}; /* It holds only what it is over now. */
    }
    if ((finger.down || finger.began) && under != NULL && under->control.thumb) {
        *pointer = (struct ui_pointer){.down = finger.down, .control = under->key};
        point_at(ui, under, finger.x, finger.y)->held = true;
    } else if (pointer->down && (finger.down || finger.ended)) {
        slide(ui, pointer, finger);
        hold(ui, pointer, finger.x, finger.y, true);
        pointer->down = finger.down;
        if (finger.ended && !pointer->pulling && under != NULL && under->key == pointer->control) {
            choose(ui, under, finger.x, finger.y, true);
        }
    } else if (coasts(pointer) && pull(ui, pointer, (int)pointer->speed_x, (int)pointer->speed_y)) {
        pointer->speed_x *= flick_kept;
        pointer->speed_y *= flick_kept;
    } else {
        *pointer = (struct ui_pointer){0};
    }
}

void pointer_react(struct ui *ui)
{
    if (ui->input.pressed != 0 || ui->input.mouse.clicked) {
        ui->crossing.list = 0; /* The row that is selected was meant. */
    }
    follow_mouse(ui, &ui->pointers[UI_MOUSE], ui->input.mouse);
    for (int i = 0; i < INPUT_MAX_FINGERS; i++) {
        follow_finger(ui, &ui->pointers[i], ui->input.fingers[i]);
    }
}

bool pointer_is_busy(const struct ui *ui)
{
    bool busy = false;
    for (int i = 0; i < UI_POINTER_COUNT; i++) {
        busy = busy || ui->pointers[i].down || coasts(&ui->pointers[i]);
    }
    return busy;
}

bool pointer_is_touching(const struct ui *ui)
{
    bool touching = false;
    for (int i = 0; i < INPUT_MAX_FINGERS; i++) {
        touching = touching || ui->pointers[i].down;
    }
    return touching;
}

bool pointer_is_on(const struct ui *ui, const struct ui_node *node)
{
    bool on = false;
    for (int i = 0; i < INPUT_MAX_FINGERS && node->key != 0; i++) {
        const struct ui_pointer *pointer = &ui->pointers[i];
        on = on || (pointer->down && !pointer->pulling && pointer->control == node->key);
    }
    return on;
}
