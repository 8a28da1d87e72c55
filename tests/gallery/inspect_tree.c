#include "gallery/inspection.h"

#include "core/base/memory.h"
#include "core/ui/focus.h"

#include <stdlib.h>
#include <string.h>

/* In characters. What is longer is a path or a code, which may be broken anywhere. */
enum { LONGEST_WORD = 22 };

/* Its id, or else the first words in it. */
static const char *name_of(const struct ui *ui, const struct ui_node *outer)
{
    for (const struct ui_node *node = outer; outer->key == 0 && node < ui->nodes + ui->count;
         node++) {
        if (node->kind == UI_TEXT && ui_is_within(ui, node, outer)) {
            return node->text;
        }
    }
    return outer->key != 0 ? outer->box.id : "a box";
}

static void inspect_text(const struct ui_node *node, struct buffer *faults)
{
    const int word = text_least_width(node->style, node->text);
    if (!node->cut && word > node->rect.w && word <= LONGEST_WORD * text_cell_width(node->style)) {
        inspection_report(faults, "a word is broken in \"%s\"", node->text);
    }
    if (node->cut && node->rect.w < node->least_width) {
        inspection_report(faults, "\"%s\" has no room", node->text);
    }
    if (node->cut && text_natural_width(node->style, node->text) > node->rect.w &&
        strstr(node->text, INSPECTION_MESSAGE_END) != NULL) {
        inspection_report(faults, "\"%s\" is cut short", node->text);
    }
}

static void inspect_box(const struct ui *ui, const struct ui_node *node, struct buffer *faults)
{
    const struct ui_node *parent = ui_parent(ui, node);
    const struct rect rect = node->rect;
    if (node->kind != UI_TEXT && !node->box.scrolls && node->content_height > rect.h) {
        inspection_report(faults, "\"%s\" is too tall for its room", name_of(ui, node));
    }
    if (parent != NULL &&
        (rect.x < parent->rect.x || rect.x + rect.w > parent->rect.x + parent->rect.w)) {
        inspection_report(faults, "\"%s\" is too wide for its room", name_of(ui, node));
    }
    const struct screen *screen = ui->surroundings.screen;
    const int points =
        100 * int_min(rect.w, rect.h) * screen->sizes.scale / screen->display.density;
    if (node->is_control && node->kind != UI_LIST &&
        points < (screen->display.touch ? DISPLAY_LEAST_TARGET : 1)) {
        inspection_report(faults, "\"%s\" is too small a target", name_of(ui, node));
    }
    if ((node->is_control || node->box.scrolls) && node->key == 0) {
        inspection_report(faults, "\"%s\" has no id", name_of(ui, node));
    }
    if (node->key != 0 && node->command == 0 && ui_find(ui, node->key) != node) {
        inspection_report(faults, "two things have the id \"%s\"", node->box.id);
    }
    const uint32_t scrolling = action_bit(ACTION_DOWN) | action_bit(ACTION_NEXT);
    if (node->most_scroll > 0 && !node->control.pointer_only && !ui->room.touch &&
        (focus_claimed(ui) & scrolling) == scrolling) {
        inspection_report(faults, "a pad cannot scroll \"%s\"", name_of(ui, node));
    }
}

static void inspect_reach(const struct ui *ui, int focus, struct buffer *faults)
{
    static const enum action ways[] = {ACTION_UP, ACTION_DOWN, ACTION_LEFT, ACTION_RIGHT,
                                       ACTION_SWITCH};
    const struct ui_node *start = focus_node(ui, focus);
    if (start == NULL) {
        return;
    }
    bool *reached = memory_new((size_t)ui->count, sizeof *reached);
    int *queue = memory_new((size_t)ui->count, sizeof *queue);
    int count = 0;
    reached[queue[count++] = (int)(start - ui->nodes)] = true;
    for (int at = 0; at < count; at++) {
        const struct ui_node *from = &ui->nodes[queue[at]];
        /* Tab goes anywhere, but only what keeps the arrows tells people so. */
        for (size_t i = 0; i < COUNT_OF(ways) - !from->control.arrows; i++) {
            const struct ui_node *next = focus_neighbour(ui, focus, from, ways[i]);
            if (next != NULL && !reached[next - ui->nodes]) {
                reached[queue[count++] = (int)(next - ui->nodes)] = true;
            }
        }
    }
    const bool chooses = (focus_claimed(ui) & action_bit(ACTION_CONFIRM)) == 0;
    for (int i = 0; i < ui->count; i++) {
        const struct ui_node *node = &ui->nodes[i];
        const bool button = node->is_control && node->control.verb == NULL && !node->control.steps;
        if (focus_serves(ui, focus, node) && (node->is_control || !ui->room.touch) &&
            (!reached[i] || (button && !chooses))) {
            inspection_report(faults, "a pad or the keyboard cannot reach \"%s\"",
                              name_of(ui, node));
        }
        if (reached[i] && count > 1 && node->control.arrows &&
            focus_neighbour(ui, focus, node, ACTION_SWITCH) == NULL) {
            inspection_report(faults, "the focus cannot leave \"%s\"", name_of(ui, node));
        }
    }
    free(queue);
    free(reached);
}

static void inspect_commands(const struct ui *ui, struct buffer *faults)
{
    const struct ui_tree *tree = &ui->trees[ui->top];
    const uint32_t typed_through = action_bit(ACTION_BACK) | action_bit(ACTION_SWITCH) |
                                   action_bit(ACTION_PREVIOUS) | action_bit(ACTION_NEXT);
    uint32_t claimed = 0;
    for (size_t i = 0; i < ui->command_count; i++) {
        const struct ui_command *command = &ui->commands[i].command;
        if (ui->commands[i].layer != ui->top || command->id == NULL) {
            continue;
        }
        if ((claimed & (command->action | command->less)) != 0) {
            inspection_report(faults, "\"%s\" has another command's button", command->id);
        }
        claimed |= command->action | command->less;
        if (command->shortcut || command->unlisted) {
            continue;
        }
        if (command->action == 0 && !ui->room.touch) {
            inspection_report(faults, "a pad cannot give \"%s\"", command->id);
        }
        if (tree->typing && !ui->room.touch && command->control == '\0' &&
            (command->action & typed_through) == 0) {
            inspection_report(faults, "the keyboard cannot give \"%s\"", command->id);
        }
        if (tree->bare && ui->room.touch) {
            inspection_report(faults, "a finger cannot give \"%s\"", command->id);
        }
    }
}

/* A screen may say that a pointer-only control has a twin for the pad, or a shortcut one for
 * fingers. That is taken on trust, unless there is nothing at all that could be the twin. */
static void inspect_ways_in(const struct ui *ui, struct buffer *faults)
{
    int for_pointers = 0;
    int for_pads = 0;
    for (int i = 0; i < ui->count; i++) {
        const struct ui_node *node = &ui->nodes[i];
        for_pointers += node->layer == ui->top && node->is_control;
        for_pads += node->layer == ui->top && node->is_control && node->focusable;
    }
    for (size_t i = 0; i < ui->command_count; i++) {
        for_pads += ui->commands[i].layer == ui->top && ui->commands[i].command.action != 0;
    }
    if (ui->room.touch && for_pads > 0 && for_pointers == 0) {
        inspection_report(faults, "a finger can do nothing here");
    }
    /* A bare page, such as a match, reads the pads for itself. */
    if (!ui->room.touch && !ui->trees[ui->top].bare && for_pointers > 0 && for_pads == 0) {
        inspection_report(faults, "a pad can do nothing here");
    }
}

void inspection_of_tree(const struct ui *ui, struct buffer *faults)
{
    if (ui->unsettled) {
        inspection_report(faults, "the layout never settles");
    }
    for (int i = 0; i < ui->count; i++) {
        const struct ui_node *node = &ui->nodes[i];
        if (node->layer == ui->top && node->kind == UI_TEXT) {
            inspect_text(node, faults);
        }
        if (node->layer == ui->top) {
            inspect_box(ui, node, faults);
        }
    }
    for (int focus = 0; focus < UI_FOCUS_COUNT; focus++) {
        inspect_reach(ui, focus, faults);
    }
    inspect_ways_in(ui, faults);
    inspect_commands(ui, faults);
}
