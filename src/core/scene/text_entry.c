#include "core/scene/text_entry.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/scene/controllers.h"
#include "core/ui/theme.h"

#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 13, LETTER_ROWS = 4, ROWS = LETTER_ROWS + 1 };
enum { KEY_WIDTH = 28, KEY_HEIGHT = 24, FIELD_HEIGHT = 40, REMARK_HEIGHT = 20 };
enum { WIDTH = COLUMNS * KEY_WIDTH, BOARD_Y = FIELD_HEIGHT + REMARK_HEIGHT };

static const char *const boards[2][LETTER_ROWS] = {
    {"abcdefghijklm", "nopqrstuvwxyz", "0123456789-.:", "áàâäéèíñóöúüß"},
    {"ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789-.:", "ÁÅÄÇÉÑÖØÜ'![]"},
};

/* The bottom row. */
enum command { COMMAND_CASE, COMMAND_SPACE, COMMAND_DELETE, COMMAND_DONE, COMMAND_COUNT };

static const struct {
    const char *label;
    int column;
    int columns;
} commands[COMMAND_COUNT] = {{"a/A", 0, 3}, {"Space", 3, 4}, {"Delete", 7, 3}, {"Done", 10, 3}};

struct entry {
    struct scene scene;
    struct text_entry request;
    char *title;
    struct buffer text;
    struct error objection;
    bool capitals;
    int row;
    int column;
};

static struct rect window_rect(void)
{
    return theme_window_rect(WIDTH, BOARD_Y + ROWS * KEY_HEIGHT);
}

static enum command command_at(int column)
{
    enum command command = COMMAND_CASE;
    while (column >= commands[command].column + commands[command].columns) {
        command++;
    }
    return command;
}

static struct rect key_rect(int row, int column)
{
    const struct rect inside = rect_inset(window_rect(), THEME_MARGIN);
    const bool letter = row < LETTER_ROWS;
    const int first = letter ? column : commands[command_at(column)].column;
    const int count = letter ? 1 : commands[command_at(column)].columns;
    return (struct rect){inside.x + first * KEY_WIDTH,
                         inside.y + inside.h - (ROWS - row) * KEY_HEIGHT, count * KEY_WIDTH,
                         KEY_HEIGHT};
}

static uint32_t letter_at(const struct entry *entry, int row, int column)
{
    const char *letters = boards[entry->capitals][row];
    size_t at = 0;
    uint32_t letter = 0;
    for (int i = 0; i <= column; i++) {
        letter = utf8_next(letters, strlen(letters), &at);
    }
    return letter;
}

static void type(struct entry *entry, uint32_t character)
{
    if (utf8_length(entry->text.data, entry->text.size) >= entry->request.longest) {
        error_format(&entry->objection, "There is room for %d letters.",
                     (int)entry->request.longest);
        services_play(entry->scene.services, UI_SOUND_REFUSE);
    } else if (!utf8_is_control(character)) {
        utf8_append(&entry->text, character);
        entry->capitals = entry->request.capitals ? entry->capitals : character == ' ';
    }
}

static void erase(struct entry *entry)
{
    if (entry->text.size > 0) {
        buffer_resize(&entry->text, utf8_previous(entry->text.data, entry->text.size));
    }
    entry->capitals = entry->capitals || entry->text.size == 0;
}

static void paste(struct entry *entry)
{
    char *text = entry->scene.services->desktop->paste();
    if (text == NULL || text[0] == '\0') {
        error_format(&entry->objection, "The clipboard has no text to give.");
    }
    const size_t size = text != NULL ? strlen(text) : 0;
    for (size_t at = 0; at < size && entry->objection.message[0] == '\0';) {
        type(entry, utf8_next(text, size, &at));
    }
    free(text);
}

static bool finish(struct entry *entry)
{
    const char *text = buffer_text(&entry->text);
    text += strspn(text, " ");
    size_t size = strlen(text);
    while (size > 0 && text[size - 1] == ' ') {
        size--;
    }
    char *trimmed = memory_copy(text, size);
    const bool accepted = entry->request.accept(entry->request.context, trimmed, &entry->objection);
    free(trimmed);
    services_play(entry->scene.services, accepted ? UI_SOUND_CHOOSE : UI_SOUND_REFUSE);
    return accepted;
}

/* These three return whether the user is done. */

static bool take_stroke(struct entry *entry, struct stroke stroke)
{
    if (stroke.control && stroke.key == 'v') {
        paste(entry);
    } else if (stroke.key == STROKE_BACKSPACE) {
        erase(entry);
    } else if (!stroke.control && stroke.key < STROKE_LEFT) {
        type(entry, stroke.key);
    }
    return stroke.key == STROKE_ENTER;
}

static bool press_key(struct entry *entry)
{
    services_play(entry->scene.services, UI_SOUND_MOVE);
    if (entry->row < LETTER_ROWS) {
        type(entry, letter_at(entry, entry->row, entry->column));
        return false;
    }
    const enum command command = command_at(entry->column);
    if (command == COMMAND_CASE) {
        entry->capitals = !entry->capitals;
    } else if (command == COMMAND_SPACE) {
        type(entry, ' ');
    } else if (command == COMMAND_DELETE) {
        erase(entry);
    }
    return command == COMMAND_DONE;
}

static bool work_board(struct entry *entry, const struct input *input)
{
    const int across = input_step(input, ACTION_LEFT, ACTION_RIGHT);
    entry->row = int_wrap(entry->row + input_step(input, ACTION_UP, ACTION_DOWN), ROWS);
    if (entry->row < LETTER_ROWS) {
        entry->column = int_wrap(entry->column + across, COLUMNS);
    } else if (across != 0) {
        const int command = int_wrap((int)command_at(entry->column) + across, COMMAND_COUNT);
        entry->column = commands[command].column + 1;
    }
    bool pressed = input_pressed(input, ACTION_CONFIRM);
    for (int key = 0; key < ROWS * COLUMNS; key++) {
        if (input_clicked(input, key_rect(key / COLUMNS, key % COLUMNS))) {
            entry->row = key / COLUMNS;
            entry->column = key % COLUMNS;
            pressed = true;
        }
    }
    if (input_repeated(input, ACTION_EXTRA)) {
        erase(entry);
    } else if (input_pressed(input, ACTION_SPECIAL)) {
        paste(entry);
    }
    return (pressed && press_key(entry)) || input_pressed(input, ACTION_START);
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct entry *entry = (struct entry *)scene;
    if (input_pressed(input, ACTION_BACK)) {
        services_play(scene->services, UI_SOUND_BACK);
        return scene_pop();
    }
    if (input->pressed != 0 || input->stroke_count > 0 || input->mouse.clicked) {
        entry->objection.message[0] = '\0';
    }
    bool done = work_board(entry, input);
    for (size_t i = 0; i < input->stroke_count && !done; i++) {
        done = take_stroke(entry, input->strokes[i]);
    }
    return done && finish(entry) ? scene_pop() : scene_stay();
}

/* In the largest letters that the longest text fits in, or else as much of its end as fits. */
static void draw_field(const struct entry *entry, struct canvas *canvas, struct rect field)
{
    const int room = field.w - 2 * THEME_MARGIN;
    const bool large = (int)entry->request.longest * 2 * FONT_LARGE_WIDTH <= room;
    const struct text_style style = {.colour = THEME_TEXT, .font = FONT_LARGE, .scale = 1 + large};
    const char *text = buffer_text(&entry->text);
    while (text_width(style, text) > room) {
        size_t first = 0;
        utf8_next(text, strlen(text), &first);
        text += first;
    }
    const int height = text_cell_height(style);
    const int y = field.y + (field.h - height) / 2;
    theme_box(canvas, field, THEME_BACKGROUND);
    const int end = text_draw(canvas, field.x + THEME_MARGIN, y, style, text);
    canvas_fill(canvas, (struct rect){end + 1, y + 1, 2, height - 2}, THEME_GOLD);
}

static void draw_key(const struct entry *entry, struct canvas *canvas, int row, int column)
{
    const struct rect key = rect_inset(key_rect(row, column), 1);
    const bool focused = rect_equal(key_rect(row, column), key_rect(entry->row, entry->column)) &&
                         device_is_pad(controllers_last_used(entry->scene.services));
    struct text_style style = {.colour = focused ? THEME_BACKGROUND : THEME_TEXT,
                               .font = FONT_LARGE};
    const int y = key.y + (key.h - FONT_LARGE_HEIGHT + 1) / 2;
    theme_box(canvas, key, focused ? THEME_GOLD : THEME_LINE);
    if (row < LETTER_ROWS) {
        text_draw_character(canvas, key.x + (key.w - FONT_LARGE_WIDTH) / 2, y, style,
                            letter_at(entry, row, column));
    } else {
        style.align = TEXT_ALIGN_CENTRE;
        text_draw(canvas, key.x + key.w / 2, y, style, commands[command_at(column)].label);
    }
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct entry *entry = (const struct entry *)scene;
    struct canvas *canvas = &screen->canvas;
    const struct rect inside = theme_window(canvas, window_rect(), entry->title, THEME_GOLD);
    draw_field(entry, canvas, (struct rect){inside.x, inside.y, inside.w, FIELD_HEIGHT});
    text_draw(canvas, SCREEN_WIDTH / 2, inside.y + FIELD_HEIGHT + THEME_GAP,
              (struct text_style){THEME_BAD, FONT_SMALL, TEXT_ALIGN_CENTRE, 1, inside.w},
              entry->objection.message);
    for (int key = 0; key < LETTER_ROWS * COLUMNS; key++) {
        draw_key(entry, canvas, key / COLUMNS, key % COLUMNS);
    }
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        draw_key(entry, canvas, LETTER_ROWS, commands[command].column);
    }
}

static void hints(const struct scene *scene, struct hints *hints)
{
    if (device_is_pad(controllers_last_used(scene->services))) {
        hints_add(hints, ACTION_CONFIRM, "type");
    }
    hints_add_shortcut(hints, ACTION_EXTRA, "Backspace", "delete");
    hints_add_shortcut(hints, ACTION_SPECIAL, "Ctrl+V", "paste");
    hints_add_shortcut(hints, ACTION_START, "Enter", "done");
    hints_add(hints, ACTION_BACK, "cancel");
}

static void destroy(struct scene *scene)
{
    struct entry *entry = (struct entry *)scene;
    buffer_free(&entry->text);
    free(entry->title);
    free(entry);
}

static const struct scene_type entry_type = {
    .name = "text entry",
    .overlay = true,
    .update = update,
    .draw = draw,
    .hints = hints,
    .destroy = destroy,
};

struct scene *text_entry_new(struct services *services, struct text_entry request)
{
    struct entry *entry = memory_new(1, sizeof *entry);
    entry->scene =
        (struct scene){.type = &entry_type, .services = services, .still = true, .typing = true};
    entry->request = request;
    entry->title = memory_string(request.title);
    buffer_printf(&entry->text, "%s", request.text != NULL ? request.text : "");
    entry->capitals = request.capitals || entry->text.size == 0;
    return &entry->scene;
}
