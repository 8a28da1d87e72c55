#include "games/joust/ui/editor/prompt.h"

#include "core/base/memory.h"
#include "core/base/number.h"
#include "core/scene/menu.h"
#include "core/scene/text_entry.h"
#include "core/ui/theme.h"
#include "games/joust/ui/editor/keys.h"
#include "games/joust/ui/editor/pane.h"

#include <stdlib.h>
#include <string.h>

enum {
    INSIDE_WIDTH = 364,
    LONG_TEXT = 60, /* A limit above this gets a field of several rows. */
    LONG_TEXT_ROWS = 3,
    MEDIUM_STEP = 100,
    LARGE_STEP = 10000,
};

struct prompt_scene {
    struct scene scene;
    struct prompt prompt;
    char *help;
    struct rect window;
    struct pane pane;
    struct editor editor;
    struct error objection; /* Empty for none. */
    bool by_pad;
};

static void step_number(struct prompt_scene *dialog, const struct input *input)
{
    const int step = input_step(input, ACTION_DOWN, ACTION_UP) +
                     input_step(input, ACTION_PREVIOUS, ACTION_NEXT) * MEDIUM_STEP +
                     input_step(input, ACTION_REWIND, ACTION_FORWARD) * LARGE_STEP;
    const uint32_t highest = dialog->prompt.highest;
    if (step == 0 || highest == 0) {
        return;
    }
    uint64_t value = 0;
    struct error ignored;
    struct buffer text = {0};
    number_parse(dialog->editor.text.data, 0, highest, &value, &ignored);
    buffer_printf(&text, "%d", int_clamp((int)value + step, 0, (int)highest));
    editor_replace_all(&dialog->editor, &text);
    editor_select_all(&dialog->editor);
    buffer_free(&text);
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct prompt_scene *dialog = (struct prompt_scene *)scene;
    bool agreed = input_pressed(input, ACTION_CONFIRM);
    dialog->by_pad = device_is_pad(input->device);
    pane_update(&dialog->pane, &dialog->editor, input);
    step_number(dialog, input);
    if (input_pressed(input, ACTION_EXTRA)) {
        const struct prompt *prompt = &dialog->prompt;
        return scene_replace(text_entry_new(
            scene->services,
            (struct text_entry){prompt->title, dialog->editor.text.data, prompt->limit,
                                .accept = prompt->accept, .context = prompt->context}));
    }
    for (size_t i = 0; i < input->stroke_count && !agreed; i++) {
        agreed = input->strokes[i].key == STROKE_ENTER;
        const enum keys_outcome outcome =
            agreed ? KEYS_DONE
                   : keys_apply(&dialog->editor, input->strokes[i], scene->services->desktop);
        error_format(&dialog->objection, "%s",
                     outcome != KEYS_DONE ? keys_complaint(outcome, "That is too long.") : "");
    }
    if (agreed) {
        if (dialog->prompt.accept(dialog->prompt.context, dialog->editor.text.data,
                                  &dialog->objection)) {
            return scene_pop();
        }
        services_play(scene->services, UI_SOUND_REFUSE);
    }
    if (input_pressed(input, ACTION_BACK)) {
        services_play(scene->services, UI_SOUND_BACK);
        return scene_pop();
    }
    return scene_stay();
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct prompt_scene *dialog = (const struct prompt_scene *)scene;
    struct canvas *canvas = &screen->canvas;
    const struct rect field = rect_inset(dialog->pane.area, -THEME_GAP);
    const bool objecting = dialog->objection.message[0] != '\0';
    theme_window(canvas, dialog->window, dialog->prompt.title, THEME_GOLD);
    theme_box(canvas, field, THEME_BACKGROUND);
    pane_draw(&dialog->pane, canvas, &dialog->editor, &(struct pane_marks){.cursor = true});
    text_draw(canvas, field.x, field.y + field.h + THEME_MARGIN,
              (struct text_style){objecting ? THEME_BAD : THEME_DIM, .max_width = field.w},
              objecting ? dialog->objection.message : dialog->help);
}

static void list_hints(const struct scene *scene, struct hints *hints)
{
    const struct prompt_scene *dialog = (const struct prompt_scene *)scene;
    if (dialog->prompt.highest > 0 && dialog->by_pad) {
        hints_add_pair(hints, ACTION_DOWN, ACTION_UP, "by 1");
        hints_add_pair(hints, ACTION_PREVIOUS, ACTION_NEXT, "by 100");
        hints_add_pair(hints, ACTION_REWIND, ACTION_FORWARD, "by 10000");
    }
    if (dialog->by_pad) {
        hints_add(hints, ACTION_EXTRA, "spell it");
    }
    hints_add_shortcut(hints, ACTION_CONFIRM, "Enter", dialog->prompt.verb);
    hints_add(hints, ACTION_BACK, "cancel");
}

static void destroy(struct scene *scene)
{
    editor_free(&((struct prompt_scene *)scene)->editor);
    free(((struct prompt_scene *)scene)->help);
    free(scene);
}

static const struct scene_type prompt_type = {.name = "prompt",
                                              .overlay = true,
                                              .update = update,
                                              .draw = draw,
                                              .hints = list_hints,
                                              .destroy = destroy};

struct scene *prompt_open(struct services *services, struct prompt prompt)
{
    struct prompt_scene *dialog = memory_new(1, sizeof *dialog);
    dialog->scene = (struct scene){&prompt_type, services, .still = true, .typing = true};
    dialog->prompt = prompt;
    dialog->help = memory_string(prompt.help);

    const int rows = prompt.limit > LONG_TEXT ? LONG_TEXT_ROWS : 1;
    const int field_height = rows * PANE_ROW_HEIGHT + 2 * THEME_GAP;
    const int height = field_height + THEME_MARGIN + FONT_SMALL_HEIGHT;
    dialog->window = theme_window_rect(INSIDE_WIDTH, height);
    struct rect field = menu_at_foot(dialog->window, height);
    field.h = field_height;
    dialog->pane = (struct pane){.area = rect_inset(field, THEME_GAP), .bare = true};
    dialog->editor =
        editor_make(pane_shape(&dialog->pane, prompt.limit), prompt.text, strlen(prompt.text));
    editor_select_all(&dialog->editor);
    return &dialog->scene;
}
