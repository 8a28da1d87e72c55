#include "core/ui/bar.h"

#include "core/ui/focus.h"
#include "core/ui/widgets.h"

#include <ctype.h>

/* With more commands than this, there is no hint for what everybody knows. */
enum { FEW_COMMANDS = 3 };

/* In characters. */
enum { WIDEST_BUTTON = 28, WIDEST_NOTICE = 100 };

/* The toolkit's own commands, which open and close the sheet. */
enum { COMMAND_MORE = 1, COMMAND_CLOSE };

static bool is_back(const struct ui_command *command)
{
    return command->action == action_bit(ACTION_BACK);
}

static enum action action_of(uint32_t bit)
{
    enum action action = 0;
    while (action_bit(action) != bit) {
        action++;
    }
    return action;
}

static void open_target(struct ui *ui, struct ui_node node, uint32_t command, int step)
{
    node.is_control = true;
    node.control.pointer_only = ui->layer != UI_LAYER_SHEET;
    node.command = command;
    node.step = step;
    ui_open(ui, node);
}

static const char *part_id(struct ui *ui, const struct ui_command *command, int step)
{
    return ui_format(ui, "%s-%s", command->id, step < 0 ? "less" : "more");
}

/* Hints */

/* NULL if the device has no control for it. */
static const char *name_of(struct ui *ui, const struct ui_command *command, uint32_t bit)
{
    struct rect field;
    if (!device_is_pad(ui->input.device)) {
        const bool typing = ui_is_typing(ui, &field);
        const uint32_t typed_through = action_bit(ACTION_BACK) | action_bit(ACTION_SWITCH) |
                                       (action_bit(ACTION_CONFIRM + 1) - 1);
        if (command->control != '\0' && typing) {
            return ui_format(ui, _("Ctrl+%c"), toupper(command->control));
        }
        if (typing && (bit & typed_through) == 0) {
            return NULL;
        }
        if (command->key != 0) {
            const struct ui_surroundings *around = &ui->surroundings;
            return ui_copy(ui, around->name_key(around->context, command->key).text);
        }
    }
    return bit != 0 ? ui_action_name(ui, action_of(bit)) : NULL;
}

static void add_hint(struct ui *ui, const struct ui_given_command *given)
{
    const struct ui_command *command = &given->command;
    const char *name = given->keys != NULL ? given->keys : name_of(ui, command, command->action);
    /* What has no key is still there for the mouse. */
    if (command->unlisted ||
        (name == NULL && (command->shortcut || device_is_pad(ui->input.device)))) {
        return;
    }
    struct ui_node hint = {UI_ROW, .box = {.tight = true},
                           .pad_x = ui->gap / (ui->room.narrow ? 2 : 1)};
    if (given->key == 0 || command->less != 0) {
        ui_open(ui, hint);
    } else {
        hint.box.id = command->id;
        open_target(ui, hint, given->key, 1);
    }
    for (int step = command->less != 0 ? -1 : 1; step <= 1 && name != NULL; step += 2) {
        const bool part = given->key != 0 && command->less != 0;
        if (part) {
            open_target(ui, (struct ui_node){UI_ROW, .box.id = part_id(ui, command, step)},
                        given->key, step);
        } else {
            ui_row(ui, (struct ui_box){0});
        }
        ui_key(ui, step < 0 ? ui_action_name(ui, action_of(command->less)) : name);
        ui_end(ui);
        ui_picture(ui, (struct ui_box){.width = step < 0 ? 1 : ui->gap});
    }
    ui_text(ui, UI_DIM, command->label);
    ui_end(ui);
}

static void add_plain_hint(struct ui *ui, uint32_t less, enum action action, const char *label)
{
    if ((focus_claimed(ui) & action_bit(action)) == 0 && label[0] != '\0') {
        add_hint(ui, &(struct ui_given_command){
                         .command = {NULL, label, action_bit(action), less, .shortcut = true}});
    }
}

static void add_focus_hints(struct ui *ui)
{
    const struct ui_node *focused = focus_node(ui, focus_of_device(ui, ui->input.device));
    if (focused == NULL) {
        return;
    }
    const struct ui_control control = focused->control;
    const bool scrolls = !focused->is_control;
    const bool choice = focused->skin == UI_SKIN_MENU_ROW && control.steps;
    bool others = focused->rows > 1;
    for (int i = 0; i < ui->count; i++) {
        const struct ui_node *node = &ui->nodes[i];
        others |= node != focused && node->layer == ui->top && node->is_control &&
                  !node->control.pointer_only && !node->control.thumb;
    }
    int commands = 0;
    for (size_t i = 0; i < ui->command_count; i++) {
        commands += ui->commands[i].layer == ui->top;
    }
    if (scrolls || (others && !control.types && !ui->room.narrow && commands <= FEW_COMMANDS)) {
        add_plain_hint(ui, action_bit(ACTION_UP), ACTION_DOWN, scrolls ? _("Scroll") : _("Move"));
    }
    if (choice) {
        add_plain_hint(ui, action_bit(ACTION_LEFT), ACTION_RIGHT, _("Change"));
    }
    const bool typed = control.types && control.arrows && !device_is_pad(ui->input.device);
    if (!scrolls && !typed && !(choice && control.verb == NULL)) {
        add_plain_hint(ui, 0, ACTION_CONFIRM, control.verb != NULL ? control.verb : _("Choose"));
    }
    if (control.arrows && others) {
        add_plain_hint(ui, 0, ACTION_SWITCH,
                       control.others != NULL ? control.others : _("Other controls"));
    }
}

static void add_hints(struct ui *ui)
{
    if (ui->layer == ui->top) {
        add_focus_hints(ui);
    }
    for (int back = 0; back <= 1; back++) {
        for (size_t i = 0; i < ui->command_count; i++) {
            if (ui->commands[i].layer == ui->layer && is_back(&ui->commands[i].command) == back) {
                add_hint(ui, &ui->commands[i]);
            }
        }
    }
}

/* Buttons for fingers */

static void add_button(struct ui *ui, struct ui_box box, const char *label, uint32_t command,
                       int step)
{
    box.centred = true;
    open_target(ui, (struct ui_node){UI_COLUMN, UI_SKIN_BUTTON, box, .pad_x = ui->gap, .pad_y = 2},
                command, step);
    ui_text(ui, UI_CENTRED, label);
    ui_end(ui);
}

static struct ui_box button_box(const struct ui *ui, const char *id)
{
    return (struct ui_box){id, .grow = 1,
                           .widest = ui->layer != UI_LAYER_SHEET ? ui_cells(ui, WIDEST_BUTTON) : 0};
}

static void paint_pair(const void *context, const struct ui_place *place)
{
    (void)context;
    theme_box(place->canvas, place->rect, THEME_PLATE);
}

static void add_buttons(struct ui *ui, const struct ui_given_command *given)
{
    const struct ui_command *command = &given->command;
    if (command->less == 0) {
        add_button(ui, button_box(ui, command->id), command->label, given->key, 1);
        return;
    }
    const bool amount = command->less == action_bit(ACTION_DOWN);
    const bool height = command->less == action_bit(ACTION_UP);
    const char *less = height ? TEXT_UP : TEXT_PLAY_BACK;
    const char *more = height ? TEXT_DOWN : TEXT_PLAY;
    ui_row(ui, (struct ui_box){
                   .grow = 1, .widest = 2 * button_box(ui, NULL).widest, .paint = paint_pair});
    add_button(ui, (struct ui_box){.id = part_id(ui, command, -1)}, amount ? "-" : less, given->key,
               -1);
    ui_text(ui, (struct ui_look){.align = TEXT_ALIGN_CENTRE, .grow = 1}, command->label);
    add_button(ui, (struct ui_box){.id = part_id(ui, command, 1)}, amount ? "+" : more, given->key,
               1);
    ui_end(ui);
}

static int button_width(const struct ui *ui, const char *label, bool pair)
{
    const int words = text_natural_width(ui->room.text, label) + 2 * ui->gap;
    return pair ? words + 2 * ui->room.target : int_max(words, ui->room.target);
}

/* The way back, and then the rest in their order. NULL past the last. */
static const struct ui_given_command *offered(const struct ui *ui, enum ui_layer layer, int place)
{
    for (int back = 1; back >= 0; back--) {
        for (size_t i = 0; i < ui->command_count; i++) {
            const struct ui_given_command *given = &ui->commands[i];
            if (given->layer == layer && !given->command.shortcut && !given->command.unlisted &&
                is_back(&given->command) == back && place-- == 0) {
                return given;
            }
        }
    }
    return NULL;
}

/* How many of a layer's commands its bar holds, with room for "More" if that is not all. */
static int count_in_bar(const struct ui *ui, enum ui_layer layer)
{
    const int room = ui->surroundings.screen->canvas.width - ui->gap;
    const int more = button_width(ui, _("More"), false) + ui->gap;
    const int last_line = ui->room.narrow && !ui->room.low;
    int with_more = 0;
    int count = 0;
    for (int line = 0, used = 0; offered(ui, layer, count) != NULL; count++) {
        const struct ui_command *command = &offered(ui, layer, count)->command;
        const int width = button_width(ui, command->label, command->less != 0) + ui->gap;
        line += used > 0 && used + width > room;
        used = used + width > room ? width : used + width;
        if (line > last_line) {
            return with_more;
        }
        with_more = line < last_line || used + more <= room ? count + 1 : with_more;
    }
    return count;
}

static void add_bar_buttons(struct ui *ui)
{
    const int count = count_in_bar(ui, ui->layer);
    for (int i = 0; i < count; i++) {
        add_buttons(ui, offered(ui, ui->layer, i));
    }
    if (offered(ui, ui->layer, count) != NULL) {
        add_button(ui, button_box(ui, "more-commands"), _("More"), COMMAND_MORE, 1);
    }
}

static void add_sheet(struct ui *ui)
{
    const enum ui_layer below = ui->top;
    ui_begin_window(ui, UI_LAYER_SHEET, (struct ui_dialog){0});
    for (int i = count_in_bar(ui, below); offered(ui, below, i) != NULL; i++) {
        add_buttons(ui, offered(ui, below, i));
    }
    ui_action(ui, "close", ACTION_BACK, _("Close"));
    ui->commands[ui->command_count - 1].key = COMMAND_CLOSE;
}

static void add_notice(struct ui *ui, int columns, bool cut)
{
    ui_open(ui, (struct ui_node){UI_ROW, .box = {.centred = true}, .pad_x = ui->gap, .pad_y = 2});
    ui_open(ui, (struct ui_node){UI_COLUMN,
                                 UI_SKIN_WINDOW,
                                 {"notice", .widest = ui_cells(ui, columns), .colour = THEME_GOLD},
                                 .pad_x = ui->margin,
                                 .pad_y = ui->gap});
    ui_text(ui, (struct ui_look){.align = TEXT_ALIGN_CENTRE, .cut = cut}, ui->surroundings.notice);
    ui_end(ui);
    ui_end(ui);
}

void ui_notice(struct ui *ui, int columns, int lines)
{
    const char *notice = ui->surroundings.notice;
    ui->trees[ui->layer].has_notice = true;
    if (notice != NULL) {
        const struct text_style style = ui->room.text;
        const int width = ui_cells(ui, columns) - 2 * (ui->margin + ui->gap);
        add_notice(ui, columns, text_wrapped_height(width, style, notice) > ui_lines(ui, lines));
    }
}

/* On a page where fingers type it comes first. At the foot it would lie under a phone's keyboard,
 * or lift the keys that are being tapped. */
static void add_notice_to(struct ui *ui, const struct ui_tree *tree)
{
    const int last = ui->nodes[tree->root].last_child;
    add_notice(ui, WIDEST_NOTICE, false);
    if (ui->room.touch && tree->typing && ui->layer == UI_LAYER_PAGE) {
        struct ui_node *root = &ui->nodes[tree->root];
        ui->nodes[root->last_child].next = root->first_child;
        root->first_child = root->last_child;
        root->last_child = last;
        ui->nodes[last].next = UI_NOWHERE;
    }
}

void bar_build(struct ui *ui)
{
    ui->sheet_open =
        ui->sheet_open && ui->room.touch && offered(ui, ui->top, count_in_bar(ui, ui->top)) != NULL;
    if (ui->sheet_open) {
        add_sheet(ui);
    }
    for (ui->layer = 0; ui->layer < UI_LAYER_COUNT; ui->layer++) {
        struct ui_tree *tree = &ui->trees[ui->layer];
        ui->open = tree->root;
        if (tree->root != UI_NOWHERE && ui->layer == ui->top && ui->surroundings.notice != NULL &&
            !tree->has_notice) {
            add_notice_to(ui, tree);
        }
        if (tree->root == UI_NOWHERE || tree->bare ||
            (ui->room.touch && offered(ui, ui->layer, 0) == NULL)) {
            continue;
        }
        tree->bar = ui->count;
        ui_open(ui, (struct ui_node){UI_FLOW,
                                     UI_SKIN_BAR,
                                     {.height = tree->bar_height, .centred = true},
                                     .pad_x = ui->gap,
                                     .pad_y = ui->gap - 1});
        (ui->room.touch ? add_bar_buttons : add_hints)(ui);
    }
    ui->layer = ui->top;
}

/* Giving commands */

static const struct ui_command *find(const struct ui *ui, uint32_t key)
{
    for (size_t i = 0; i < ui->command_count; i++) {
        if (ui->commands[i].key == key) {
            return &ui->commands[i].command;
        }
    }
    return NULL;
}

void bar_give(struct ui *ui, uint32_t command, int step)
{
    const struct ui_command *given = find(ui, command);
    const bool pair = given != NULL && given->less != 0;
    struct ui_happening *happening = ui_post(ui, command);
    happening->device = ui->device;
    happening->event.across = happening->steps[ui->device] = step;
    ui->sheet_open = command == COMMAND_MORE || (ui->sheet_open && pair);
    if (given == NULL || !given->holds) {
        ui->sound = pair ? UI_SOUND_MOVE : UI_SOUND_CHOOSE;
        ui->sound = given != NULL && is_back(given) ? UI_SOUND_BACK : ui->sound;
    }
}

void bar_react(struct ui *ui, enum device device, uint32_t repeated)
{
    const struct device_input *own = &ui->input.devices[device];
    for (size_t i = 0; i < ui->command_count; i++) {
        const struct ui_command *command = &ui->commands[i].command;
        const uint32_t down =
            (command->repeats ? repeated : own->pressed) | (command->holds ? own->held : 0);
        struct rect field;
        const bool keyed = device == DEVICE_CURSOR_KEYS && command->key != 0 &&
                           input_key(&ui->input, command->key) && !ui_is_typing(ui, &field);
        const int step = (keyed || (down & command->action) != 0) - ((down & command->less) != 0);
        if (step != 0 && ui->commands[i].layer == ui->top) {
            ui->device = device;
            bar_give(ui, ui->commands[i].key, step);
        }
    }
}

bool bar_take_stroke(struct ui *ui, struct stroke stroke)
{
    for (size_t i = 0; i < ui->command_count && stroke.control; i++) {
        const struct ui_given_command *given = &ui->commands[i];
        if (given->layer == ui->top && (uint32_t)given->command.control == stroke.key &&
            !stroke.shift) {
            bar_give(ui, given->key, 1);
            return true;
        }
    }
    return false;
}

void bar_hold(struct ui *ui, const struct ui_node *button, bool due)
{
    const struct ui_command *command = find(ui, button->command);
    if (command != NULL && (command->holds || (command->repeats && due))) {
        bar_give(ui, button->command, button->step);
    }
}
