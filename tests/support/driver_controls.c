/* The part of driver.h that finds controls by id, and works them. */
#include "support/driver.h"

#include "core/base/memory.h"
#include "core/ui/focus.h"

#include <SDL.h>
#include <SDL_bits.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PRESSES = 6000, MOST_SWIPES = 600, ID_SIZE = 256 };

/* A control, and for a list one of its rows. */
struct target {
    uint32_t key;
    int row;
};

static void press(struct driver *driver, int pad, enum action action)
{
    static const char *const names[ACTION_COUNT][2] = {
        [ACTION_UP] = {"Up", "dpup"},
        [ACTION_DOWN] = {"Down", "dpdown"},
        [ACTION_LEFT] = {"Left", "dpleft"},
        [ACTION_RIGHT] = {"Right", "dpright"},
        [ACTION_CONFIRM] = {"Return", "a"},
        [ACTION_BACK] = {"Escape", "b"},
        [ACTION_EXTRA] = {"X", "x"},
        [ACTION_SPECIAL] = {"Y", "y"},
        [ACTION_PREVIOUS] = {"PageUp", "leftshoulder"},
        [ACTION_NEXT] = {"PageDown", "rightshoulder"},
        [ACTION_REWIND] = {",", "lefttrigger"},
        [ACTION_FORWARD] = {".", "righttrigger"},
        [ACTION_SWITCH] = {"Tab", "back"},
        [ACTION_START] = {"P", "start"},
    };
    if (pad == DRIVER_KEYS) {
        driver_key(driver, names[action][0]);
    } else {
        driver_tap(driver, pad, names[action][1]);
    }
}

static int focus_of_pad(const struct ui *ui, int pad)
{
    return pad < DRIVER_KEYS ? UI_SHARED_FOCUS
                             : focus_of_device(ui, pad == DRIVER_KEYS ? DEVICE_CURSOR_KEYS
                                                                      : DEVICE_FIRST_PAD + pad);
}

static const struct ui_command *find_command(const struct ui *ui, const char *id)
{
    for (size_t i = 0; i < ui->command_count; i++) {
        const struct ui_given_command *given = &ui->commands[i];
        if (given->layer == ui->top && given->key != 0 && strcmp(given->command.id, id) == 0) {
            return &given->command;
        }
    }
    return NULL;
}

/* Its key is 0 if there is none. */
static struct target find(const struct ui *ui, const char *id)
{
    const char *dash = strrchr(id, '-');
    if (dash != NULL && dash[1] != '\0' && dash[1 + strspn(dash + 1, "0123456789")] == '\0') {
        char *name = memory_copy(id, (size_t)(dash - id));
        const struct ui_node *list = ui_find(ui, ui_key_of(ui->top, name));
        const int row = (int)strtol(dash + 1, NULL, 10);
        free(name);
        if (list != NULL && list->kind == UI_LIST) {
            return (struct target){row < list->rows ? list->key : 0, row};
        }
    }
    const struct ui_node *node = ui_find(ui, ui_key_of(ui->top, id));
    return (struct target){node != NULL ? node->key : 0, UI_NOWHERE};
}

static struct target require(struct driver *driver, const char *id)
{
    const struct target target = find(driver_ui(driver), id);
    if (target.key == 0) {
        fail_msg("nothing has the id \"%s\" on \"%s\", in:\n%s", id, driver_scene(driver),
                 driver_text(driver));
    }
    return target;
}

bool driver_has(struct driver *driver, const char *id)
{
    const struct ui *ui = driver_ui(driver);
    return find(ui, id).key != 0 || find_command(ui, id) != NULL;
}

const char *driver_focused(struct driver *driver, int pad)
{
    const struct ui *ui = driver_ui(driver);
    const struct ui_node *node = focus_node(ui, focus_of_pad(ui, pad));
    return node != NULL ? node->box.id : "";
}

struct rect driver_rect(struct driver *driver, const char *id)
{
    require(driver, id);
    const struct ui *ui = driver_ui(driver);
    const struct ui_node *node = ui_find(ui, ui_key_of(ui->top, id));
    assert_non_null(node);
    return rect_intersect(node->rect, node->clip);
}

/* It scrolls the list itself to read it, and then puts it back. */
const char *driver_row(struct driver *driver, const char *list, const char *text)
{
    static char id[ID_SIZE];
    const uint32_t key = require(driver, list).key;
    struct ui *ui = driver_ui(driver);
    const struct ui_memory before = *ui_remember(ui, key);
    for (int row = 0; row < ui_find(ui, key)->rows; row++) {
        ui_remember(ui, key)->scroll = row * ui_remember(ui, key)->row_height;
        snprintf(id, sizeof id, "%s-%d", list, row);
        if (strstr(driver_text_of(driver, id), text) != NULL) {
            *ui_remember(ui, key) = before;
            return id;
        }
    }
    fail_msg("no row of \"%s\" has \"%s\"", list, text);
    return "";
}

/* By keys */

/* The first press of the shortest way there, or ACTION_COUNT. */
static enum action way_to(const struct ui *ui, int focus, const struct ui_node *goal)
{
    static const enum action ways[] = {ACTION_LEFT, ACTION_RIGHT, ACTION_DOWN, ACTION_UP,
                                       ACTION_SWITCH};
    const struct ui_node **queue = memory_new((size_t)ui->count + 1, sizeof(struct ui_node *));
    enum action *firsts = memory_new((size_t)ui->count, sizeof *firsts);
    for (int i = 0; i < ui->count; i++) {
        firsts[i] = ACTION_COUNT;
    }
    int count = 0;
    queue[count++] = focus_node(ui, focus);
    for (int at = 0; at < count && queue[at] != NULL; at++) {
        for (size_t i = 0; i < COUNT_OF(ways); i++) {
            const struct ui_node *next = focus_neighbour(ui, focus, queue[at], ways[i]);
            if (next != NULL && next != queue[0] && firsts[next - ui->nodes] == ACTION_COUNT) {
                firsts[next - ui->nodes] = at == 0 ? ways[i] : firsts[queue[at] - ui->nodes];
                queue[count++] = next;
            }
        }
    }
    const enum action way = firsts[goal - ui->nodes];
    free(firsts);
    free(queue);
    return way;
}

static void steer(struct driver *driver, int pad, struct target target, const char *id)
{
    for (int presses = 0; presses < MOST_PRESSES; presses++) {
        struct ui *ui = driver_ui(driver);
        const struct ui_node *goal = ui_find(ui, target.key);
        const int focus = focus_of_pad(ui, pad);
        if (goal == NULL) {
            break;
        }
        enum action way = way_to(ui, focus, goal);
        if (focus_node(ui, focus) == goal) {
            const int selected = ui_remember(ui, goal->key)->selected;
            if (target.row == UI_NOWHERE || target.row == selected) {
                return;
            }
            way = target.row < selected ? ACTION_UP : ACTION_DOWN;
        }
        if (way == ACTION_COUNT) {
            break;
        }
        press(driver, pad, way);
    }
    fail_msg("the focus cannot reach \"%s\" on \"%s\"", id, driver_scene(driver));
}

static void give(struct driver *driver, int pad, struct ui_command command, int step)
{
    const uint32_t bit = step < 0 ? command.less : command.action;
    struct rect field;
    if (pad == DRIVER_KEYS && command.control != '\0' && ui_is_typing(driver_ui(driver), &field)) {
        char key[] = "Ctrl+?";
        key[sizeof key - 2] = command.control;
        driver_key(driver, key);
    } else if (pad == DRIVER_KEYS && command.key != 0) {
        driver_key(driver, SDL_GetScancodeName((SDL_Scancode)command.key));
    } else {
        assert_int_not_equal(bit, 0);
        press(driver, pad, (enum action)SDL_MostSignificantBitIndex32(bit));
    }
}

/* By pointing */

static void scroll(struct driver *driver, int pad, const struct ui_node *scroller, int by)
{
    const struct rect view = rect_intersect(scroller->rect, scroller->clip);
    /* In the margin, where there is nothing that would take the drag for itself. */
    const int x = view.x + view.w - 1;
    const int y = view.y + view.h / 2;
    if (pad == DRIVER_MOUSE) {
        driver_mouse(driver, x, y, false);
        driver_wheel(driver, -int_sign(by));
    } else {
        const int far = int_clamp(abs(by), ui_lines(driver_ui(driver), 1), view.h / 2);
        driver_swipe(driver, x, y, 0, -int_sign(by) * far);
    }
}

/* Scrolls until its middle shows, from the outside in, and returns that. */
static struct rect bring_into_view(struct driver *driver, int pad, struct target target,
                                   const char *id)
{
    for (int swipes = 0; swipes < MOST_SWIPES; swipes++) {
        struct ui *ui = driver_ui(driver);
        const struct ui_node *node = ui_find(ui, target.key);
        const int row_height = ui_remember(ui, target.key)->row_height;
        int y = node->rect.y + node->rect.h / 2;
        if (target.row != UI_NOWHERE) {
            y = node->rect.y - node->scroll + target.row * row_height + row_height / 2;
        }
        const struct ui_node *moving = NULL;
        int by = 0;
        int inner_y = y;
        for (const struct ui_node *outer =
                 ui_scroller_of(ui, target.row != UI_NOWHERE ? node : ui_parent(ui, node));
             outer != NULL; outer = ui_scroller_of(ui, ui_parent(ui, outer))) {
            const struct rect view = outer->rect;
            if (inner_y < view.y || inner_y >= view.y + view.h) {
                moving = outer;
                by = inner_y - (view.y + view.h / 2);
                inner_y = view.y + view.h / 2;
            }
        }
        if (moving == NULL) {
            return (struct rect){node->rect.x + node->rect.w / 2, y, 1, 1};
        }
        scroll(driver, pad, moving, by);
    }
    fail_msg("\"%s\" cannot be scrolled into view on \"%s\"", id, driver_scene(driver));
    return (struct rect){0};
}

static void strike(struct driver *driver, int pad, const char *id)
{
    const struct ui *ui = driver_ui(driver);
    driver_run(driver, (int)(ui->wary_until - ui->ticks)); /* As a person reads a question first. */
    const struct rect place = bring_into_view(driver, pad, require(driver, id), id);
    (pad == DRIVER_MOUSE ? driver_click : driver_touch)(driver, place.x, place.y);
}

static void hit(struct driver *driver, int pad, const char *id)
{
    if (find(driver_ui(driver), id).key == 0 && find(driver_ui(driver), "more-commands").key != 0) {
        strike(driver, pad, "more-commands");
    }
    strike(driver, pad, id);
}

void driver_select(struct driver *driver, int pad, const char *id)
{
    if (pad >= DRIVER_KEYS) {
        steer(driver, pad, require(driver, id), id);
        return;
    }
    const struct rect place = bring_into_view(driver, pad, require(driver, id), id);
    if (pad == DRIVER_MOUSE) {
        driver_mouse(driver, place.x, place.y, false);
        driver_run(driver, UI_REST);
    }
}

/* The command of that id, unless a control that takes the focus has it too. */
static const struct ui_command *command_for(struct driver *driver, const char *id)
{
    const struct ui *ui = driver_ui(driver);
    const struct ui_node *node = ui_find(ui, ui_key_of(ui->top, id));
    return node != NULL && node->focusable ? NULL : find_command(ui, id);
}

void driver_choose(struct driver *driver, int pad, const char *id)
{
    if (pad < DRIVER_KEYS) {
        hit(driver, pad, id);
    } else if (command_for(driver, id) != NULL) {
        give(driver, pad, *command_for(driver, id), 1);
    } else {
        driver_select(driver, pad, id);
        press(driver, pad, ACTION_CONFIRM);
    }
}

/* The id of what a pointer turns it by. */
static void name_arrow(struct driver *driver, const char *id, int step, char arrow[ID_SIZE])
{
    const struct ui *ui = driver_ui(driver);
    const struct ui_node *strip = ui_find(ui, ui_key_of(ui->top, id));
    snprintf(arrow, ID_SIZE, "%s-%s", id, step < 0 ? "less" : "more");
    if (strip != NULL && strip->first_child != UI_NOWHERE &&
        ui->nodes[strip->first_child].skin == UI_SKIN_TAB) {
        int count = 0;
        int open = 0;
        UI_EACH_CHILD(ui, strip, tab) {
            open = tab->selected ? count : open;
            count++;
        }
        snprintf(arrow, ID_SIZE, "%s-%d", id, int_wrap(open + step, int_max(1, count)));
    }
}

void driver_step(struct driver *driver, int pad, const char *id, int steps)
{
    const int step = int_sign(steps);
    char other[ID_SIZE];
    for (; steps != 0; steps -= step) {
        snprintf(other, sizeof other, "%s-turn", id); /* Tabs that LB and RB turn. */
        const struct ui_command *command =
            command_for(driver, driver_has(driver, other) ? other : id);
        if (pad < DRIVER_KEYS) {
            name_arrow(driver, id, step, other);
            hit(driver, pad, other);
        } else if (command != NULL) {
            give(driver, pad, *command, step);
        } else {
            driver_select(driver, pad, id);
            press(driver, pad, step < 0 ? ACTION_LEFT : ACTION_RIGHT);
        }
    }
    if (driver_running(driver) && driver_ui(driver)->top == UI_LAYER_SHEET) {
        hit(driver, pad, "close");
    }
}
