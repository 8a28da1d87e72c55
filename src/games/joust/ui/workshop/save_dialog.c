#include "games/joust/ui/workshop/save_dialog.h"

#include "core/base/memory.h"
#include "core/scene/menu.h"
#include "core/scene/theme.h"
#include "games/joust/ui/editor/keys.h"
#include "games/joust/ui/editor/pane.h"
#include "games/joust/ui/library/library.h"

#include <stdlib.h>
#include <string.h>

enum {
    INSIDE_WIDTH = 364,
    FIELD_HEIGHT = PANE_ROW_HEIGHT + 2 * THEME_GAP,
    INSIDE_HEIGHT = FIELD_HEIGHT + THEME_MARGIN + FONT_SMALL_HEIGHT,
};

struct save_dialog {
    struct scene scene;
    struct pane pane;
    struct editor editor;
    struct error objection; /* Empty for none. */
    char **path;
};

static struct scene_change save_dialog_update(struct scene *scene, const struct input *input)
{
    struct save_dialog *dialog = (struct save_dialog *)scene;
    bool agreed = input_pressed(input, ACTION_CONFIRM);
    pane_update(&dialog->pane, &dialog->editor, input);
    for (size_t i = 0; i < input->stroke_count && !agreed; i++) {
        agreed = input->strokes[i].key == STROKE_ENTER;
        dialog->objection.message[0] = '\0';
        if (!agreed && !keys_apply(&dialog->editor, input->strokes[i], scene->host->desktop)) {
            error_format(&dialog->objection, "That is too long for a name.");
        }
    }
    if (agreed) {
        *dialog->path =
            library_new_path(scene->host->store, dialog->editor.text.data, &dialog->objection);
        if (*dialog->path != NULL) {
            return scene_pop();
        }
        host_play(scene->host, HOST_SOUND_REFUSE);
    }
    if (input_pressed(input, ACTION_BACK)) {
        host_play(scene->host, HOST_SOUND_BACK);
        return scene_pop();
    }
    return scene_stay();
}

static void save_dialog_draw(const struct scene *scene, struct screen *screen)
{
    const struct save_dialog *dialog = (const struct save_dialog *)scene;
    struct canvas *canvas = &screen->canvas;
    const struct rect field = rect_inset(dialog->pane.area, -THEME_GAP);
    const bool objecting = dialog->objection.message[0] != '\0';
    theme_window(canvas, theme_window_rect(INSIDE_WIDTH, INSIDE_HEIGHT), "Save as", THEME_GOLD);
    theme_box(canvas, field, THEME_BACKGROUND);
    pane_draw(&dialog->pane, canvas, &dialog->editor, &(struct pane_marks){.cursor = true});
    text_draw(canvas, field.x, field.y + field.h + THEME_MARGIN,
              (struct text_style){objecting ? THEME_BAD : THEME_DIM, .max_width = field.w},
              objecting ? dialog->objection.message
                        : "It joins your hill, in the folder warriors.");
}

static void save_dialog_hints(const struct scene *scene, struct hints *hints)
{
    (void)scene;
    hints_add_shortcut(hints, ACTION_CONFIRM, "Enter", "save");
    hints_add(hints, ACTION_BACK, "cancel");
}

static void save_dialog_destroy(struct scene *scene)
{
    editor_free(&((struct save_dialog *)scene)->editor);
    free(scene);
}

static const struct scene_type save_dialog_type = {.name = "save as",
                                                   .overlay = true,
                                                   .update = save_dialog_update,
                                                   .draw = save_dialog_draw,
                                                   .hints = save_dialog_hints,
                                                   .destroy = save_dialog_destroy};

struct scene *save_dialog_open(struct host *host, const char *wanted, char **path)
{
    struct save_dialog *dialog = memory_new(1, sizeof *dialog);
    dialog->scene = (struct scene){&save_dialog_type, host, .still = true, .typing = true};
    dialog->path = path;

    struct rect field = menu_at_foot(theme_window_rect(INSIDE_WIDTH, INSIDE_HEIGHT), INSIDE_HEIGHT);
    field.h = FIELD_HEIGHT;
    dialog->pane = (struct pane){.area = rect_inset(field, THEME_GAP), .bare = true};
    char *name = library_free_name(host->store, wanted);
    dialog->editor = editor_make(pane_shape(&dialog->pane, LIBRARY_MAX_NAME), name, strlen(name));
    editor_select_all(&dialog->editor);
    free(name);
    return &dialog->scene;
}
