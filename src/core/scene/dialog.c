#include "core/scene/dialog.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/os/console.h"
#include "core/scene/menu.h"
#include "core/ui/theme.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    NARROWEST = 240,
    WIDEST_QUESTION = 360,
    WIDEST_ERROR = 100 * FONT_SMALL_WIDTH,
    TALLEST_TEXT = 15 * FONT_SMALL_HEIGHT,
    ROW_HEIGHT = 18,
};

struct dialog {
    struct scene scene;
    char *title;
    char *text;
    char *choices[DIALOG_MAX_CHOICES];
    uint32_t colour;
    struct text_style text_style;
    struct rect window;
    int text_height;
    struct menu menu;
    int *answer; /* NULL for an error. */
};

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct dialog *dialog = (struct dialog *)scene;
    const struct menu_event event = menu_update(&dialog->menu, input, scene->services);
    if (event.chosen && dialog->answer != NULL) {
        *dialog->answer = dialog->menu.focus;
    }
    return event.chosen || event.back ? scene_pop() : scene_stay();
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct dialog *dialog = (const struct dialog *)scene;
    struct canvas *canvas = &screen->canvas;
    struct rect inside = theme_window(canvas, dialog->window, dialog->title, dialog->colour);
    inside.h = dialog->text_height;
    text_draw_wrapped(canvas, inside, dialog->text_style, dialog->text);
    menu_draw(&dialog->menu, canvas, (const char *const *)dialog->choices);
}

static void hints(const struct scene *scene, struct hints *hints)
{
    if (((const struct dialog *)scene)->menu.count > 1) {
        menu_add_hints(hints, "back");
    } else {
        hints_add(hints, ACTION_CONFIRM, "go on");
    }
}

static void destroy(struct scene *scene)
{
    struct dialog *dialog = (struct dialog *)scene;
    for (int i = 0; i < dialog->menu.count; i++) {
        free(dialog->choices[i]);
    }
    free(dialog->title);
    free(dialog->text);
    free(dialog);
}

static const struct scene_type dialog_type = {
    .name = "dialog",
    .overlay = true,
    .update = update,
    .draw = draw,
    .hints = hints,
    .destroy = destroy,
};

static int longest_line_width(const char *text)
{
    size_t longest = 0;
    while (*text != '\0') {
        const size_t size = strcspn(text, "\n");
        const size_t length = utf8_length(text, size);
        longest = length > longest ? length : longest;
        text += size + (text[size] == '\n');
    }
    return longest < SCREEN_WIDTH ? (int)longest * FONT_SMALL_WIDTH : SCREEN_WIDTH;
}

/* As wide as its words need, within bounds, and as tall as that makes it. */
static void lay_out(struct dialog *dialog, int widest)
{
    int width = int_max(longest_line_width(dialog->text),
                        text_width((struct text_style){.font = FONT_LARGE}, dialog->title));
    for (int i = 0; i < dialog->menu.count; i++) {
        width = int_max(width, longest_line_width(dialog->choices[i]) + 2 * THEME_MARGIN);
    }
    width = int_clamp(width, NARROWEST, widest);
    dialog->text_height =
        int_min(TALLEST_TEXT, text_wrapped_height(width, dialog->text_style, dialog->text));
    const int gap = dialog->text_height > 0 ? THEME_MARGIN : 0;
    const int menu_height = dialog->menu.count * ROW_HEIGHT;
    dialog->window = theme_window_rect(width, dialog->text_height + gap + menu_height);
    dialog->menu.row_height = ROW_HEIGHT;
    dialog->menu.area = menu_at_foot(dialog->window, menu_height);
}

static struct dialog *dialog_new(struct services *services, const char *title, const char *text,
                                 const char *const *choices, int count)
{
    assert(count <= DIALOG_MAX_CHOICES);
    struct dialog *dialog = memory_new(1, sizeof *dialog);
    dialog->scene = (struct scene){.type = &dialog_type, .services = services, .still = true};
    dialog->title = memory_string(title);
    dialog->text = memory_string(text);
    dialog->menu.count = count;
    for (int i = 0; i < count; i++) {
        dialog->choices[i] = memory_string(choices[i]);
    }
    return dialog;
}

struct scene *dialog_error(struct services *services, const char *title, const char *message)
{
    static const char *const choices[] = {"OK"};
    struct dialog *dialog = dialog_new(services, title, message, choices, 1);
    dialog->colour = THEME_BAD;
    dialog->text_style = (struct text_style){.colour = THEME_TEXT};
    lay_out(dialog, WIDEST_ERROR);
    console_report(message);
    services_play(services, UI_SOUND_REFUSE);
    return &dialog->scene;
}

struct scene *dialog_ask(struct services *services, const char *title, const char *text,
                         const char *const *choices, int count, int *answer)
{
    struct dialog *dialog = dialog_new(services, title, text, choices, count);
    dialog->colour = THEME_GOLD;
    dialog->text_style = (struct text_style){.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE};
    dialog->answer = answer;
    *answer = DIALOG_UNANSWERED;
    lay_out(dialog, WIDEST_QUESTION);
    return &dialog->scene;
}
